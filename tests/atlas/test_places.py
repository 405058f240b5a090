import re
import subprocess
import sys

import pytest

from geoplay.atlas.places import all_countries, all_states, place

EVERY_PLACE = [*all_countries().values(), *all_states().values()]


def test_197_countries_and_50_states_sorted_by_code():
    assert (len(all_countries()), len(all_states())) == (197, 50)
    assert list(all_countries()) == sorted(all_countries())
    assert list(all_states()) == sorted(all_states())


def test_countries_with_odd_codes_in_natural_earth_are_in_play():
    assert {"FRA", "NOR", "XKX", "SSD", "PSE", "TWN", "VAT"} <= set(all_countries())


@pytest.mark.parametrize("code", ["GRL", "ESH", "DC", "fra", ""])
def test_an_unknown_code_is_named_in_the_error(code):
    with pytest.raises(KeyError, match=f"code '{code}'"):
        place(code)


def test_the_name_has_an_article_only_where_english_needs_one():
    names = [place(code).the_name for code in ("GBR", "PHL", "FRA", "UKR", "OH")]
    assert names == ["the United Kingdom", "the Philippines", "France", "Ukraine", "Ohio"]


@pytest.mark.parametrize(
    "pair",
    "LTU-RUS ESP-MAR ISR-SYR BWA-ZMB ITA-VAT DJI-SOM COD-TZA BRA-FRA FRA-SUR ISR-PSE DE-NJ MI-WI".split(),  # noqa: SIM905
)
def test_neighbours(pair):
    one, other = pair.split("-")
    assert other in place(one).neighbours


@pytest.mark.parametrize(
    "pair",
    (  # noqa: SIM905
        "IND-LKA MYS-SGP NAM-ZWE DNK-SWE ESP-GBR CYP-GBR CAN-DNK FRA-NLD CUB-USA MAR-MRT "
        "AZ-CO NM-UT MI-MN IL-MI NY-RI"
    ).split(),
)
def test_not_neighbours(pair):
    one, other = pair.split("-")
    assert other not in place(one).neighbours


def test_indiana_has_exactly_four_neighbours():
    assert place("IN").neighbours == ("IL", "KY", "MI", "OH")


def test_borders_go_both_ways_and_are_all_there():
    assert all(one.code in place(other).neighbours for one in EVERY_PLACE for other in one.neighbours)
    assert sum(len(country.neighbours) for country in all_countries().values()) == 2 * 317
    assert sum(len(state.neighbours) for state in all_states().values()) == 2 * 105


@pytest.mark.parametrize(
    ("code", "capital"),
    [
        ("BDI", "Gitega"),
        ("KAZ", "Astana"),
        ("GNQ", "Ciudad de la Paz"),
        ("IDN", "Jakarta"),
        ("MMR", "Naypyidaw"),
        ("TZA", "Dodoma"),
        ("PLW", "Ngerulmud"),
        ("BRA", "Brasília"),
        ("NY", "Albany"),
    ],
)
def test_capitals_are_todays(code, capital):
    assert place(code).capital == capital


def test_every_place_has_a_clean_capital_and_its_figures():
    for one in EVERY_PLACE:
        assert re.fullmatch(r"[^&;()<]{3,25}", one.capital), one.code
        assert min(one.area_km2, one.population, one.highest_point_m) > 0, one.code


def test_areas_are_total_areas_without_dependent_or_disputed_territories():
    largest = sorted(all_countries(), key=lambda code: -place(code).area_km2)
    assert largest[:5] == ["RUS", "CAN", "USA", "CHN", "BRA"]
    areas = {"DNK": 43_094, "MAR": 446_550, "FRA": 643_801, "NER": 1_267_000, "VAT": 0.44, "PSE": 6_220}
    assert {code: place(code).area_km2 for code in areas} == areas


def test_state_populations_add_up_to_the_2020_census():
    district_of_columbia = 689_545
    assert sum(state.population for state in all_states().values()) + district_of_columbia == 331_449_281


def test_a_short_coast_is_a_coast_and_the_caspian_is_not():
    assert not any(place(code).landlocked for code in ("COD", "BIH", "JOR", "IRQ", "PSE", "NH"))
    assert all(place(code).landlocked for code in ("KAZ", "AZE", "MDA", "VAT", "XKX", "MI"))


def test_every_place_has_two_or_more_whole_sentences_about_it():
    for one in EVERY_PLACE:
        assert len(set(one.facts)) == len(one.facts) >= 2, one.code
        for fact in one.facts:
            assert re.fullmatch(r"[A-Z][^<>{}&]+[^.]\.", fact), fact
            assert one.the_name.lower() in fact.lower(), fact


@pytest.mark.parametrize(
    ("code", "fact"),
    [
        ("RUS", "Russia is the largest country in the world by area."),
        ("LSO", "Lesotho is completely surrounded by South Africa."),
        ("GMB", "The Gambia has a land border with only one country: Senegal."),
        ("CHN", "China is one of the four largest countries in the world by area."),
        ("ECU", "The Equator runs through Ecuador."),
        ("ME", "Maine borders only one other state: New Hampshire."),
    ],
)
def test_facts(code, fact):
    assert fact in place(code).facts


@pytest.mark.parametrize(
    ("code", "claim"),
    [("USA", "third largest country"), ("CAN", "only one"), ("ERI", "people live"), ("GNQ", "Equator runs")],
)
def test_what_is_disputed_or_merely_plausible_is_not_said(code, claim):
    assert not any(claim in fact for fact in place(code).facts)


def test_playing_imports_no_geometry_library():
    script = """
import sys
from geoplay.atlas import flags
from geoplay.atlas import frames
from geoplay.atlas import maps
from geoplay.pictures import svg
svg.map_svg(maps.load_map("world")), svg.thumbnail("usa"), flags.flag_uri("FRA")
print(sorted({"geopandas", "shapely", "numpy", "pandas"} & set(sys.modules)))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
