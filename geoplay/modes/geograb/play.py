"""GeoGrab in play, and its end."""

from __future__ import annotations

from geoplay.atlas.nouns import shown_count
from geoplay.atlas.places import Place
from geoplay.engine.game import Move
from geoplay.engine.typed import picked
from geoplay.modes.geograb.commentary import comment, known, prompt, result, told
from geoplay.modes.geograb.events import Claimed, Missed, Phase, Player, Revealed
from geoplay.modes.geograb.rules import View
from geoplay.text import (
    either,
    sort_key,
    tr,
)
from geoplay.widgets.map_pane import Paint
from geoplay.widgets.stage import Action
from geoplay.widgets.table_screen import TableScreen


class GeoGrabScreen(TableScreen):
    template, controls = "geograb.html", "geograb_controls.html"
    #: The place that is being looked at on the end screen.
    _studying: str | None = None

    def view(self) -> View:
        view: View = super().view()
        return view

    @property
    def message(self) -> str:
        view, names = self.view(), self._names
        lines = [comment(self.news, view, names)]
        lines += [told(event, self.map) for event in self.table.news if isinstance(event, Revealed)]
        if self.table.over:
            lines.append(result(view, names))
        elif view.choices and not self.table.card:
            choices = either([self.map.places[code].shown_in_sentence for code in view.choices])
            lines.append(tr("Is it {choices}?", choices=choices))
        return " ".join(filter(None, lines))

    @property
    def prompt(self) -> str:
        turn = Player(self.table.turn)
        if self.table.over:
            return tr("Game over")
        if turn in self.table.bots or turn != self.seat:
            return tr("{player} is thinking…", player=self._names[turn])
        return prompt(self.view(), self._names[turn])

    def meant_by(self, move: Move) -> Move:
        return picked(move, self.view().choices, self.map)

    @property
    def _names(self) -> dict[Player, str]:
        return {player: self.setup.seat(player).shown for player in Player}

    def context(self) -> dict[str, object]:
        seats = {player: self.setup.seat(player) for player in Player}
        view = self.view()
        names = self._names
        return super().context() | {
            "seats": seats,
            "held": {
                player: shown_count(list(view.owners.values()).count(player), view.map.noun)
                for player in Player
            },
            "news": comment(self.news, view, names),
            "prompt": prompt(view, names[view.turn]),
            "asked": self.prompt,
            **self._reveal(),
            **(self._review() if self.table.over else {}),
        }

    def paint(self) -> Paint:
        view, card = self.view(), self.table.card
        tones: dict[str, str] = dict(view.owners)
        if self.table.over:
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
        if code := action.among(self.view().choices):
            self.make(action, "pick", code)

    def on_stop(self, action: Action) -> None:
        if action.step == self.step and not self.setup.room:
            self.concede()

    def on_tap(self, action: Action) -> None:
        self._studying = self.tapped(action)

    def on_study(self, action: Action) -> None:
        if self.table.over and (place := action.among(self._missed())):
            self._studying = place.code

    def _place(self, code: str | None) -> Place | None:
        return known(code, self.map) if code else None

    def _labels(self, *codes: str | None) -> dict[str, str]:
        places = self.map.places
        return {code: places[code].shown for code in codes if code and code in places}

    def _reveal(self) -> dict[str, object]:
        card, map = self.table.card, self.map
        if not isinstance(card, Revealed):
            return {"answer": None}
        answer = map.places[card.code]
        east = next(shape.anchor[0] > 0 for shape in map.drawing.shapes if shape.code == card.code)
        return {
            "answer": answer,
            "said": self._place(card.said),
            "fact": answer.shown_facts[card.fact % len(answer.facts)] if answer.facts else "",
            "side": "west" if east else "east",
        }

    def _review(self) -> dict[str, object]:
        return {
            "missed": self._missed(),
            "studying": self._place(self._studying),
            "lost_turns": self.view().lost_turns,
        }

    def _missed(self) -> list[Place]:
        """The places that somebody was asked and did not know, then those that nobody claimed."""
        view, places = self.view(), self.map.places
        unclaimed = sorted(view.open, key=lambda code: sort_key(places[code].shown))
        return [places[code] for code in dict.fromkeys([*view.missed, *unclaimed])]
