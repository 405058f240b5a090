"""The ways of asking that a screen offers, and a code holds."""

from dataclasses import dataclass, replace

from geoplay.engine.mode import Option
from geoplay.engine.questions import DrillKind
from geoplay.modes.quiz.dealing import MIX, QuizRules
from geoplay.text import tr, translatable, trn
from geoplay.text.phrases import phrase


@dataclass(frozen=True)
class Way:
    label: str
    words: str
    icon: str
    rules: QuizRules


# Codes hold an option's position, so a new way or length must come after all of these in `SETTINGS`.
WAYS = {
    "find": Way(
        translatable("Find it"),
        translatable("find it on the map"),
        "pin",
        QuizRules((DrillKind.FIND,)),
    ),
    "name": Way(
        translatable("Name it"),
        translatable("name what glows"),
        "bulb",
        QuizRules((DrillKind.NAME,)),
    ),
    "flag": Way(
        translatable("Flags"),
        translatable("flags"),
        "flag",
        QuizRules((DrillKind.FLAG,)),
    ),
    "capital": Way(
        translatable("Type capitals"),
        translatable("capitals, typed"),
        "city",
        QuizRules((DrillKind.CAPITAL,)),
    ),
    "capital-choices": Way(
        translatable("Pick capitals"),
        translatable("capitals, from four"),
        "city",
        QuizRules((DrillKind.CAPITAL,), choices=True),
    ),
    MIX: Way(
        translatable("A mix"),
        translatable("a mix"),
        "star",
        QuizRules(tuple(DrillKind)),
    ),
}
LENGTHS = (None, 10, 20, 30)


@phrase("quiz.setting")
def _setting(way: str, length: int) -> str:
    words = tr(WAYS[way].words)
    if not length:
        return tr("{way}, every place", way=words)
    return trn("{way}, {n} place", "{way}, {n} places", length, way=words)


SETTINGS = {
    Option(f"{name}-{length}" if length else name, _setting(name, length or 0)): replace(
        way.rules, length=length
    )
    for name, way in WAYS.items()
    for length in LENGTHS
}


def way_of(rules: QuizRules) -> str | None:
    """The name of the way that these rules are, whatever their length."""
    asked = QuizRules(rules.ask, choices=rules.choices and DrillKind.CAPITAL in rules.ask)
    return next((name for name, way in WAYS.items() if way.rules == asked), None)


def label(rules: QuizRules) -> str:
    return WAYS[way_of(rules) or MIX].label
