"""An attempt's answers in words, as its pupil and their teacher read them."""

from collections.abc import Sequence
from dataclasses import dataclass

from geoplay.atlas.maps import Map
from geoplay.engine.attempt import Verdict
from geoplay.engine.questions import DrillKind


@dataclass(frozen=True)
class Line:
    code: str
    kind: DrillKind
    #: The name that was right, and that with its place if it is a capital.
    wanted: str
    answer: str
    #: The very text that was typed, or the name of what was tapped or picked.
    given: str
    is_typed: bool
    was_reached: bool
    right: bool
    is_overruled: bool
    #: Typed text that was read as no place, and that nobody has accepted.
    is_unread: bool


def answer_sheet(verdicts: Sequence[Verdict], map: Map) -> list[Line]:
    return [_line(verdict, map) for verdict in verdicts]


def _line(verdict: Verdict, map: Map) -> Line:
    code, kind = verdict.question.code, verdict.question.kind
    typed, said = (verdict.given.typed, verdict.given.said) if verdict.given else ("", None)

    def name(code: str) -> str:
        return map.places[code].shown_capital if kind is DrillKind.CAPITAL else map.places[code].shown

    return Line(
        code,
        kind,
        wanted=name(code),
        answer=f"{name(code)} ({map.places[code].shown})" if kind is DrillKind.CAPITAL else name(code),
        given=typed or (name(said) if said else ""),
        is_typed=bool(typed),
        was_reached=verdict.given is not None,
        right=verdict.right,
        is_overruled=verdict.is_overruled,
        is_unread=bool(typed) and not said and not verdict.right,
    )
