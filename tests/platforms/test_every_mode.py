"""A whole game of each mode, from the home page. No clock runs, so a slow machine changes nothing."""

import re

import pytest

from geoplay import load_map, top_ten_categories
from geoplay.atlas.bingo_categories import bingo_categories
from geoplay.atlas.places import place
from geoplay.modes.bingo.play import KEYS
from tests.browser import harness
from tests.browser.static_host import Host, hosting
from tests.platforms import windows

ON_THE_SITE = [(browser, "site") for browser in ("chromium", "webkit", "firefox")]
pytestmark = pytest.mark.parametrize(
    ("driver", "server"),
    [("webkit", "linux"), ("firefox", "linux"), ("firefox", "windows"), *ON_THE_SITE],
    indirect=True,
    scope="module",
)
SOUTH_AMERICA = load_map("south-america")
WORLD = load_map("world")
COUNTRIES = {country.name: code for code, country in WORLD.places.items()}


@pytest.fixture(scope="module")
def server(request):
    if request.param == "site":
        with hosting(request.getfixturevalue("built_site")) as host:
            yield host
        return
    request.getfixturevalue("wine")
    with {"linux": harness.serving, "windows": windows.serving}[request.param]() as server:
        yield server
        assert "Traceback" not in server.log.read_text("utf-8", "replace")


def go(person, server, mode):
    person.open(server.url if isinstance(server, Host) else server.origin)
    person.press("go", mode)


def test_geograb_is_played_to_the_last_country(person, server):
    def toned(*tones):
        return {code for tone in tones for code in person.toned(tone, SOUTH_AMERICA)}

    go(person, server, "geograb")
    person.choose("map", "south-america")
    person.choose("timer")
    person.press("start")
    person.until(lambda: toned("open"))
    person.say("Guyana", "takes Guyana")
    person.say("Urugauy", "takes Uruguay")
    person.say("Brazil", "boxes in")
    while len(toned("red", "blue")) < len(SOUTH_AMERICA.codes):
        person.read()
        code = min(person.until(lambda: toned("glow") or toned("open")))
        person.say(place(code).name, "")
        person.until(lambda code=code: code in toned("red", "blue"))
    person.sees("wins!", ".gp-end h2")
    scores = [sum(round(place(code).area_km2 ** 0.5) for code in toned(side)) for side in ("red", "blue")]
    person.until(lambda: person.texts(".gp-score") == [f"{score:,}" for score in scores])
    fills = person.driver.execute_script(
        "return [...document.querySelectorAll('.gp-place[data-tone]')].map((p) => getComputedStyle(p).fill)"
    )
    assert len(set(fills)) > 1


def test_a_map_is_explored_by_pointer_and_drilled_to_the_end(person, server):
    go(person, server, "practice")
    person.press("explore", "south-america")
    person.until(lambda: person.finds(".gp-drawn"))
    person.read()
    bolivia = [shape.code for shape in SOUTH_AMERICA.drawing.shapes].index("BOL")
    person.click(f'.gp-place[data-n="{bolivia}"]')
    person.sees("Bolivia", ".gp-about h2")
    person.until(
        lambda: person.driver.execute_script("return document.querySelector('.gp-flag').naturalWidth")
    )
    person.press("back")
    person.press("activity", "name")
    person.press("drill", "south-america")
    named = set()
    for done in range(len(SOUTH_AMERICA.codes)):
        (code,) = person.until(lambda: person.toned("glow", SOUTH_AMERICA) - named)
        person.say(place(code).name, f"{done + 1} of 12")
        named.add(code)
    person.sees("12 of 12", ".gp-end h2")


def test_geochallenge_is_won_by_a_player_who_peeks(person, server):
    go(person, server, "geochallenge")
    person.choose("level1", "person")
    person.press("start")
    holder, hands = "", {}
    while not person.finds('[data-act="again"]'):
        if person.finds('[data-act="hand_over"]'):
            holder = re.search("I’m (.+):", person.texts('[data-act="hand_over"]')[0])[1]
            person.press("hand_over")
        elif options := person.texts('[data-act="choose"]'):
            if person.finds('[data-key="choose-card"]'):
                hands[holder] = [option.removeprefix("Play ") for option in options]
            person.press("choose", "0")
        elif person.finds('[data-act="close"]'):
            person.press("close")
        elif person.attributes("gp-answer[open]", "prompt")[0].startswith("Player 1"):
            state = hands["Player 2"].pop(0)
            person.say(state, f"got it: {state}")
        else:
            person.press("pass")
    person.sees("Player 1 wins the game!")


def test_bingo_is_played_by_keys_until_the_board_or_the_countries_run_out(person, server):
    go(person, server, "bingo")
    person.choose("clock", "off")
    person.press("start")
    person.press("close")
    by_name = {category.name: category for category in bingo_categories().values()}
    empty = dict(zip(KEYS, map(by_name.get, person.texts(".gp-square b")), strict=True))
    while not person.finds(".gp-end"):
        country = COUNTRIES[person.texts(".gp-country h2")[0]]
        key = next((key for key, square in empty.items() if country in square.members), "n")
        empty.pop(key, None)
        person.key(key)
    person.sees(f"{16 - len(empty)} of 16 covered" if empty else "Bingo!", ".gp-end h2")
    assert len(person.texts(".gp-covered")) == 16 - len(empty) > 0
    assert person.attributes(".gp-lives", "aria-label") == ["3 lives left"]


def test_a_top_ten_is_perfect_across_a_reload(person, server):
    largest = top_ten_categories()["largest-countries"]
    go(person, server, "top-ten")
    person.press("start", largest.id)
    for number, code in enumerate(largest.answers, 1):
        person.say(place(code).name, f"is number {number}")
        if number == 5:
            person.open(person.driver.current_url)
            person.until(lambda: person.toned("right", WORLD) == set(largest.answers[:5]))
    person.sees("Perfect 10!")
    person.until(lambda: person.toned("right", WORLD) == set(largest.answers))


def test_a_quiz_is_played_to_its_mark(person, server):
    go(person, server, "quiz")
    person.choose("map", "south-america")
    person.choose("way", "name")
    person.press("start")
    person.press("close")
    named = set()
    for _ in SOUTH_AMERICA.codes:
        (code,) = person.until(lambda: person.toned("glow", SOUTH_AMERICA) - named)
        person.say(place(code).name, "")
        named.add(code)
    person.sees("100%")
