"""Second names, and the words that tell namesakes apart."""

import pytest
import shapely
from geopandas import GeoDataFrame

from geoplay import GeoGrab, Map, find
from geoplay.importing.maps import second_names
from tests.importing.maps.layers import NAMES, layer, names, noted, squares

OTHERS = ["Alpha", "Bravo", "Delta", "Echo"]


def aliases(first, second, values=OTHERS):
    map = Map.from_frame(GeoDataFrame({first: NAMES, second: values}, geometry=squares()), first)
    return find("Ashby", map).aliases


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("name", "name_eng"),
        ("name", "name_latin"),
        ("name", "name:ko-Latn"),
        ("name", "alt_name"),
        ("name", "name2"),
        ("NAME_1", "VARNAME_1"),
        ("NAME_1", "NL_NAME_1"),
        ("NUTS_NAME", "NAME_LATN"),
        ("LAD24NM", "LAD24NMW"),
        ("ADM1_EN", "ADM1_AR"),
        ("NAME", "NAMELSAD"),
    ],
)
def test_a_second_column_of_names_gives_aliases(first, second):
    assert aliases(first, second) == ("Alpha",)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("NAME_2", "NAME_1"),
        ("name", "state_name"),
        ("name", "mayor_name"),
        ("name", "id"),
        ("name", "capital_en"),
    ],
)
def test_a_column_that_names_something_else_gives_none(first, second):
    assert aliases(first, second) == ()


def test_a_value_that_places_share_or_that_stands_for_nothing_is_no_alias():
    assert aliases("name", "name_alt", ["Tuscany", "Tuscany", "Umbria", "Umbria"]) == ()
    assert aliases("name", "name_alt", ["NA", "Bravo", "Delta", "Echo"]) == ()
    assert aliases("name", "name_alt", ["Alpha|Alef", None, None, None]) == ("Alpha", "Alef")


def test_the_parts_of_a_place_are_not_its_aliases():
    map = Map.from_frame(layer(half=["South", "South", "North", "North"]), "half")
    assert [place.aliases for place in map.places.values()] == [(), ()]


def test_english_names_are_kept_when_there_is_no_room_for_all(monkeypatch):
    monkeypatch.setattr(second_names, "MOST_ALIASES", 4)
    map = Map.from_frame(layer(name_fr=["Un", "Deux", "Trois", "Quatre"], name_en=OTHERS))
    assert find("Ashby", map).aliases == ("Alpha",)
    assert noted(map, "count too: name_en.")


def test_the_plainest_of_several_columns_of_the_same_names_is_taken():
    frame = GeoDataFrame({"VARNAME_1": OTHERS, "NAME_1": NAMES}, geometry=squares())
    assert names(Map.from_frame(frame)) == NAMES


@pytest.mark.slow
@pytest.mark.parametrize(
    "codes", [["17", "18"], ["IND.1_1", "IND.2_1"], ["GA", "IL"], ["E07000026", "E07000027"]]
)
def test_namesakes_are_never_told_apart_by_a_code(codes):
    map = Map.from_frame(layer(["Lake", "Lake", "Mill", "Pond"], state=codes * 2))
    assert names(map) == ["Lake (east)", "Lake (west)", "Mill", "Pond"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("corners", "remarks"),
    [
        ([(-83.5, 31), (-89, 40)], ["Georgia", "Illinois"]),
        ([(-83.5, 31), (-89, 39), (-89, 41)], ["Georgia", "Illinois, north", "Illinois, south"]),
        ([(72, 31), (75.5, 30.5)], ["India", "Pakistan"]),
    ],
)
def test_namesakes_in_different_states_or_countries_are_called_after_them(corners, remarks):
    x, y = corners[0]
    shapes = [shapely.box(x, y, x + 0.2, y + 0.2) for x, y in [*corners, (x + 0.2, y), (x + 0.4, y)]]
    states = [*range(len(corners)), 0, 0]
    map = Map.from_frame(
        layer(["Cook"] * len(corners) + ["Mill", "Wick"], shapes, "EPSG:4326", STATEFP=states)
    )
    assert names(map) == [*(f"Cook ({remark})" for remark in remarks), "Mill", "Wick"]


def test_names_that_read_alike_are_told_apart_in_words():
    assert names(Map.from_frame(layer(["Córdoba", "Cordoba"]))) == ["Cordoba (east)", "Córdoba (west)"]


def test_a_namesake_can_be_claimed_by_its_second_name():
    frame = layer(
        ["중구", "동구", "중구"], squares(3, 3), name_eng=["Jung-gu", "Dong-gu", "Jung-gu"], code=[1, 2, 3]
    )
    assert find("Jung-gu east", Map.from_frame(frame)).name == "중구 (east)"


def test_names_with_no_spaces_get_them_back_and_keep_their_codes():
    map = Map.from_frame(layer(["TamilNadu", "NCTofDelhi", "Goa"]))
    assert names(map) == ["Goa", "NCT of Delhi", "Tamil Nadu"]
    spaced = Map.from_frame(layer(["TamilNadu", "Goa State"]))
    assert find("Tamil Nadu", spaced).name == "TamilNadu"
    assert find("Tamil Nadu", spaced).code == find("Tamil Nadu", map).code


@pytest.mark.parametrize(("side", "expected"), [(1_100, [11, 16]), (3_000, [30, 42]), (10_000, [10, 14])])
def test_small_wards_differ_in_worth(side, expected):
    first, second, third = squares(3, 3, side)
    map = Map.from_frame(layer(["Ashby", "Wick"], [first, second | third]))
    assert sorted(GeoGrab(map).deal.worth.values()) == expected
