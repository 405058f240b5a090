"""The worked examples of GeoGrab, on the Europe map with Red first."""

from geoplay.engine.game import NotCounted
from tests.modes.geograb.positions import PASS, after, quiz_list, say


def test_spain_alone_starts_no_quiz_though_portugal_is_cut_off() -> None:
    game = after("Spain")
    assert (game.phase, game.turn) == ("move", "blue")


def test_spain_boxes_in_portugal_and_not_andorra() -> None:
    game = after("Poland", "Greece", "Spain")
    assert (game.phase, game.turn, game.glowing, quiz_list(game)) == ("quiz", "red", "PRT", {"PRT"})


def test_italy_boxes_in_san_marino_and_vatican_city() -> None:
    game = after("Poland", "Greece", "Italy")
    assert (game.phase, game.turn, quiz_list(game)) == ("quiz", "red", {"SMR", "VAT"})


def test_the_united_kingdom_starts_no_quiz_while_blue_owns_nothing_there() -> None:
    game = after("Poland", "Greece", "United Kingdom")
    assert (game.phase, game.turn) == ("move", "blue")


def test_sweden_between_norway_and_finland_borders_both_players() -> None:
    game = after("Norway", "Finland")
    assert (game.phase, game.turn) == ("move", "red")


def test_blue_steals_portugal_after_red_says_italy() -> None:
    game = after("Poland", "Greece", "Spain", "Italy", "Portugal")
    assert game.owners["PRT"] == "blue"
    assert "ITA" in game.open
    assert (game.phase, game.turn) == ("move", "blue")


def test_germany_boxes_in_denmark_and_portugal_is_not_asked_again() -> None:
    game = after("Poland", "Greece", "Spain", "Italy", PASS)
    say(game, "Malta", "Germany")
    assert (game.phase, game.turn, quiz_list(game)) == ("quiz", "red", {"DNK"})
    assert "PRT" in game.open


def test_spain_after_portugal_boxes_in_the_whole_rest_of_the_mainland() -> None:
    game = after("Portugal", "Spain")
    overseas = {"GBR", "IRL", "ISL", "MLT", "CYP", "NOR", "SWE", "FIN"}
    assert (game.phase, game.turn, quiz_list(game)) == ("quiz", "blue", set(game.open) - overseas)


def test_australia_does_nothing_and_is_never_read_as_austria() -> None:
    game = after()
    assert isinstance(game.answer("Australia"), NotCounted)
    assert (game.phase, game.turn, game.owners) == ("move", "red", {})
