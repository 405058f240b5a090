"""A round with two people and a computer, on a deal that the test knows."""

import re

import nbformat
import pytest
from playwright.sync_api import expect

from geoplay import GeoChallenge
from geoplay.atlas.flags import flag_uri
from geoplay.atlas.places import place
from geoplay.atlas.state_cards import outline
from geoplay.engine.levels import Level
from geoplay.modes.geochallenge.bot import GeoChallengeBot
from geoplay.modes.geochallenge.events import ClueGiven, GuessedRight, GuessedWrong
from tests.browser.harness import running
from tests.browser.player import PHONE, Player

SEED = "7"
PLAYERS = ["Ana", "Ben", "Robo"]
CELL = f"""
import geoplay
geoplay.play(geoplay.GeoChallenge({PLAYERS}, seed="{SEED}"), computers={{"Robo": "easy"}}, helper=True)
"""
SERVE = """
import sys, pathlib
from geoplay.server.dashboard import Dashboard
from geoplay.server.web.port import listen
Dashboard(listen(0), open_browser=False, folder=pathlib.Path(sys.argv[1])).start()
"""


@pytest.fixture
def dealt_server(tmp_path):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(CELL)])
    nbformat.write(notebook, tmp_path / "dealt.ipynb")
    with running(["-c", SERVE, str(tmp_path)]) as server:
        yield server


def traces_of(code, text):
    """Whether a card's name, code, flag or outline is in this text."""
    path = re.search(r' d="([^"]{40})', outline(code))[1]
    named = re.search(rf"(?<!West )\b{place(code).name}\b|\\?\"{code}\\?\"|>{code}<", text)
    return bool(named) or flag_uri(code) in text or path in text


def test_no_hidden_card_is_ever_sent_to_the_page(page, dealt_server):
    sent = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: sent.append(frame)))
    sent.append(page.goto(dealt_server.url("dealt")).text())
    player = Player(page, "usa")
    player.wait_for_map()
    game = GeoChallenge(PLAYERS, seed=SEED)
    robo = GeoChallengeBot(Level.EASY, f"{SEED}/Robo")
    checked = set()

    def only_shown(*allowed):
        """All that came since the last look, and the page as it is, hold no card but these."""
        text = "".join(
            frame if isinstance(frame, str) else frame.decode("utf-8", "replace") for frame in sent
        )
        text += page.locator(".gp-app").inner_html()
        sent.clear()
        # A state that a clue or a wrong guess has named is on the table, whoever holds it.
        said = " ".join(
            event.clue if isinstance(event, ClueGiven) else place(event.code).name
            for event in game.events
            if isinstance(event, ClueGiven) or (isinstance(event, GuessedWrong | GuessedRight) and event.code)
        )
        # So is one that borders a card on show, or has a namesake among its cities.
        on_show = "".join(page.locator(".gp-state ul, .gp-options").all_inner_texts())
        for code in {code for hand in dealt.values() for code in hand} - set(allowed):
            if place(code).name not in said + on_show:
                assert not traces_of(code, text), code
                checked.add(code)

    dealt = game.hands
    while game.round == 1:
        name, before = game.turn, len(game.events)
        if name == "Robo":
            game.make(robo(game.view(name)))
        elif game.choosing == "topic":
            expect(page.locator(".gp-asks")).to_contain_text(f"{name}, what", timeout=15_000)
            player.click(page.locator('[data-act="choose"]').first)
            game.choose(game.options[0])
        elif game.choosing:
            expect(page.locator(".gp-asks")).to_have_text(f"Pass to {name}", timeout=15_000)
            only_shown()
            player.press(f"I’m {name}: show my cards")
            expect(page.locator(".gp-state").first).to_be_visible()
            assert traces_of(game.in_play.get(name, game.hands[name][0]), "".join(map(str, sent)))
            only_shown(*game.hands[name])
            player.click(page.locator('[data-act="choose"]').first)
            expect(page.locator(".gp-state")).to_have_count(0)
            game.choose(game.options[0])
        else:
            expect(player.box).to_have_attribute(
                "placeholder", f"{name}, guess {game.giver}’s state", timeout=15_000
            )
            only_shown()
            if game.giver == "Robo":
                player.press("Pass")
                game.pass_turn()
            else:
                state = place(game.in_play[game.giver])
                page.mouse.click(*player.point_on(state.code))
                player.press(f"Guess {state.name}")
                game.guess(state.name)
        if isinstance(right := game.events[before], GuessedRight):
            expect(page.get_by_role("article", name=place(right.code).name)).to_be_visible(timeout=15_000)
            only_shown(right.code)
            player.press("Carry on")
    expect(page.get_by_role("heading", name="Robo wins round 1!")).to_be_visible()
    assert len(checked) >= 7


def test_a_lone_player_starts_on_a_phone_and_guesses_by_typing(new_page, server):
    page = new_page(**PHONE)
    page.goto(server.url("geochallenge"))
    player = Player(page, "usa")
    page.get_by_label("Player 1’s name").fill("Ana")
    player.press("Play")
    expect(page.locator(".gp-state")).to_have_count(3)
    while not page.locator("gp-answer[open]").count():
        page.wait_for_timeout(600)
        if (button := page.locator('[data-act="choose"], [data-act="close"]')).count():
            button.first.click()
    assert player.toned("right")
    player.assert_nothing_scrolls()
    player.say("Canada", "Name a US state")
