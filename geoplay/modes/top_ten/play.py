"""Top 10 in play, and its review."""

from __future__ import annotations

from dataclasses import dataclass, replace

from geoplay.app.sharing import GOT, MISSED, hearts
from geoplay.atlas.maps import Map, load_map
from geoplay.atlas.names import suggest
from geoplay.atlas.top_ten_categories import entrant
from geoplay.engine.game import Card, Move, NotCounted
from geoplay.engine.solo import SoloRules
from geoplay.modes.top_ten.rules import Right, TopTen, View, Wrong
from geoplay.table import Setup
from geoplay.text import sentence
from geoplay.widgets.map_pane import Paint
from geoplay.widgets.stage import Action
from geoplay.widgets.table_screen import TableScreen


@dataclass(frozen=True)
class GivingUp(Card):
    """Asks first, in a game at which a player has one go."""


class TopTenScreen(TableScreen):
    template, controls = "top_ten.html", "top_ten_controls.html"
    _studying: str | None = None

    def view(self) -> View:
        view: View = super().view()
        return view if self.shows_answers else replace(view, answers=())

    @property
    def map(self) -> Map:
        return load_map(self.view().category.map)

    @property
    def message(self) -> str:
        view, ending = self.view(), ""
        if self.table.over:
            ending = "Perfect 10!" if view.perfect else f"You found {sum(map(bool, view.boxes))} of the ten."
        return f"{self._comment()} {ending}".strip()

    @property
    def prompt(self) -> str:
        among = self.view().among
        return (
            "Game over" if self.table.over else f"Name a {load_map(among).noun}" if among else "Type a name"
        )

    def context(self) -> dict[str, object]:
        view = self.view()
        return super().context() | {
            "giving_up": isinstance(self.table.card, GivingUp),
            "category": view.category,
            "entrant": entrant,
            "asked": self.prompt,
            "news": self._comment(),
            "wrong": isinstance(self.news, Wrong),
            "result": to_share(view, self.setup, self.rules) if self.table.over else [],
        }

    def paint(self) -> Paint | None:
        if not self.view().category.map:
            return None
        view, map = self.view(), self.map
        found = [code for code in view.boxes if code]
        missed = [code for code in view.answers if code not in found]
        wrong = [code for code in view.wrong if code in map.places]
        tones = (
            dict.fromkeys(found, "right") | dict.fromkeys(missed, "missed") | dict.fromkeys(wrong, "wrong")
        )
        latest = self._studying or (self.news.code if isinstance(self.news, Right) else None)
        named = [*filter(None, [latest]), *missed, *found, *wrong]
        labels = {code: map.places[code].name for code in named}
        return Paint(map, tones, labels, glow=self._studying, tappable=self.shows_answers)

    def suggestions(self, text: str) -> tuple[str, ...]:
        view = self.view()
        return () if view.category.is_about_names or not view.among else suggest(text, load_map(view.among))

    def on_answer(self, action: Action) -> None:
        # There are no turns here and a repeat is free, so a name typed ahead of the last reply still counts.
        self.table.act(self.step, Move("guess", action.value))

    def on_give_up(self, action: Action) -> None:
        if self.setup.tag and not self.table.over:
            self.table.open_card(GivingUp())
        else:
            self.make(action, "give_up")

    def on_really_give_up(self, action: Action) -> None:
        if isinstance(self.table.card, GivingUp) and action.step == self.step:
            self.table.close_card(self.step)
            self.table.act(self.step, Move("give_up"))

    def on_study(self, action: Action) -> None:
        self._studying = action.among(self.view().answers)

    def on_tap(self, action: Action) -> None:
        self._studying = self.tapped(action)

    def _comment(self) -> str:
        if self._studying:
            return self._about(self._studying)
        match self.news:
            case NotCounted(line):
                return line
            case Right(code):
                return f"Yes! {self._about(code)}"
            case Wrong(code, rank):
                return f"So close! {self._about(code)}" if rank and rank <= 13 else self._about(code)
        return ""

    def _about(self, code: str) -> str:
        """Where a place stands in this category, with its figure."""
        view, name = self.view(), sentence(entrant(code).the_name)
        category = view.category
        figure = f" ({category.figures[code]})" if category.figures.get(code) else ""
        if code in category.ranks:
            return f"{name} is {'joint ' * (code in view.joint)}number {category.ranks[code]}{figure}."
        if code in (*view.answers, *view.boxes):
            return f"{name} is one of the ten{figure}."
        if category.map and code not in self.map.places:
            return f"{name} isn’t counted in {self.map.title}."
        return f"{name} isn’t one of the ten."


def to_share(view: View, setup: Setup, rules: SoloRules = TopTen.usual_rules) -> list[str]:
    """It names no place, and for a daily puzzle no list, so it spoils nothing."""
    score = "Perfect 10!" if view.perfect else f"{sum(map(bool, view.boxes))}/10"
    return [
        f"geoplay Top 10 {setup.daily or '· ' + view.category.name}",
        "".join(GOT if code else MISSED for code in view.boxes),
        f"{score} · {hearts(view.lives, rules.lives)}",
        *filter(None, [rules.note]),
    ]
