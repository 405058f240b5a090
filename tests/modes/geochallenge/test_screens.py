import pytest

from geoplay import GeoChallenge
from geoplay.atlas.clues import fitting
from geoplay.atlas.places import all_states, place
from geoplay.atlas.state_cards import state_cards
from geoplay.engine.levels import Level
from geoplay.table import Seat, Setup
from tests.app.kernel_page import KernelPage


def table(*, alone=False, helper=True):
    seats = {"Ana": Seat("Ana"), "Ben": Seat("Ben", Level.EASY if alone else None)}
    game = GeoChallenge(list(seats), seed=3)
    return KernelPage(game, Setup(seats, helper=helper))


def until_guessing(page):
    while page.game.phase == "choose":
        page.do("hand_over")
        page.do("choose", 0)


def shown(page, code):
    return f'aria-label="{place(code).name}"' in page.html


def test_a_hand_shows_only_after_passing_and_is_gone_afterwards():
    page = table()
    hand = page.game.hands["Ana"]
    assert "Pass to Ana" in page.text
    page.do("choose", 0)
    assert not page.game.in_play
    assert not any(shown(page, code) for code in hand)
    page.do("hand_over")
    assert all(shown(page, code) for code in hand)
    until_guessing(page)
    assert not any(shown(page, code) for code in hand)


def test_a_guesser_can_look_at_their_own_cards_after_passing():
    page = table()
    until_guessing(page)
    page.do("look")
    assert "Pass to Ben" in page.text
    assert "gp-state" not in page.html
    page.do("hand_over")
    assert [code for code in all_states() if shown(page, code)] == sorted(page.game.hands["Ben"])
    page.do("close")
    assert "gp-state" not in page.html


def test_a_lone_person_passes_to_nobody_and_reads_every_field_of_their_cards():
    page = table(alone=True)
    assert "Pass to" not in page.text
    for code in page.game.hands["Ana"]:
        card = state_cards()[code]
        fields = [
            card.capital,
            card.nickname,
            card.bird,
            card.flower,
            card.president,
            card.year,
            *card.cities,
        ]
        fields += [
            *card.time_zones,
            f"{card.water_percent}%",
            f"#{card.area_rank} in area",
            f"votes {card.electoral_votes}",
        ]
        assert all(str(field).lower() in page.text.lower() for field in fields)
    assert not any(shown(page, code) for code in page.game.hands["Ben"])


def test_on_a_shared_screen_the_helper_shades_by_the_clues_alone():
    page = table()
    until_guessing(page)
    (clue,) = page.game.view(None)["in_play"]["Ana"]["clues"]
    assert {code for code, tone in page.paint.tones.items() if tone == "right"} == fitting(clue)


def test_without_the_helper_only_what_a_player_crosses_off_is_shaded():
    page = table(helper=False)
    until_guessing(page)
    page.tap("OH")
    assert "Guess Ohio" in page.text
    page.do("cross")
    assert page.paint.tones == {"OH": "crossed"}
    page.tap("OH")
    page.do("cross")
    assert page.paint.tones == {}


def test_each_guessed_card_is_turned_over_and_the_round_ends_with_a_summary():
    page = table()
    game = page.game
    while game.round == 1:
        until_guessing(page)
        if game.giver == "Ben":
            page.do("pass")
            continue
        code = game.in_play["Ana"]
        page.type(place(code).name)
        assert f"Ben got it: {place(code).name}!" in page.text
        assert shown(page, code)
        page.do("close")
    assert "Ben wins round 1! 30 points" in page.text


@pytest.mark.parametrize(
    ("form", "message"),
    [
        ({"name0": "Sam", "name1": "sam"}, "Two players are called Sam"),
        ({"team0": "A", "team1": "A"}, "Everybody is in one team"),
    ],
)
def test_a_bad_set_up_is_explained_and_what_was_typed_is_kept(form, message):
    page = KernelPage("geochallenge")
    page.do("start", **{"name0": "Sam", **form})
    assert message in page.text
    assert 'value="Sam"' in page.html


def test_the_start_screen_keeps_to_two_to_six_seats_and_tells_computers_apart():
    page = KernelPage("geochallenge")
    page.do("remove", 0)
    assert page.html.count('gp-chair"') == 2
    for _ in range(9):
        page.do("add")
    page.do("start", **{f"level{at}": "hard" for at in range(1, 9)})
    assert page.game.players == ("Player 1", *(f"Atlas {n}" for n in range(2, 7)))
