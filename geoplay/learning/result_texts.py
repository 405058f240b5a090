"""A result as a short text to paste into a school's platform, and finding a class's among other words."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from geoplay.engine.answers import Skill
from geoplay.learning.blocks import BlockFormat, Damaged, TooLarge, TooNew, unescaped
from geoplay.learning.results import Result, checked_result, shipped_name
from geoplay.text import tr, translatable

FORMAT = BlockFormat(
    "GPR",
    most_letters=20_000,
    most_unpacked=100_000,
    common=b'"geochallenge","GeoChallenge"/red","geograb","GeoGrab: "bingo","Bingo",false,"top-ten","Top 10: '
    b'North America South Africa Asia Europe World countries"own-/player","drill","Drill: ",true,17"],{},{}',
)
#: An answer's letter. It is a capital if the answer was right.
LETTERS = {
    Skill.FIND: "f",
    Skill.NAME: "n",
    Skill.FLAG: "g",
    Skill.CAPITAL: "c",
    Skill.PICK: "p",
    Skill.RECALL: "r",
    Skill.FACT: "a",
}
_SKILLS = {letter: skill for skill, letter in LETTERS.items()}
_LEAD = re.compile(r"[Gg]eoplay[\s>]+result[\s>]+from[\s>]+([^:]{1,40}):")
_WHY = {
    Damaged: translatable("It is cut short or altered. Ask for it again."),
    TooLarge: translatable("It is too large to be a result."),
    TooNew: translatable("It was made by a newer geoplay. Upgrade geoplay to read it."),
}


def text_of(result: Result) -> str:
    """Raises `TooLarge` for a game that only a file can hold."""
    answers = result.answers
    block = FORMAT.write(
        [
            *(result.id, result.code, result.pupil, result.mode, result.title, result.score, result.finished),
            int(max((answer.at for answer in answers), default=0)),
            "".join(LETTERS[one.skill].upper() if one.right else LETTERS[one.skill] for one in answers),
            [answer.code for answer in answers],
            {at: answer.said for at, answer in enumerate(answers) if answer.said},
            {code: name for code, name in result.names.items() if name != shipped_name(code)},
            *([] if result.seconds is None else [result.seconds]),
        ]
    )
    # The first line is in English everywhere, since it is what a teacher's geoplay looks for.
    return f"geoplay result from {result.pupil}: {result.title or result.mode}\n{block}"


def read_texts(pasted: str) -> tuple[list[Result], list[str]]:
    """The results among any other words, each once, and a line for each text that cannot be read."""
    results: dict[str, Result] = {}
    problems = []
    for whose, found in _texts(pasted):
        if isinstance(found, Result):
            results[found.to_json()] = found
        else:
            problems.append(f"{whose} {tr(_WHY[type(found)])}")
    return list(results.values()), list(dict.fromkeys(problems))


def _texts(pasted: str) -> Iterator[tuple[str, Result | ValueError]]:
    """The line before a block serves only to name one that cannot be read."""
    before, *rest = _LEAD.split(unescaped(pasted))
    names = [" ".join(re.sub(r"\n[\s>]*", " ", name).split()) for name in rest[::2]]
    last, number = "", 0
    for name, following, words in zip(["", *names], [*names, ""], [before, *rest[1::2]], strict=True):
        blocks = list(FORMAT.find(words))
        # A mail's subject may repeat the first line of the text in it.
        for at, block in enumerate(blocks or ([Damaged()] if name and name != following else [])):
            found, number = block if isinstance(block, ValueError) else _result(block), number + 1
            yield _left_out("" if at else name, number, last), found
            last = found.pupil if isinstance(found, Result) else "" if at else name


def _left_out(name: str, number: int, last: str) -> str:
    if name:
        return tr("The text from {name} was left out.", name=name)
    if last:
        return tr(
            "Text {number}, which has no name and follows {name}’s, was left out.", number=number, name=last
        )
    return tr("Text {number}, which has no name, was left out.", number=number)


def _result(values: list[Any]) -> Result | Damaged:
    with suppress(ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
        *head, at, letters, codes, said, own_names = values[:12]
        data = dict(zip(("id", "code", "pupil", "mode", "title", "score", "finished"), head, strict=True))
        (data["seconds"],) = values[12:] or [None]
        data["names"] = {code: shipped_name(code) or code for code in [*codes, *said.values()]} | own_names
        data["answers"] = [
            {"code": code, "skill": _SKILLS[letter.lower()], "right": letter.isupper(), "at": at}
            | {"said": said.get(str(number)), "mode": data["mode"]}
            for number, (letter, code) in enumerate(zip(letters, codes, strict=True))
        ]
        return checked_result(data)
    return Damaged()
