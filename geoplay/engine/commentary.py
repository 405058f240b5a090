"""What is said of a question: its prompt, the praise, and the lesson after a miss."""

from dataclasses import dataclass

from rapidfuzz import fuzz

from geoplay.atlas.features import noun_of
from geoplay.atlas.maps import Map
from geoplay.atlas.places import Place, place
from geoplay.engine.questions import DrillKind, Question, look_alikes
from geoplay.text import listed

#: Names this alike, out of 100, are a near miss: Slovakia and Slovenia, Austria and Australia.
ALIKE_NAMES = 72
TITLES = {
    DrillKind.FIND: "Find it",
    DrillKind.NAME: "Name it",
    DrillKind.FLAG: "Flags",
    DrillKind.CAPITAL: "Capitals",
}


@dataclass(frozen=True)
class Lesson:
    """What is taught after a miss or "Show me". `lead` and `answer` read as one sentence."""

    place: Place
    lead: str
    answer: str
    note: str
    #: The place that was taken for this one.
    said: Place | None


def prompt(kind: DrillKind | None, code: str | None, map: Map) -> str:
    """`code` is the place that is named or that glows."""
    named = map.places[code].the_name if code else ""
    noun = noun_of(map.places[code], map.noun) if code else map.noun
    return {
        DrillKind.FIND: f"Find {named}",
        DrillKind.NAME: f"Which {noun} is glowing?",
        DrillKind.FLAG: "Whose flag is this?",
        DrillKind.CAPITAL: f"What is the capital of {named}?",
        None: "",
    }[kind]


def praise(question: Question, map: Map) -> str:
    asked = map.places[question.code]
    if question.kind is DrillKind.CAPITAL:
        return f"Yes! {asked.capital_note or f'{asked.capital} is the capital of {asked.the_name}.'}"
    if question.kind is DrillKind.FLAG:
        return f"Yes! That was the flag of {asked.the_name}."
    if asked.kind == "capital" and asked.facts:
        return f"Yes! {asked.facts[0]}"
    return f"Yes! That’s {asked.the_name}."


def lesson(question: Question, said_code: str | None, map: Map) -> Lesson:
    kind, asked = question.kind, map.places[question.code]
    lead = {
        DrillKind.FIND: "The glowing one is",
        DrillKind.NAME: "This one is",
        DrillKind.FLAG: "This is the flag of",
        DrillKind.CAPITAL: f"The capital of {asked.the_name} is",
    }[kind]
    said = map.places[said_code] if said_code else None
    if said:
        lead = f"{_mix_up(kind, asked, said, map)} {lead}"
    answer = asked.capital if kind is DrillKind.CAPITAL else asked.the_name
    return Lesson(asked, lead, answer, _note(kind, asked, map), said)


def recap(question: Question, said: str | None, map: Map) -> str:
    """A lesson in a line, once the next question is on show."""
    kind, asked = question.kind, map.places[question.code]
    if kind is DrillKind.CAPITAL:
        return f"The capital of {asked.the_name} is {asked.capital.rstrip('.')}."
    if kind is not DrillKind.FIND:
        return f"The last one was {asked.the_name.rstrip('.')}."
    return f"That wasn’t {asked.the_name.rstrip('.')}." if said else ""


def _mix_up(kind: DrillKind, asked: Place, said: Place, map: Map) -> str:
    if kind is DrillKind.CAPITAL:
        return f"{said.capital} is the capital of {said.the_name}."
    if kind is DrillKind.FLAG:
        return f"Not {said.the_name}."
    # Two peninsulas share half their letters, and are no nearer for it.
    alike = map.has_borders and fuzz.ratio(said.name, asked.name) >= ALIKE_NAMES
    close = "Close! " if alike or said.code in map.neighbours[asked.code] else ""
    if kind is DrillKind.FIND:
        return f"{close}That’s {said.the_name.rstrip('.')}."
    return f"{close}Not {said.the_name.rstrip('.')}."


def _note(kind: DrillKind, asked: Place, map: Map) -> str:
    if kind is DrillKind.CAPITAL:
        return asked.capital_note
    if kind is DrillKind.FLAG:
        alike = [place(code).the_name for code in look_alikes(asked.code)]
        return f"The flag of {alike[0]} is very like it." if alike else ""
    around = sorted((map.places[code] for code in map.neighbours[asked.code]), key=lambda p: -p.area_km2)
    if around:
        return f"Look for it next to {listed([other.the_name for other in around[:2]])}."
    return next(iter(asked.facts), "")
