import json
from pathlib import Path

import pytest

from geoplay import load_map, top_ten_categories
from geoplay.school import codes
from geoplay.school.library import SHIPPED_MAPS, Library
from geoplay.school.set_games import SetGame, settable_modes
from geoplay.store import Store
from geoplay.table.setup import CLOCKS

SUBJECTS = {"quiz": "africa", "geograb": "europe", "drill": "usa", "top-ten": "largest-countries"}


def elsewhere():
    return Store("sqlite://")


@pytest.mark.parametrize(
    ("mode", "option"),
    [(name, option.name) for name, mode in settable_modes().items() for option in mode.options],
)
def test_a_code_gives_every_pupil_the_same_deal_and_settings_on_any_computer(mode, option):
    for clock in CLOCKS:
        game = SetGame(mode, SUBJECTS.get(mode, ""), option, clock)
        assert SetGame.find(f" {game.code.lower().replace('0', 'o').replace('-', ' ')} ", elsewhere()) == game
    (ana, for_ana), (ben, for_ben) = (game.deal(Library(elsewhere()), name) for name in ("Ana", "Scout"))
    assert (for_ana.pace, for_ana.helper, for_ana.code) == (for_ben.pace, for_ben.helper, game.code)
    if mode == "geochallenge":
        assert (list(ana.hands.values()), ana.challenge) == (list(ben.hands.values()), ben.challenge)
    else:
        assert ana.deal == ben.deal


def test_no_two_shipped_subjects_share_a_code():
    games = [SetGame("top-ten", id, seed=1) for id in top_ten_categories()]
    games += [SetGame("geograb", name, "easy", seed=1) for name in SHIPPED_MAPS]
    assert len({game.code for game in games}) == len(games)


def test_a_code_that_was_handed_out_keeps_its_meaning():
    assert SetGame.find("147-A69-MK2", elsewhere()) == SetGame("geograb", "africa", "hard", "slow", 1234)


def test_a_mistyped_code_almost_never_opens_another_game():
    code, store = codes.tidy(SetGame("bingo", seed=77).code), elsewhere()
    slips = {code[:at] + letter + code[at + 1 :] for at in range(9) for letter in codes.ALPHABET} - {code}
    assert sum(SetGame.find(slip, store) is not None for slip in slips) <= 1
    assert [SetGame.find(text, store) for text in ("", "UUU-UUU-UUU", "ÅÅÅÅÅÅÅÅÅ", "9" * 10**6)] == [None] * 4


def test_a_game_on_a_teachers_own_map_is_found_only_where_it_was_set():
    store = elsewhere()
    few = load_map("africa").only(["Kenya", "Uganda", "Tanzania"])
    game = SetGame("geograb", Library(store).add_map(few), "easy")
    game.announce(store, "")
    assert SetGame.find(game.code, store).deal(Library(store), "Ana")[0].map.codes == few.codes
    assert (game.travels, SetGame.find(game.code, elsewhere())) == (False, None)


FIRST_DEALT = {
    "bingo": lambda game: game.deal.countries[:3],
    "drill": lambda game: [question.code for question in game.deal.questions[:3]],
    "geochallenge": lambda game: game.hands["Ana"],
    "geograb": lambda game: [game.hint().code],
    "top-ten": lambda game: game.category.answers[:3],
}
OLD_CODES = json.loads((Path(__file__).parents[1] / "samples" / "codes-1.json").read_text("utf-8"))


@pytest.mark.parametrize(("code", "then"), OLD_CODES.items())
def test_a_code_of_the_first_release_opens_the_game_that_it_did(code, then):
    library = Library(store := Store("sqlite://"))
    found = SetGame.find(code, store)
    game, setup = found.deal(library, "Ana")
    names, dealt = [seat.name for seat in setup.seats.values()], " ".join(FIRST_DEALT[found.mode](game))
    assert [found.mode, found.title(library), setup.pace, setup.helper, names, dealt] == then
    assert found.code == code
