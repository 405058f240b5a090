"""GeoChallenge's start screen."""

from __future__ import annotations

from dataclasses import replace

from geoplay.app.seats import own_name, seat
from geoplay.app.start_screen import StartScreen
from geoplay.atlas.lines import names_are_english
from geoplay.modes.geochallenge.rules import GeoChallenge
from geoplay.modes.geochallenge.seating import FEWEST, MOST
from geoplay.school.nicknames import NAME_LENGTH
from geoplay.school.settings import Settings
from geoplay.table import Seat, Setup
from geoplay.widgets.screen import Host
from geoplay.widgets.stage import Action

TEAMS = ("A", "B", "C")
FIELDS = ("name", "level", "team")


class GeoChallengeStart(StartScreen):
    template = "geochallenge_start.html"
    seats = tuple(f"Player {number}" for number in range(1, MOST + 1))

    def __init__(self, app: Host, settings: Settings) -> None:
        super().__init__(app, settings)
        computers = settings.computers or {self.seats[1]: "easy"}
        players = max(FEWEST, *(self.seats.index(name) + 1 for name in computers))
        self._rows = [_row(computers.get(name, "person")) for name in self.seats[:players]]
        if people := [row for row in self._rows if row["level"] == "person"]:
            people[0]["name"] = own_name(app.session)
        self._helper = settings.helper is None or bool(settings.helper)
        self._problem = ""

    def context(self) -> dict[str, object]:
        return super().context() | {
            "rows": self._rows,
            "helper": self._helper,
            "problem": self._problem,
            "name_length": NAME_LENGTH,
            "can_add": len(self._rows) < MOST,
            "can_remove": len(self._rows) > FEWEST,
        }

    def on_add(self, action: Action) -> None:
        self._read(action)
        if len(self._rows) < MOST:
            self._rows.append(_row("person"))

    def on_remove(self, action: Action) -> None:
        self._read(action)
        if (at := action.among(range(len(self._rows)))) is not None and len(self._rows) > FEWEST:
            del self._rows[at]

    def on_start(self, action: Action) -> None:
        self._read(action)
        seats = self._seats()
        teams = [
            [chair.name for chair, row in zip(seats, self._rows, strict=True) if row["team"] == team]
            for team in TEAMS
        ]
        try:
            game = GeoChallenge(
                [chair.name for chair in seats],
                [team for team in teams if team],
                spelling=names_are_english(),
                **self.settings.rules.changed,
            )
        except ValueError as problem:
            self._problem = str(problem)
            return
        lettered = {
            chair.name: replace(chair, team=row["team"] if row["team"] in TEAMS else "")
            for chair, row in zip(seats, self._rows, strict=True)
        }
        setup = Setup(lettered, helper=self._helper)
        self.app.play(game, setup)

    def _read(self, action: Action) -> None:
        form = action.form
        self._rows = [
            {field: form.get(f"{field}{at}", "") for field in FIELDS} for at in range(len(self._rows))
        ]
        self._helper, self._problem = "helper" in form, ""

    def _seats(self) -> list[Seat]:
        """Computer players are numbered where their names would clash."""
        seats = [seat(row["name"], row["level"], self.seats[at]) for at, row in enumerate(self._rows)]
        names = [chair.name.casefold() for chair in seats]
        return [
            Seat(f"{chair.name} {at + 1}", chair.level)
            if chair.level and names.count(names[at]) > 1
            else chair
            for at, chair in enumerate(seats)
        ]


def _row(level: str) -> dict[str, str]:
    return {"name": "", "level": level, "team": ""}
