"""Top 10's screens."""

from __future__ import annotations

from dataclasses import dataclass, replace

from geoplay.atlas.maps import MAP_NAMES, load_map
from geoplay.atlas.names import suggest
from geoplay.atlas.places import place
from geoplay.atlas.top_ten_categories import top_ten_categories
from geoplay.atlas.wording import sentence
from geoplay.games.game import Card, Move, NotCounted
from geoplay.games.top_ten import Right, TopTen, View, Wrong
from geoplay.table import Setup
from geoplay.table.shelf import TOP_TEN
from geoplay.ui.map_view import Paint
from geoplay.ui.screen import Screen, TableScreen
from geoplay.ui.sharing import top_ten_result
from geoplay.ui.stage import Action


class TopTenStart(Screen):
    template = "top_ten_start.html"
    _group = "world"

    def context(self) -> dict[str, object]:
        return {
            "maps": [load_map(name) for name in MAP_NAMES],
            "group": self._group,
            "categories": [
                category for category in top_ten_categories().values() if category.map == self._group
            ],
            "own": self.app.desk.shelf.items(TOP_TEN),
            "today": self.app.today,
        }

    def on_group(self, action: Action) -> None:
        if action.value in MAP_NAMES:
            self._group = action.value

    def on_start(self, action: Action) -> None:
        if (shelf := self.app.desk.shelf).offers(TOP_TEN, action.value):
            self.app.play(TopTen(shelf.top_ten(action.value)))

    def on_surprise(self, _: Action) -> None:
        self.app.play(TopTen())

    def on_daily(self, _: Action) -> None:
        today = self.app.today
        self.app.play(TopTen.daily(today), Setup(daily=today.isoformat()))


@dataclass(frozen=True)
class GivingUp(Card):
    """Asks first, in a game at which a player has one go."""


class TopTenScreen(TableScreen[TopTen]):
    template = "top_ten.html"
    _studying: str | None = None

    def context(self) -> dict[str, object]:
        return super().context() | {
            "view": self._view(),
            "giving_up": isinstance(self.table.card, GivingUp),
            "category": self.game.category,
            "noun": self.game.among.noun,
            "news": self._comment(),
            "wrong": isinstance(self.news, Wrong),
            "result": top_ten_result(self.game, self.setup) if self.game.over else [],
        }

    def paint(self) -> Paint:
        view, map = self._view(), self.game.map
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
        return () if self.game.category.is_about_names else suggest(text, self.game.among)

    def on_answer(self, action: Action) -> None:
        # There are no turns here and a repeat is free, so a name typed ahead of the last reply still counts.
        self.table.act(self.step, Move("guess", action.value))

    def on_give_up(self, action: Action) -> None:
        if self.setup.tag and not self.game.over:
            self.table.open_card(GivingUp())
        else:
            self.make(action, "give_up")

    def on_really_give_up(self, action: Action) -> None:
        if isinstance(self.table.card, GivingUp) and action.step == self.step:
            self.table.close_card(self.step)
            self.table.act(self.step, Move("give_up"))

    def on_study(self, action: Action) -> None:
        self._studying = action.among(self._view().answers)

    def on_tap(self, action: Action) -> None:
        self._studying = self.tapped(action)

    def _view(self) -> View:
        return self.game.view() if self.shows_answers else replace(self.game.view(), answers=())

    def _comment(self) -> str:
        if self._studying:
            return self._standing(self._studying)
        match self.news:
            case NotCounted(line):
                return line
            case Right(code):
                return f"Yes! {self._standing(code)}"
            case Wrong(code, rank):
                return f"So close! {self._standing(code)}" if rank and rank <= 13 else self._standing(code)
        return ""

    def _standing(self, code: str) -> str:
        """Where a place stands in this category, with its figure."""
        category, name = self.game.category, sentence(place(code).the_name)
        figure = f" ({category.figures[code]})" if category.figures.get(code) else ""
        if code in category.ranks:
            return f"{name} is {'joint ' * category.is_joint(code)}number {category.ranks[code]}{figure}."
        if code in category.answers:
            return f"{name} is one of the ten{figure}."
        if code not in self.game.map.places:
            return f"{name} isn’t counted in {self.game.map.title}."
        return f"{name} isn’t one of the ten."
