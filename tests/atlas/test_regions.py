"""The shipped maps of one country's regions."""

import pytest

from geoplay import REGION_MAP_NAMES, GeoGrab, find, load_map
from geoplay.atlas.places import place
from geoplay.atlas.shipped import BUILT
from geoplay.engine.game import NotCounted
from geoplay.engine.levels import Level
from geoplay.modes.geograb.bot import GeoGrabBot
from geoplay.pictures.svg import thumbnail


@pytest.mark.parametrize(
    ("name", "count", "country_km2"),
    [
        ("canada", 13, 9_984_670),
        ("australia", 8, 7_688_287),
        ("brazil", 27, 8_510_418),
        ("mexico", 32, 1_960_647),
        ("germany", 16, 357_592),
        ("spain", 19, 505_990),
        ("japan", 47, 377_975),
    ],
)
def test_the_regions_add_up_to_their_country(name: str, count: int, country_km2: int) -> None:
    map = load_map(name)
    assert len(map.codes) == count
    assert sum(each.area_km2 for each in map.places.values()) == pytest.approx(country_km2, rel=0.001)
    assert sorted(shape.code for shape in map.drawing.shapes if shape.code) == list(map.codes)
    assert len(map.drawing.frames) == (name in ("spain", "japan"))
    assert thumbnail(name).startswith("<svg")


@pytest.mark.parametrize("name", REGION_MAP_NAMES)
def test_every_name_of_a_region_finds_it(name: str) -> None:
    for region in load_map(name).places.values():
        assert place(region.code) == region
        assert region.capital and len(region.facts) == 2
        for text in (region.name, region.the_name, *region.aliases):
            assert find(text, name) == region, text


@pytest.mark.parametrize(
    ("text", "name", "code"),
    [
        ("Nordrein Westfalen", "germany", "DE-NW"),
        ("Saskachewan", "canada", "CA-SK"),
        ("para", "brazil", "BR-PA"),
        ("parana", "brazil", "BR-PR"),
        ("Mexico", "mexico", "MX-MEX"),
        ("Mexico City", "mexico", "MX-CMX"),
        ("Hokkaidō", "japan", "JP-01"),
    ],
)
def test_regions_are_found_as_children_type_them(text: str, name: str, code: str) -> None:
    assert find(text, name) == place(code)


def test_borders_are_on_land_and_not_at_corners() -> None:
    assert place("DE-BE").neighbours == ("DE-BB",)
    assert place("CA-SK").neighbours == ("CA-AB", "CA-MB", "CA-NT")
    assert place("JP-35").neighbours == ("JP-32", "JP-34")
    assert len(place("JP-20").neighbours) == 8


@pytest.mark.parametrize("name", REGION_MAP_NAMES)
def test_bots_play_a_whole_game(name: str) -> None:
    game = GeoGrab(name, seed=1)
    bots = {"red": GeoGrabBot(Level.HARD, "red"), "blue": GeoGrabBot(Level.EASY, "blue")}
    while not game.over:
        assert not isinstance(game.make(bots[game.turn](game.view(game.turn))), NotCounted)
    assert sorted(game.owners) == list(game.map.codes)


def test_the_regions_weigh_under_600_kb() -> None:
    assert 0 < sum(file.stat().st_size for file in (BUILT / "regions").iterdir()) < 600_000


def test_a_map_can_be_asked_for_as_the_screens_spell_it():
    assert load_map("North America") is load_map("north-america")
