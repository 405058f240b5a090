"""One pupil's go at a set game, and the file in which they hand it in."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from geoplay.atlas.top_ten_categories import entrant
from geoplay.engine.answers import Answer, Skill
from geoplay.learning.record import LATEST
from geoplay.text import tr

VERSION = 1
#: The longest game gives a file far smaller than this.
LARGEST_FILE = 2_000_000


class NoResultFile(ValueError):
    """A file of another kind, which may yet hold results as texts."""


@dataclass(frozen=True)
class Result:
    #: The same for every copy of one go, however far it had got.
    id: str
    code: str
    pupil: str
    mode: str
    score: int
    finished: bool
    answers: tuple[Answer, ...]
    #: The name of each place in the answers, since a teacher's own places are in no atlas.
    names: Mapping[str, str]
    #: What the game was, for a device that did not set it.
    title: str = ""
    #: How long it took, in a game that is timed.
    seconds: float | None = None
    #: When it was finished or last moved on, if it comes from the store. A file's answers have the dates.
    at: float | None = field(default=None, compare=False)

    def to_json(self) -> str:
        fields = {name: value for name, value in asdict(self).items() if name != "at" and value is not None}
        return json.dumps({"geoplay": "result", "version": VERSION, **fields}, ensure_ascii=False)

    @classmethod
    def from_json(cls, content: bytes) -> "Result":
        """Raises ValueError, saying why, if this is not a result file."""
        if len(content) > LARGEST_FILE:
            raise ValueError(tr("It is too large to be a result file."))
        try:
            data = json.loads(content)
            is_ours = data["geoplay"] == "result"
        except (KeyError, RecursionError, TypeError, ValueError):
            is_ours = False
        if not is_ours:
            raise NoResultFile(tr("It is not a geoplay result file."))
        try:
            if _a(int, data["version"]) <= VERSION:
                return checked_result(data)
        except (ArithmeticError, AttributeError, KeyError, TypeError, ValueError) as cause:
            raise ValueError(tr("It is a damaged result file.")) from cause
        raise ValueError(tr("It was made by a newer geoplay. Upgrade geoplay to read it."))


def shipped_name(code: str) -> str:
    try:
        return entrant(code).name
    except KeyError:
        return ""


def shown_name(code: str, name: str | None) -> str:
    """A place's name in the current language, unless the `name` that a result gives it is a teacher's own."""
    shipped = shipped_name(code)
    return entrant(code).shown if shipped and name in (None, shipped) else name or code


def _a(kind: type, value: Any) -> Any:
    if type(value) is not kind:
        raise TypeError(value)
    if isinstance(value, str):
        value.encode()  # JSON can spell half of a character, which no file or page could then hold.
        return value[:200]
    return value


def checked_result(data: Any) -> Result:
    """From a result file's fields, of which none is trusted."""
    names = {_a(str, code): _a(str, name) for code, name in data["names"].items()}
    answers = tuple(
        Answer(
            one["code"],
            Skill(one["skill"]),
            _a(bool, one["right"]),
            one["said"],
            _a(str, one["mode"]),
            float(one["at"]),
        )
        for one in _a(list, data["answers"])
    )
    if not all(
        one.code in names and (one.said is None or one.said in names) and 0 <= one.at < LATEST
        for one in answers
    ):
        raise KeyError("names")
    if not 0 <= _a(int, data["score"]) < 2**31:
        raise ValueError("score")
    seconds = None if data.get("seconds") is None else float(data["seconds"])
    if seconds is not None and not 0 <= seconds < LATEST:
        raise ValueError("seconds")
    texts = (_a(str, data[name]) for name in ("id", "code", "pupil", "mode"))
    id, code, pupil, mode = texts
    finished, title = _a(bool, data["finished"]), _a(str, data.get("title", ""))
    return Result(id, code, pupil, mode, data["score"], finished, answers, names, title, seconds)
