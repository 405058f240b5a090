"""A player's record as a file, to carry to another computer."""

import json
from dataclasses import asdict, dataclass

from geoplay.engine.answers import Answer, Skill
from geoplay.text import commas, tr

FORMAT = "geoplay-record"
VERSION = 1
MAX_BYTES = 20_000_000
LONGEST_TEXT = 300
#: The start of the year 2200. A computer's clock may be wrong, but a date must be one that can be reckoned.
LATEST = 7_258_118_400


class RecordError(ValueError):
    """A file that cannot be read as a record. The message is for the player."""


@dataclass(frozen=True)
class Record:
    nickname: str
    answers: tuple[Answer, ...]


def write_record(record: Record) -> str:
    """JSON in plain ASCII, which survives any editor, with an answer on each line."""
    head = f'"format": "{FORMAT}", "version": {VERSION}, "nickname": {json.dumps(record.nickname)}'
    lines = ",\n".join(json.dumps(asdict(answer)) for answer in record.answers)
    return f'{{{head}, "answers": [\n{lines}\n]}}\n'


def read_record(content: bytes) -> Record:
    """The whole record, or a RecordError. The file may be in UTF-8 or UTF-16, with any line ends."""
    if len(content) > MAX_BYTES:
        raise RecordError(tr("That is too large. The limit is {size} MB.", size=MAX_BYTES // 1_000_000))
    try:
        plain = json.loads(content)
    except (ValueError, RecursionError) as cause:
        if FORMAT.encode() in content.replace(b"\0", b""):
            raise _damaged(tr("it is cut short or has been changed")) from cause
        plain = None
    if not isinstance(plain, dict) or plain.get("format") != FORMAT:
        raise RecordError(tr("That file isn’t a geoplay record. Choose one that was saved with Export."))
    version, nickname, rows = (plain.get(field) for field in ("version", "nickname", "answers"))
    if type(version) is not int or version < 1:
        raise _damaged(tr("it has no version number"))
    if version > VERSION:
        raise RecordError(tr("That record is from a newer geoplay. Update geoplay to import it."))
    if not (_is_text(nickname) and isinstance(rows, list)):
        raise _damaged(tr("its nickname or its answers are missing"))
    return Record(str(nickname), tuple(_answer(row, number) for number, row in enumerate(rows, 1)))


def _answer(row: object, number: int) -> Answer:
    match row:
        case {
            "code": code,
            "skill": skill,
            "right": bool(right),
            "said": said,
            "mode": mode,
            "at": int(at) | float(at),
        }:
            texts = (code, mode) if said is None else (code, mode, said)
            if all(map(_is_text, texts)) and skill in list(Skill) and 0 <= at < LATEST:
                return Answer(code, Skill(skill), right, said, mode, float(at))
    raise _damaged(tr("answer {number} can’t be read", number=commas(number)))


def _is_text(value: object) -> bool:
    """Whether it is text that a database can hold: short, with no NUL and no half of a character."""
    return (
        isinstance(value, str)
        and 0 < len(value) <= LONGEST_TEXT
        and not any(letter == "\0" or "\ud800" <= letter <= "\udfff" for letter in value)
    )


def _damaged(why: str) -> RecordError:
    return RecordError(tr("That record is damaged: {why}. Try exporting it again.", why=why))
