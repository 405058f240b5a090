"""Short ways to reach a position in GeoGrab."""

from geoplay.engine.game import NotCounted
from geoplay.modes.geograb.rules import GeoGrab

PASS = "(pass)"
MAPS = ("world", "europe", "asia", "africa", "north-america", "south-america", "oceania", "usa")


def after(*said: str, map: str = "europe", seed: int = 1) -> GeoGrab:
    """A new game after these names and passes, all of which count."""
    game = GeoGrab(map=map, seed=seed)
    say(game, *said)
    return game


def say(game: GeoGrab, *said: str) -> None:
    for text in said:
        outcome = game.pass_turn() if text == PASS else game.answer(text)
        assert not isinstance(outcome, NotCounted), text


def name(game: GeoGrab, code: str | None) -> str:
    assert code is not None
    return game.map.places[code].name


def name_the_glowing_place(game: GeoGrab) -> str | None:
    code = game.glowing
    say(game, name(game, code))
    return code


def wrong_choice(game: GeoGrab) -> str:
    return next(code for code in game.choices if code != game.glowing)


def quiz_list(game: GeoGrab) -> set[str]:
    return set(game.view(game.turn).boxed_in)


def in_phase(phase: str, seed: int = 1) -> GeoGrab:
    """Red's quiz and Blue's steal are on San Marino and Vatican City. The move and the choice are Red's."""
    said = {
        "move": ("Poland", "Greece"),
        "quiz": ("Poland", "Greece", "Italy"),
        "steal": ("Poland", "Greece", "Italy", PASS),
        "choice": ("Poland", "Greece", PASS, PASS),
    }
    game = after(*said[phase], seed=seed)
    assert game.phase == phase
    return game


def with_one_place_left(map: str = "south-america", seed: int = 1) -> GeoGrab:
    game = GeoGrab(map=map, seed=seed)
    while len(game.open) > 1:
        say(game, name(game, game.open[0]) if game.phase == "move" else PASS)
    while game.phase != "move":
        game.pass_turn()
    return game


def state(game: GeoGrab) -> tuple[object, ...]:
    """All that can be seen of a game, to compare with later."""
    return game.view("red"), game.view("blue"), tuple(game.events), game.question
