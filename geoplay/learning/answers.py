"""An answer, and which answers each game's events hold."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from geoplay.atlas.clues import fitting
from geoplay.games import bingo, drill, geochallenge_events, geograb_events, top_ten
from geoplay.games.game import Game, Word
from geoplay.games.geochallenge import GeoChallenge
from geoplay.games.solo import PLAYER


class Skill(Word):
    #: Finding a named place on the map.
    FIND = "find"
    #: Naming the place that glows.
    NAME = "name"
    FLAG = "flag"
    CAPITAL = "capital"
    #: Picking the glowing place's name from three, or giving an answer that was shown a moment ago.
    PICK = "pick"
    #: Thinking of a place's name, with nothing asked about it.
    RECALL = "recall"
    #: Knowing something about a place: a Bingo square, a Top 10 list, a GeoChallenge clue.
    FACT = "fact"


@dataclass(frozen=True)
class Answer:
    """One time that a player showed that they knew a place, or did not."""

    code: str
    skill: Skill
    right: bool
    #: The place that they took it for, if they named another.
    said: str | None
    mode: str
    #: Seconds since 1970, UTC.
    at: float


#: A seat, a place, a skill, whether it was right, and the place it was taken for.
Finding = tuple[str, str, Skill, bool, str | None]


def answers_in(
    game: Game[Any], move: Sequence[object], at: float, *, for_marks: bool = False
) -> list[tuple[str, Answer]]:
    """The answers in a move that has just been made, each with the seat that gave it.

    Show me, and a wrong guess at Top 10, are no miss in a player's own record. They count only `for_marks`.
    """
    findings = [finding for event in move for finding in _findings(game, event)]
    if for_marks:
        findings += [finding for event in move for finding in _findings_for_marks(event)]
    return _answers(game, findings, at)


def answers_at_end(game: Game[Any], at: float) -> list[tuple[str, Answer]]:
    """What a game that is over shows besides its moves: the answers of a Top 10 that were never found."""
    if not (isinstance(game, top_ten.TopTen) and game.over):
        return []
    unfound = [code for code in game.category.answers if code not in game.boxes]
    return _answers(game, [(PLAYER, code, Skill.FACT, False, None) for code in unfound], at)


def _answers(game: Game[Any], findings: Sequence[Finding], at: float) -> list[tuple[str, Answer]]:
    return [
        (seat, Answer(code, skill, right, said, game.mode, at)) for seat, code, skill, right, said in findings
    ]


def _findings(game: Game[Any], event: object) -> Iterator[Finding]:
    asked_by = {geograb_events.Phase.MOVE: Skill.RECALL, geograb_events.Phase.CHOICE: Skill.PICK}
    match event:
        case geograb_events.Claimed(player, phase, code):
            yield player, code, asked_by.get(phase, Skill.NAME), True, None
        case geograb_events.Missed(player, phase, str(code), said):
            yield player, code, asked_by.get(phase, Skill.NAME), False, said
        case bingo.Covered(code) | top_ten.Right(code):
            yield PLAYER, code, Skill.FACT, True, None
        case bingo.WrongSquare(code):
            yield PLAYER, code, Skill.FACT, False, None
        case drill.Right(question, helped=False):
            yield PLAYER, question.code, Skill(question.kind), True, None
        case drill.Right(question) if Skill(question.kind) in (Skill.FIND, Skill.NAME):
            # Repeating a flag or a capital that was shown says nothing of where its place is.
            yield PLAYER, question.code, Skill.PICK, True, None
        case drill.Missed(question, said):
            yield PLAYER, question.code, Skill(question.kind), False, said
        case geochallenge_events.GuessedRight(player, _, code):
            yield player, code, Skill.FACT, True, None
        case geochallenge_events.GuessedWrong(player, giver, str(code)) if isinstance(game, GeoChallenge):
            # A guess that fits the clues is bad luck, and the card itself is still a secret.
            if any(code not in fitting(clue) for clue in _clues_before(game, event, giver)):
                yield player, code, Skill.FACT, False, None


def _findings_for_marks(event: object) -> Iterator[Finding]:
    match event:
        case drill.Shown(question):
            yield PLAYER, question.code, Skill(question.kind), False, None
        case top_ten.Wrong(code):
            yield PLAYER, code, Skill.FACT, False, None


def _clues_before(game: GeoChallenge, guess: object, giver: str) -> Iterator[str]:
    """The clues that were on the giver's card at this guess. The same move may have brought another."""
    at = next(at for at in reversed(range(len(game.events))) if game.events[at] is guess)
    for event in reversed(game.events[:at]):
        if isinstance(event, geochallenge_events.PutInPlay) and event.giver == giver:
            return
        if isinstance(event, geochallenge_events.ClueGiven) and event.giver == giver:
            yield event.clue
