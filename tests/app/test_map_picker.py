import re
from dataclasses import replace

import pytest

from geoplay import MAP_NAMES, Map, load_map
from geoplay.app import map_picker
from geoplay.app.map_search import search
from geoplay.atlas.catalogue import MapEntry, catalogue
from tests.app.kernel_page import KernelPage

ENTRIES = [
    *(catalogue()[name] for name in (*MAP_NAMES, "germany", "spain", "brazil", "australia")),
    MapEntry("united-kingdom", "United Kingdom", "county", 9, "regions", "europe", True),
    MapEntry("south-africa", "South Africa", "province", 9, "regions", "africa", True),
    MapEntry("cote-divoire", "Côte d’Ivoire", "district", 14, "regions", "africa", True),
    MapEntry("africa-physical", "Africa: physical", "feature", 50, "physical", "africa", False),
    MapEntry("europe-physical", "Europe: physical", "feature", 50, "physical", "europe", False),
    MapEntry("usa-capitals", "USA: capitals", "capital", 50, "capitals", "north-america", False),
    *(catalogue()[name] for name in ("asia-rivers", "asia-deserts", "usa-rivers", "world-seas")),
    MapEntry("own-1", "Week 3", "", 0, "own", "", True),
]


def on_show(page):
    return re.findall(r'data-act="pick_map" data-value="([^"]*)"', page.html)


def opened(first, text="", **options):
    page = KernelPage(first, **options)
    page.do("open_maps")
    page.do("search_maps", text)
    return page


def with_a_map_of_lakes():
    page = KernelPage()
    part = load_map("africa").only(["Kenya", "Uganda"], title="Week 3")
    lakes = Map(
        "own-lakes", "Lakes", "lake", [replace(p, kind="lake") for p in part.places.values()], part.drawing
    )
    return page.store, *map(page.app.session.library.add_map, (part, lakes))


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("ger", "germany"),
        ("GERMNAY", "germany"),
        ("Deutschland", "germany"),
        ("Bavaria", "germany"),
        ("españa", "spain"),
        ("states of brasil", "brazil"),
        ("UK", "united-kingdom"),
        ("Scotland", "united-kingdom"),
        ("cote d'ivoire", "cote-divoire"),
        ("ivory", "cote-divoire"),
        ("africa", "africa"),
        ("south africa", "south-africa"),
        ("map of south america", "south-america"),
        ("eurpoe", "europe"),
        ("african rivers", "africa-physical"),
        ("mountians in europe", "europe-physical"),
        ("united states", "usa"),
        ("us capitals", "usa-capitals"),
        ("rivers of asia", "asia-rivers"),
        ("united states rivers", "usa-rivers"),
        ("oceans", "world-seas"),
        ("texas", "usa"),
        ("Luxembourg", "europe"),
        ("week", "own-1"),
    ],
)
def test_search_puts_the_map_that_is_meant_first(text, first):
    assert search(text, ENTRIES)[0].name == first


def test_search_keeps_only_the_maps_that_every_word_fits():
    assert [entry.name for entry in search("river", ENTRIES)] == [
        "asia-rivers",
        "usa-rivers",
        "africa-physical",
        "europe-physical",
    ]
    assert {entry.group for entry in search("states", ENTRIES)} == {"regions"}
    assert search("qqqq", ENTRIES) == search("?!", ENTRIES) == search("germany qqqq", ENTRIES) == []


@pytest.mark.slow
def test_every_shipped_map_is_found_first_by_its_title():
    entries = list(catalogue().values())
    assert [search(entry.title, entries)[0].title for entry in entries] == [entry.title for entry in entries]


@pytest.mark.parametrize("first", ["geograb", "practice", "my-map", "teacher-shelf", "teacher-paper"])
def test_each_screen_has_the_same_picker(first):
    page = opened(first)
    assert on_show(page) == list(MAP_NAMES)
    page.do("search_maps", "japn")
    assert on_show(page)[0] == "japan"
    page.do("first_map", search="Brasil")
    assert not on_show(page)
    assert "Brazil" in page.text


@pytest.mark.parametrize("first", ["geograb", "practice"])
def test_a_start_screen_reads_no_map_and_sends_eight_pictures(first, monkeypatch):
    store, *_ = with_a_map_of_lakes()
    monkeypatch.setattr("geoplay.atlas.maps._load", None)
    monkeypatch.setattr("geoplay.store.items._read_map", None)
    page = KernelPage(first, store=store)
    assert page.html.count("<svg") == len(MAP_NAMES)
    assert "Week 3" in page.text


def test_pictures_come_a_page_at_a_time(monkeypatch):
    monkeypatch.setattr(map_picker, "PAGE", 3)
    page = opened("practice")
    page.do("map_group", "regions")
    assert page.html.count("<svg") == len(MAP_NAMES) + 3
    page.do("more_maps")
    assert len(on_show(page)) == 6


def test_geograb_offers_only_maps_with_borders():
    store, part, lakes = with_a_map_of_lakes()
    assert {part, lakes} <= set(on_show(opened("practice", store=store)))
    page = opened("geograb", store=store)
    assert part in page.html
    assert lakes not in page.html
    page.do("search_maps", "rivers")
    assert "No map fits “rivers”" in page.text


def test_setting_geograb_drops_a_chosen_map_that_has_no_borders():
    store, part, lakes = with_a_map_of_lakes()
    page = KernelPage("teacher", store=store)
    page.do("mode", "drill")
    page.do("pick_map", lakes)
    assert f'name="subject" value="{lakes}"' in page.html
    page.do("mode", "geograb")
    assert f'name="subject" value="{part}"' in page.html


def test_recent_maps_are_the_players_own_and_outlast_the_page():
    page = KernelPage("geograb")
    page.do("start", map="japan", opponent="person")
    page.type("Tokyo")
    again = opened("practice", store=page.store)
    assert on_show(again) == ["japan", *MAP_NAMES]
    again.app.become("Ben")
    again.do("open_maps")
    assert on_show(again) == list(MAP_NAMES)


def test_a_teachers_recent_maps_include_those_of_set_games():
    page = KernelPage("teacher")
    page.do("mode", "drill")
    page.do("set", subject="spain")
    assert on_show(opened("teacher-paper", store=page.store))[0] == "spain"


def test_typed_text_stays_text_and_an_unknown_pick_does_nothing():
    page = opened("practice", "<i>zzz")
    assert "<i>" not in page.html
    page.do("pick_map", "nowhere")
    assert "No map fits" in page.text
