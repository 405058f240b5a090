"""A teacher's choices for a live quiz. `live_form.html` draws them."""

from collections.abc import Mapping

from geoplay.engine.mode import Mode
from geoplay.rooms.room import LiveSettings
from geoplay.rooms.teams import TEAMS
from geoplay.school.library import MAP, Library
from geoplay.school.set_games import SetGame, settable_modes
from geoplay.text import tr

SECONDS = (10, 20, 30, 60, 0)
TEAM_COUNTS = (0, *range(2, len(TEAMS) + 1))


def live_mode() -> Mode:
    return next(mode for mode in settable_modes().values() if mode.live)


def live_choices() -> dict[str, object]:
    return {"asking": live_mode().live, "countdowns": SECONDS, "team_counts": TEAM_COUNTS}


def read_live_form(
    form: Mapping[str, str], library: Library, *, on_board: bool = False
) -> tuple[SetGame, LiveSettings]:
    """Raises ValueError, with words for the teacher, for a quiz that cannot be dealt."""
    mode = live_mode()
    assert mode.live
    if not library.offers(MAP, subject := form.get("subject", "")):
        raise ValueError(tr("Choose what to play first."))

    def chosen(name: str, offered: tuple[int, ...], usual: int) -> int:
        return next((number for number in offered if str(number) == form.get(name)), usual)

    way = form["way"] if form.get("way") in mode.live.ways else next(iter(mode.live.ways))
    lengths = tuple(length or 0 for length in mode.live.lengths)
    game = SetGame(mode.name, subject, mode.live.option(way, chosen("length", lengths, lengths[0]) or None))
    game.deal(library, "Pupil")
    teams = chosen("teams", TEAM_COUNTS, 0) or (2 if on_board else 0)
    return game, LiveSettings(chosen("seconds", SECONDS, 20), teams, on_board)
