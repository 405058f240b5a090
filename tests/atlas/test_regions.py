"""The shipped maps of one country's regions."""

import pytest

from geoplay import REGION_MAP_NAMES, GeoGrab, find, load_map
from geoplay.atlas.catalogue import FIRST_REGIONS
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


@pytest.mark.slow
@pytest.mark.parametrize("name", REGION_MAP_NAMES)
def test_every_name_of_a_region_finds_it(name: str) -> None:
    for region in load_map(name).places.values():
        assert place(region.code) == region
        assert name not in FIRST_REGIONS or (region.capital and len(region.facts) == 2)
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
        ("Malopolskie", "poland", "PL-12"),
        ("Silesian Voivodeship", "poland", "PL-24"),
        ("Sichuan Province", "china", "CN-SC"),
        ("四川", "china", "CN-SC"),
        ("Orissa", "india", "IN-OD"),
        ("Niger", "nigeria", "NG-NI"),
        ("Wales", "united-kingdom", "GB-WLS"),
        ("County Cork", "ireland", "IE-CO"),
        ("Luxembourg", "belgium", "BE-WLX"),
        ("Pskovskaya oblast", "russia", "RU-PSK"),
        ("Saada Governorate", "yemen", "YE-SD"),
    ],
)
def test_regions_are_found_as_children_type_them(text: str, name: str, code: str) -> None:
    assert find(text, name) == place(code)


def test_borders_are_on_land_and_not_at_corners() -> None:
    assert place("DE-BE").neighbours == ("DE-BB",)
    assert place("CA-SK").neighbours == ("CA-AB", "CA-MB", "CA-NT")
    assert place("JP-35").neighbours == ("JP-32", "JP-34")
    assert len(place("JP-20").neighbours) == 8


@pytest.mark.parametrize(
    ("name", "count", "noun"),
    [
        ("france", 18, "region"),
        ("italy", 20, "region"),
        ("india", 36, "state or union territory"),
        ("china", 33, "province or region"),
        ("nigeria", 37, "state"),
        ("south-africa", 9, "province"),
        ("poland", 16, "voivodeship"),
        ("argentina", 24, "province"),
        ("united-kingdom", 4, "country"),
    ],
)
def test_a_country_is_divided_as_its_schools_teach(name: str, count: int, noun: str) -> None:
    assert (len(load_map(name).codes), load_map(name).noun) == (count, noun)


def test_at_least_110_countries_have_a_map_and_those_out_of_date_have_none() -> None:
    assert len(REGION_MAP_NAMES) >= 110
    assert not {"kenya", "nepal", "norway", "morocco", "vietnam", "angola"} & set(REGION_MAP_NAMES)


@pytest.mark.parametrize(
    ("name", "town", "lat", "lon", "code"),
    [
        ("ukraine", "Simferopol", 44.95, 34.1, "UA-43"),
        ("russia", "Simferopol", 44.95, 34.1, None),
        ("russia", "Moscow", 55.75, 37.62, "RU-MOW"),
        ("china", "Taipei", 25.03, 121.56, None),
        ("france", "Cayenne", 4.92, -52.33, "FR-973"),
        ("ecuador", "Ambato", -1.24, -78.62, "EC-T"),
        ("guyana", "Lethem", 3.38, -59.78, "GY-UT"),
        ("yemen", "Hadibu", 12.63, 54.02, "YE-SU"),
    ],
)
def test_a_town_is_in_its_region(name: str, town: str, lat: float, lon: float, code: str | None) -> None:
    assert load_map(name).place_at(lat, lon) == code, town


def test_neighbours_are_those_of_an_atlas() -> None:
    assert place("GB-ENG").neighbours == ("GB-SCT", "GB-WLS")
    assert place("ZA-GP").neighbours == ("ZA-FS", "ZA-LP", "ZA-MP", "ZA-NW")
    assert place("IT-55").neighbours == ("IT-52", "IT-57", "IT-62")
    assert place("FR-BRE").neighbours == ("FR-NOR", "FR-PDL")
    assert place("IN-SK").neighbours == ("IN-WB",)
    assert place("FR-973").neighbours == place("IT-82").neighbours == ()


@pytest.mark.slow
@pytest.mark.parametrize("name", REGION_MAP_NAMES)
def test_bots_play_a_whole_game(name: str) -> None:
    game = GeoGrab(name, seed=1)
    bots = {"red": GeoGrabBot(Level.HARD, "red"), "blue": GeoGrabBot(Level.EASY, "blue")}
    while not game.over:
        assert not isinstance(game.make(bots[game.turn](game.view(game.turn))), NotCounted)
    assert sorted(game.owners) == list(game.map.codes)


def test_the_regions_weigh_under_6_mb() -> None:
    assert 0 < sum(file.stat().st_size for file in (BUILT / "regions").iterdir()) < 6_000_000


def test_a_map_can_be_asked_for_as_the_screens_spell_it():
    assert load_map("North America") is load_map("north-america")
