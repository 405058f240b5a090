import pytest

from data.regions import page
from data.tabular import Disagreement, rows
from geoplay.atlas.catalogue import catalogue
from geoplay.atlas.maps import REGION_MAP_NAMES
from geoplay.atlas.places import place

ENTRIES = [catalogue()[name] for name in REGION_MAP_NAMES]


def test_the_page_is_up_to_date():
    assert page.PAGE.read_text(encoding="utf-8") == page.text(ENTRIES)


def test_no_country_is_left_out_without_a_reason():
    with pytest.raises(Disagreement, match="Poland"):
        page.text([entry for entry in ENTRIES if entry.name != "poland"])


def test_the_built_regions_are_those_of_the_table():
    for row in rows("regions/divisions"):
        built = place(row["code"])
        assert (built.name, "|".join(built.aliases), built.capital) == (
            row["name"],
            row["aliases"],
            row["capital"],
        )
