"""Maps whose places are not the shipped ones."""

import pytest

from geoplay.atlas.maps import Map, load_map
from geoplay.atlas.names import Ambiguous, Found, NotInPlay, Unknown, find, read, suggest
from geoplay.atlas.places import Place, place

NAMES = (
    *("Bavaria", "Georgia", "Paris", "Island", "Saint Ives", "North Riverton", "South Riverton"),
    *("Ward 12", "Ward 13", "Москва", "Springfield", "Springfield", "", "Mount Pleasant"),
)


def own_map(names, codes=None):
    places = [Place(code, name, "region") for code, name in zip(codes or names, names, strict=True)]
    return Map("own", "Own", "region", places, lambda: load_map("world").drawing)


@pytest.fixture(scope="module")
def regions():
    return own_map(NAMES, [f"region {number:02}" for number in range(len(NAMES))])


@pytest.mark.parametrize("name", ["Bavaria", "Georgia", "Paris", "Island", "Ward 12", "Москва"])
def test_its_own_names_win_over_shipped_places_and_ordinary_words(regions, name):
    found = find(name.upper(), regions)
    assert (found.name, found.kind) == (name, "region")


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Bavria", "Bavaria"),
        ("Goergia", "Georgia"),
        ("St. Ives", "Saint Ives"),
        ("N. Riverton", "North Riverton"),
        ("Riverton, South", "South Riverton"),
        ("Mount Plesant", "Mount Pleasant"),
        ("Bayern", "Bavaria"),
    ],
)
def test_typos_abbreviations_and_known_aliases_work_there_too(regions, text, name):
    assert find(text, regions).name == name


def test_a_different_number_is_no_typo(regions):
    assert read("Ward 14", regions) == read("Ward 1", regions) == Unknown()


def test_two_places_of_one_name_are_ambiguous(regions):
    assert read("Springfield", regions) == Ambiguous(
        (regions.places["region 10"], regions.places["region 11"])
    )


def test_a_blank_name_is_not_found_by_blank_text(regions):
    assert read("", regions) == read("?", regions) == Unknown()


def test_a_country_is_read_but_is_not_the_region_that_has_its_code():
    regions = own_map(["Franconia"], ["FRA"])
    assert read("France", regions) == Found(place("FRA"))
    assert find("France", regions) is None


def test_suggestions_come_from_its_own_names(regions):
    assert suggest("riv", regions) == ("North Riverton", "South Riverton")


def test_two_maps_of_one_name_do_not_share_their_places():
    assert find("Alphaville", own_map(["Alphaville"])).name == "Alphaville"
    assert find("Alphaville", own_map(["Betatown"])) is None


def test_a_typo_of_a_region_wins_over_an_obscure_place_but_not_over_a_city():
    regions = own_map(["Berlin", "Lyons"])
    assert isinstance(read("Belin"), NotInPlay)
    assert find("Belin", regions).name == "Berlin"
    assert read("Lyon", regions) == read("Lyon")
