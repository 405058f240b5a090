"""The answers that a game's moves hold, as its mode finds them."""

from collections.abc import Iterable, Sequence
from typing import Any

from geoplay.engine.answers import Answer, Finding, Marking, Skill
from geoplay.engine.game import Game
from geoplay.engine.registry import all_modes

__all__ = ["Answer", "Skill", "answers_at_end", "answers_in", "marking_of"]


def marking_of(mode: str) -> Marking:
    """A record or a result may come from a computer that has more modes than this one."""
    known = all_modes().get(mode)
    return known.marking if known else Marking()


def answers_in(
    game: Game[Any], move: Sequence[object], at: float, *, for_marks: bool = False
) -> list[tuple[str, Answer]]:
    """The answers in a move that has just been made, each with the seat that gave it."""
    marking = marking_of(game.mode)
    sources = [marking.findings, marking.findings_for_marks] if for_marks else [marking.findings]
    return _answers(
        game, (found for source in sources for event in move for found in source(game, event)), at
    )


def answers_at_end(game: Game[Any], at: float) -> list[tuple[str, Answer]]:
    return _answers(game, marking_of(game.mode).findings_at_end(game) if game.over else (), at)


def _answers(game: Game[Any], findings: Iterable[Finding], at: float) -> list[tuple[str, Answer]]:
    return [
        (seat, Answer(code, skill, right, said, game.mode, at)) for seat, code, skill, right, said in findings
    ]
