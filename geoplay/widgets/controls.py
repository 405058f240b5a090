"""The controls of a running game. Each takes a `LiveGame`, and the options of a box, such as `layout`."""

from __future__ import annotations

from typing import Any

from geoplay.engine.game import Move
from geoplay.text import tr, translatable
from geoplay.widgets.control import Control
from geoplay.widgets.live import LiveGame
from geoplay.widgets.rendering import part_names
from geoplay.widgets.stage import Action
from geoplay.widgets.table_screen import AGAIN, STOP, Menu, TableScreen

LABELS = {AGAIN: translatable("Play again"), STOP: translatable("Stop")}


class AnswerBox(Control):
    """The text box, with its suggestions. When the question is multiple choice, it is the choices."""

    part = "answer_box"

    def _check(self, screen: TableScreen) -> None:
        if not (hasattr(screen, "on_answer") or "answer" in screen.table.game.moves):
            raise ValueError(f"Nothing is typed in {screen.mode.title}, so it has no AnswerBox.")

    def _pass_on(self, action: Action) -> None:
        live = self._live
        assert live
        is_plain = action.name == "answer" and not hasattr(live._screen, "on_answer")
        live._receive(action, Move("answer", action.value) if is_plain else None)


class MoveButton(Control):
    """A button for one of `LiveGame.moves`, such as "hint" or "pass_turn".

    It greys out when it cannot be used. `argument` goes with the move, and `description` is its words.
    """

    part = "move_button"

    def __init__(
        self, live: LiveGame, move: str, argument: object = None, *, description: str = "", **traits: Any
    ) -> None:
        self._move, self._description = Move(move, argument), description
        super().__init__(live, **traits)

    def _check(self, screen: TableScreen) -> None:
        if self._move.name not in (moves := screen.moves):
            raise ValueError(
                f"{screen.mode.title} has no move called {self._move.name!r}. It has: {', '.join(moves)}."
            )

    def _lines(self, screen: TableScreen) -> list[str]:
        name, table = self._move.name, screen.table
        if name not in screen.moves:
            return []
        if self._move.argument is None and f"{name}_button" in part_names(screen.controls):
            return self._render(screen, f"{name}_button", *filter(None, [self._description]))
        words = self._description or tr(LABELS.get(name, "")) or name.replace("_", " ").capitalize()
        return self._render(screen, self.part, words, table.over if name == AGAIN else table.awaits_person)

    def _pass_on(self, action: Action) -> None:
        assert self._live
        self._live._receive(action, self._move if action.name == "move" else None)


class Clock(Control):
    """The seconds that are left for what is asked now."""

    part = "clock"


class Scoreboard(Control):
    """The scores and whose turn it is, or the lives and the progress of a game for one."""

    part = "scoreboard"

    def _lines(self, screen: TableScreen) -> list[str]:
        return [*super()._lines(screen), *self._render(screen, "unsaved_line")]


class Question(Control):
    """What is asked: Bingo's country, Top 10's list, a drill's place or flag, or else the prompt."""

    part = "question"


class Board(Control):
    """Bingo's sixteen squares, and the line that says why a country fits."""

    part = "board"


class Boxes(Control):
    """Top 10's ten boxes and the wrong guesses, and at the end the answers."""

    part = "boxes"


class Hand(Control):
    """GeoChallenge's secret cards, and the choices that show them. Between people it asks who is looking."""

    part = "hand"


class Clues(Control):
    """GeoChallenge's challenge card, and the clues that have been given."""

    part = "clues"


class Cards(Control):
    """What the players stop to read: a Start button, a missed place, a round's summary and the result.

    It takes no room when there is none. Without it `LiveGame.message` tells each card for three seconds.
    """

    part = "cards"

    def _lines(self, screen: TableScreen) -> list[str]:
        if isinstance(screen.table.card, Menu):
            return self._render(screen, "waiting", screen.save.header.moves > 0)
        return super()._lines(screen)
