"""GeoGrab in play, and its end."""

from __future__ import annotations

from geoplay.atlas.places import Place
from geoplay.games.geograb import HINTS, GeoGrab
from geoplay.games.geograb_events import Claimed, Missed, Passed, Phase, Player, Revealed
from geoplay.table.shared import SharedTable
from geoplay.ui.geograb.commentary import comment, known, prompt
from geoplay.ui.map_view import Paint
from geoplay.ui.screen import TableScreen
from geoplay.ui.stage import Action


class GeoGrabScreen(TableScreen[GeoGrab]):
    template = "geograb.html"
    #: The place that is being looked at on the end screen.
    _studying: str | None = None

    def context(self) -> dict[str, object]:
        game = self.game
        shared = self.table if isinstance(self.table, SharedTable) else None
        seats = {player: self.setup.seat(player) for player in Player}
        view = game.view(game.turn)
        names = {player: seat.name for player, seat in seats.items()}
        return super().context() | {
            "view": view,
            "seats": seats,
            "hints": HINTS,
            "held": {player: list(view.owners.values()).count(player) for player in Player},
            "news": comment(self.news, view, names),
            "prompt": prompt(view, names[view.turn]),
            "elsewhere": view.turn in self.table.bots or (shared is not None and view.turn != shared.seat),
            **self._reveal(),
            **(self._review() if game.over else {}),
        }

    def paint(self) -> Paint:
        game, card = self.game, self.table.card
        view = game.view(game.turn)
        tones: dict[str, str] = dict(view.owners)
        if game.over:
            named = [*filter(None, [self._studying]), *(place.code for place in self._missed())]
            return Paint(view.map, tones, self._labels(*named), self._studying, tappable=True)
        if isinstance(card, Revealed):
            return Paint(view.map, tones, self._labels(card.code, card.said), glow=card.code)
        match self.table.news:
            case [Claimed(code=code)] | [Missed(phase=Phase.MOVE, said=code)]:
                labels = self._labels(code)
            case _:
                labels = {}
        return Paint(view.map, tones | dict.fromkeys(view.boxed_in, "boxed"), labels, glow=view.glowing)

    def on_answer(self, action: Action) -> None:
        self.make(action, "answer", action.value)

    def on_pass(self, action: Action) -> None:
        self.make(action, "pass_turn")

    def on_hint(self, action: Action) -> None:
        self.make(action, "hint")

    def on_pick(self, action: Action) -> None:
        if code := action.among(self.game.choices):
            self.make(action, "pick", code)

    def on_stop(self, action: Action) -> None:
        if action.step == self.step and not (self.game.over or self.setup.room):
            self.game.stop()

    def on_tap(self, action: Action) -> None:
        self._studying = self.tapped(action)

    def on_study(self, action: Action) -> None:
        if self.game.over and (place := action.among(self._missed())):
            self._studying = place.code

    def on_again(self, _: Action) -> None:
        if self.game.over:
            self.app.play(GeoGrab(self.game.map), self.setup.afresh())

    def _place(self, code: str | None) -> Place | None:
        return known(code, self.game.map) if code else None

    def _labels(self, *codes: str | None) -> dict[str, str]:
        places = self.game.map.places
        return {code: places[code].name for code in codes if code and code in places}

    def _reveal(self) -> dict[str, object]:
        card, map = self.table.card, self.game.map
        if not isinstance(card, Revealed):
            return {"answer": None}
        answer = map.places[card.code]
        east = next(shape.anchor[0] > 0 for shape in map.drawing.shapes if shape.code == card.code)
        return {
            "answer": answer,
            "said": self._place(card.said),
            "fact": answer.facts[card.fact % len(answer.facts)] if answer.facts else "",
            "side": "west" if east else "east",
        }

    def _review(self) -> dict[str, object]:
        return {
            "missed": self._missed(),
            "studying": self._place(self._studying),
            "lost_turns": sum(isinstance(event, Missed | Passed) for event in self.game.events),
        }

    def _missed(self) -> list[Place]:
        """The places that somebody was asked and did not know, then those that nobody claimed."""
        game = self.game
        asked = [event.asked for event in game.events if isinstance(event, Missed) and event.asked]
        unclaimed = sorted(game.open, key=lambda code: game.map.places[code].name)
        return [game.map.places[code] for code in dict.fromkeys(asked + unclaimed)]
