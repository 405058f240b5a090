"""Top 10 in play, and its review."""

from __future__ import annotations

from dataclasses import dataclass, replace

from geoplay.app.sharing import GOT, MISSED, hearts
from geoplay.atlas.lines import names_are_english
from geoplay.atlas.maps import Map, load_map
from geoplay.atlas.names import suggest
from geoplay.atlas.top_ten_categories import entrant
from geoplay.engine.game import Card, Move, NotCounted
from geoplay.engine.solo import SoloRules
from geoplay.modes.top_ten.rules import Right, TopTen, View, Wrong
from geoplay.table import Setup
from geoplay.text import (
    sentence,
    tr,
)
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
            found = sum(map(bool, view.boxes))
            ending = tr("Perfect 10!") if view.perfect else tr("You found {found} of the ten.", found=found)
        return f"{self._comment()} {ending}".strip()

    @property
    def prompt(self) -> str:
        if self.table.over:
            return tr("Game over")
        if not (among := self.view().among):
            return tr("Type a name")
        # Translators: a state of the USA.
        return tr("Name a state") if load_map(among).noun == "state" else tr("Name a country")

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
        labels = {code: map.places[code].shown for code in named}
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
                return " ".join([tr("Yes!"), self._about(code)])
            case Wrong(code, rank):
                return (
                    " ".join([tr("So close!"), self._about(code)])
                    if rank and rank <= 13
                    else self._about(code)
                )
        return ""

    def _about(self, code: str) -> str:
        """Where a place stands in this category, with its figure."""
        view = self.view()
        category, name = view.category, sentence(entrant(code).shown_in_sentence)
        if category.is_about_names and not names_are_english():
            name = category.shown_name(code)
        figure = f" ({words})" if (words := category.shown_figure(code)) else ""
        if rank := category.ranks.get(code):
            if code in view.joint:
                # Translators: {figure} is empty, or a space and a figure in brackets.
                return tr("{name} is joint number {rank}{figure}.", name=name, rank=rank, figure=figure)
            # Translators: {figure} is empty, or a space and a figure in brackets.
            return tr("{name} is number {rank}{figure}.", name=name, rank=rank, figure=figure)
        if code in (*view.answers, *view.boxes):
            # Translators: {figure} is empty, or a space and a figure in brackets.
            return tr("{name} is one of the ten{figure}.", name=name, figure=figure)
        if category.map and code not in self.map.places:
            return tr("{name} isn’t counted in {continent}.", name=name, continent=self.map.shown)
        return tr("{name} isn’t one of the ten.", name=name)


def to_share(view: View, setup: Setup, rules: SoloRules = TopTen.usual_rules) -> list[str]:
    """It names no place, and for a daily puzzle no list, so it spoils nothing."""
    score = tr("Perfect 10!") if view.perfect else f"{sum(map(bool, view.boxes))}/10"
    return [
        " ".join(["geoplay", tr("Top 10"), setup.daily or f"· {view.category.shown}"]),
        "".join(GOT if code else MISSED for code in view.boxes),
        f"{score} · {hearts(view.lives, rules.lives)}",
        *filter(None, [rules.note]),
    ]
