"""GeoChallenge, as the rest of geoplay knows it."""

from pathlib import Path

from geoplay.atlas.lines import names_are_english
from geoplay.engine import Mode, Option, Tables, Tile
from geoplay.engine.levels import Level
from geoplay.engine.opponents import AGAINST
from geoplay.modes.geochallenge.bot import GeoChallengeBot
from geoplay.modes.geochallenge.marking import GeoChallengeMarking
from geoplay.modes.geochallenge.rules import GeoChallenge
from geoplay.modes.geochallenge.seating import MOST
from geoplay.text import tr, translatable
from geoplay.text.phrases import phrase


@phrase("geochallenge.with-helper")
def _with_helper(level: str) -> str:
    # Translators: {against} is such as "against the easy computer".
    return tr("{against}, with the helper", against=tr(AGAINST[Level(level)]))


OPTIONS = (
    *(Option(level.value, AGAINST[level], opponent=level) for level in Level),
    *(
        Option(
            f"{level} with helper",
            _with_helper(level.value),
            opponent=level,
            helper=True,
        )
        for level in Level
    ),
)

MODES = [
    Mode(
        name=GeoChallenge.mode,
        title=translatable("GeoChallenge"),
        game=GeoChallenge,
        screen="geoplay.modes.geochallenge.play:GeoChallengeScreen",
        start="geoplay.modes.geochallenge.start:GeoChallengeStart",
        tile=Tile(
            translatable("Work out secret US states from clues."),
            translatable("2 to 6 players"),
            "purple",
            "geochallenge_tile.html",
        ),
        order=30,
        folder=Path(__file__).parent,
        rules="geochallenge_rules.html",
        deal=lambda request: GeoChallenge(request.players, request.teams, seed=request.seed),
        options=OPTIONS,
        short_code=3,
        again=lambda game: GeoChallenge(
            game.players, game.teams, spelling=names_are_english(), **game.rules.changed
        ),
        bot=GeoChallengeBot,
        room=Tables(
            MOST,
            translatable("Deal the cards"),
            (translatable("Helper: shade the states that still fit"), "medium with helper"),
            has_teams=True,
        ),
        marking=GeoChallengeMarking(),
    )
]
