"""The teacher's page of categories."""

import re

from data.categories_page.build import PAGE, page
from geoplay.atlas.bingo_categories import bingo_categories
from geoplay.atlas.top_ten_categories import top_ten_categories


def test_the_page_is_up_to_date():
    is_current = PAGE.read_text(encoding="utf-8") == page()
    assert is_current, "Run: python -m data.build categories_page"


def test_every_category_has_a_link_that_leads_to_it():
    links = re.findall(r"\(#((?:bingo|top-ten)-[^)]+)\)", page())
    assert links == re.findall(r'<a id="([^"]+)">', page())
    assert len(set(links)) == len(bingo_categories()) + len(top_ten_categories())


def test_every_arguable_case_is_given_with_its_reason():
    reasons = [one.reasons[code] for one in bingo_categories().values() for code in one.arguable]
    text = page()
    assert reasons
    assert all(reason in text for reason in reasons)


def test_a_ranked_category_shows_figures_runners_up_and_source():
    section = page().partition("(`largest-countries`)")[2].partition("###")[0]
    assert "| 1 | Russia | 17,098,242 km² |" in section
    assert "Next: Democratic Republic of the Congo" in section
    assert "Source: CIA World Factbook, 2025." in section
