"""GeoChallenge on one screen, which several people may be looking at."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from geoplay.atlas.clues import shown_challenge, shown_clue, shown_topic
from geoplay.atlas.maps import load_map
from geoplay.atlas.state_cards import StateCard, outline
from geoplay.engine.game import Card
from geoplay.engine.seat_names import shown_name
from geoplay.modes.geochallenge.commentary import comment, prompt, victory
from geoplay.modes.geochallenge.events import GuessedRight, Phase, RoundWon, View
from geoplay.modes.geochallenge.rules import still_fitting
from geoplay.modes.geochallenge.shown_cards import shown_cards
from geoplay.rooms.shared_table import SharedTable
from geoplay.table import Table
from geoplay.table.saves import Save
from geoplay.text import (
    tr,
)
from geoplay.widgets.map_pane import Paint
from geoplay.widgets.screen import Host
from geoplay.widgets.stage import Action
from geoplay.widgets.table_screen import TableScreen

COLOURS = ("red", "blue", "green", "gold", "purple", "teal")


@dataclass(frozen=True)
class PassTo(Card):
    """Everybody else looks away. No hand is on the page yet."""

    player: str


@dataclass(frozen=True)
class Looking(Card):
    """A player reads their own cards."""

    player: str


class GeoChallengeScreen(TableScreen):
    template, controls = "geochallenge.html", "geochallenge_controls.html"

    def __init__(self, app: Host, save: Save, table: Table[Any] | None = None) -> None:
        super().__init__(app, save, table)
        #: Those who look at this screen.
        self._people = [player for player in self.table.seats if player not in self.table.bots]
        if isinstance(table, SharedTable):
            self._people = [table.seat]
        #: The step at which the player on turn said that the screen is theirs alone.
        self._handed_over_at: int | None = None
        self._selected: tuple[int, str] | None = None
        self._crossed_off = save.notes.jottings()

    @property
    def message(self) -> str:
        return comment(self.table.news, self._public["winners"], with_cards=True, who=self._who)

    @property
    def prompt(self) -> str:
        turn = self.table.turn
        elsewhere = turn in self.table.bots or turn not in self._people
        return (
            tr("Game over") if self.table.over else prompt(self._public, elsewhere=elsewhere, who=self._who)
        )

    def context(self) -> dict[str, object]:
        view, card = self.view(), self.table.card
        return super().context() | {
            "state_cards": self._cards,
            "who": self._who,
            "everyone": lambda seats: [*map(self._who, seats)],
            "victory": victory,
            "shown_clue": shown_clue,
            "challenge_title": shown_challenge(view["challenge"]["title"], view["challenge"]["topics"]),
            "outline": outline,
            "topic_label": shown_topic,
            "goal": self.rules.target,
            "colours": {name: COLOURS[at] for at, team in enumerate(view["teams"]) for name in team},
            "news": "" if card else comment(self.table.news, who=self._who),
            "prompt": self.prompt,
            "secret_on_show": self._in_secret and bool(view["seat"]),
            "in_secret": self._in_secret,
            "can_hide": len(self._people) > 1,
            "looking": isinstance(card, Looking),
            "pass_to": card.player if isinstance(card, PassTo) else None,
            "turned": card if isinstance(card, GuessedRight) else None,
            "summary": card if isinstance(card, RoundWon) else self._last_round(),
            "selected": self._selection,
            "crossed": self._selection in self._crosses,
            "fitting": len(self._fitting(view)) if self.setup.helper else None,
        }

    def paint(self) -> Paint:
        view = self.view()
        usa = load_map("usa")
        tones = dict.fromkeys(view["discards"], "gone")
        if card := view["in_play"].get(view["giver"]):
            if self.setup.helper:
                tones = dict.fromkeys(usa.codes, "gone") | dict.fromkeys(self._fitting(view), "right")
            tones |= dict.fromkeys(self._crosses, "crossed") | {code: "wrong" for _, code in card["wrong"]}
        selected = self._selection
        labels = {selected: self._cards[selected].name} if selected else {}
        return Paint(usa, tones, labels, glow=selected, tappable=not self.table.over)

    def on_hand_over(self, action: Action) -> None:
        if action.step != self.step:
            return
        if isinstance(card := self.table.card, PassTo):
            self.table.close_card(action.step)
            self.table.open_card(Looking(card.player))
        else:
            self._handed_over_at = self.step

    def on_hide(self, _: Action) -> None:
        self._handed_over_at = None

    def on_look(self, _: Action) -> None:
        if len(self._people) == 1:
            self.table.open_card(Looking(self._people[0]))
        elif self.table.awaits_person:
            self.table.open_card(PassTo(self.table.turn))

    def on_choose(self, action: Action) -> None:
        if option := action.among(self.view()["options"]):
            self.make(action, "choose", option)

    def on_answer(self, action: Action) -> None:
        self.make(action, "guess", action.value)

    def on_pass(self, action: Action) -> None:
        self.make(action, "pass_turn")

    def on_tap(self, action: Action) -> None:
        code = self.tapped(action)
        self._selected = (self.table.question, code) if code and code != self._selection else None

    def on_cross(self, _: Action) -> None:
        if self._selection:
            self._crossed_off[self._crosses_name] = crosses = sorted(self._crosses ^ {self._selection})
            self.save.notes.jot(self._crosses_name, crosses)
            self._selected = None

    def _who(self, seat: str) -> str:
        return seat if self.setup.seat(seat).player == seat else shown_name(seat)

    @property
    def _cards(self) -> Mapping[str, StateCard]:
        return shown_cards(in_english_too=self._public["spelling"])

    @property
    def _in_secret(self) -> bool:
        """Whether a person must make a choice that shows their cards."""
        return self.table.awaits_person and self._public["choosing"] in ("card", "clue")

    @property
    def seat(self) -> str | None:
        """A lone person. Otherwise an onlooker, until the screen is passed to somebody."""
        if len(self._people) == 1:
            return self._people[0]
        if isinstance(card := self.table.card, Looking):
            return card.player
        return self.table.turn if self._in_secret and self._handed_over_at == self.step else None

    def view(self) -> View:
        view: View = super().view()
        return view

    @property
    def _public(self) -> View:
        view: View = self.table.view(None)
        return view

    @property
    def _selection(self) -> str | None:
        """The state that was last tapped. It lapses when the turn moves on."""
        question, code = self._selected or (None, None)
        return code if question == self.table.question and self._public["phase"] == Phase.GUESS else None

    @property
    def _crosses(self) -> set[str]:
        """What the person at the screen has crossed off for the card that is being guessed."""
        return set(self._crossed_off.get(self._crosses_name, ()))

    @property
    def _crosses_name(self) -> str:
        view = self._public
        person, giver = self._people[0] if len(self._people) == 1 else view["turn"], view["giver"]
        seats = view["players"].index(person), view["players"].index(giver)
        return "/".join(map(str, ["crosses", *seats, view["round"], view["cards_left"][giver]]))

    def _fitting(self, view: View) -> list[str]:
        return still_fitting(view, view["giver"])

    def _last_round(self) -> object:
        """The summary that stays up once the game is over."""
        return None if self.table.card else self._public["ending"]
