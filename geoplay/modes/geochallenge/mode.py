"""GeoChallenge, as the rest of geoplay knows it."""

from pathlib import Path

from geoplay.engine import Mode, Option, Tables, Tile
from geoplay.engine.levels import Level
from geoplay.modes.geochallenge.bot import GeoChallengeBot
from geoplay.modes.geochallenge.marking import GeoChallengeMarking
from geoplay.modes.geochallenge.rules import GeoChallenge
from geoplay.modes.geochallenge.seating import MOST

OPTIONS = (
    *(Option(level.value, f"against the {level} computer", opponent=level) for level in Level),
    *(
        Option(
            f"{level} with helper",
            f"against the {level} computer, with the helper",
            opponent=level,
            helper=True,
        )
        for level in Level
    ),
)

MODES = [
    Mode(
        name=GeoChallenge.mode,
        title="GeoChallenge",
        game=GeoChallenge,
        screen="geoplay.modes.geochallenge.play:GeoChallengeScreen",
        start="geoplay.modes.geochallenge.start:GeoChallengeStart",
        tile=Tile(
            "Work out secret US states from clues.", "2 to 6 players", "purple", "geochallenge_tile.html"
        ),
        order=30,
        folder=Path(__file__).parent,
        rules="geochallenge_rules.html",
        deal=lambda request: GeoChallenge(request.players, seed=request.seed),
        options=OPTIONS,
        short_code=3,
        again=lambda game: GeoChallenge(game.players, game.teams, **game.rules.changed),
        bot=GeoChallengeBot,
        room=Tables(
            MOST, "Deal the cards", ("Helper: shade the states that still fit", "medium with helper")
        ),
        marking=GeoChallengeMarking(),
    )
]
