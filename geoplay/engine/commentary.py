"""What is said of a question: its prompt, the praise, and the lesson after a miss."""

from dataclasses import dataclass

from rapidfuzz import fuzz

from geoplay.atlas.maps import Map
from geoplay.atlas.places import Place, place
from geoplay.engine.glowing import which_is_glowing
from geoplay.engine.questions import DrillKind, Question, look_alikes
from geoplay.text import listed, tr, translatable

#: Names this alike, out of 100, are a near miss: Slovakia and Slovenia, Austria and Australia.
ALIKE_NAMES = 72
TITLES = {
    DrillKind.FIND: translatable("Find it"),
    DrillKind.NAME: translatable("Name it"),
    DrillKind.FLAG: translatable("Flags"),
    DrillKind.CAPITAL: translatable("Capitals"),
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

    @property
    def line(self) -> str:
        return f"{self.lead} {self.answer.rstrip('.')}."


def prompt(kind: DrillKind | None, code: str | None, map: Map) -> str:
    """`code` is the place that is named or that glows."""
    asked = map.places[code] if code else None
    name = asked.shown_in_sentence if asked else ""
    match kind:
        case DrillKind.FIND:
            return tr("Find {name}", name=name)
        case DrillKind.NAME:
            return which_is_glowing(asked, map)
        case DrillKind.FLAG:
            return tr("Whose flag is this?")
        case DrillKind.CAPITAL:
            return tr("What is the capital of {name}?", name=name)
    return ""


def praise(question: Question, map: Map) -> str:
    asked = map.places[question.code]
    if question.kind is DrillKind.CAPITAL:
        line = asked.shown_capital_note or capital_of(asked)
    elif question.kind is DrillKind.FLAG:
        line = tr("That was the flag of {name}.", name=asked.shown_in_sentence)
    elif asked.kind == "capital" and asked.facts:
        line = asked.shown_facts[0]
    else:
        line = tr("That’s {name}.", name=asked.shown_in_sentence)
    return f"{tr('Yes!')} {line}"


def capital_of(place: Place) -> str:
    return tr("{city} is the capital of {name}.", city=place.shown_capital, name=place.shown_in_sentence)


def lesson(question: Question, said_code: str | None, map: Map) -> Lesson:
    kind, asked = question.kind, map.places[question.code]
    lead = _lead(kind, asked)
    said = map.places[said_code] if said_code else None
    if said:
        lead = f"{_mix_up(kind, asked, said, map)} {lead}"
    answer = asked.shown_capital if kind is DrillKind.CAPITAL else asked.shown_in_sentence
    return Lesson(asked, lead, answer, _note(kind, asked, map), said)


def recap(question: Question, said: str | None, map: Map) -> str:
    """A lesson in a line, once the next question is on show."""
    kind, asked = question.kind, map.places[question.code]
    if kind is DrillKind.CAPITAL:
        return lesson(question, None, map).line
    if kind is not DrillKind.FIND:
        return tr("The last one was {name}.", name=_before_a_stop(asked))
    return tr("That wasn’t {name}.", name=_before_a_stop(asked)) if said else ""


def _before_a_stop(place: Place) -> str:
    return place.shown_in_sentence.rstrip(".")


def _lead(kind: DrillKind, asked: Place) -> str:
    match kind:
        case DrillKind.FIND:
            # Translators: the place's name follows on the next line. End with a colon if that reads better.
            return tr("The glowing one is")
        case DrillKind.NAME:
            # Translators: the place's name follows on the next line. End with a colon if that reads better.
            return tr("This one is")
        case DrillKind.FLAG:
            # Translators: the place's name follows, uninflected. End with a colon if that reads better.
            return tr("This is the flag of")
    # Translators: the city's name follows on the next line. End with a colon if that reads better.
    return tr("The capital of {name} is", name=asked.shown_in_sentence)


def _mix_up(kind: DrillKind, asked: Place, said: Place, map: Map) -> str:
    if kind is DrillKind.CAPITAL:
        return capital_of(said)
    name = _before_a_stop(said)
    line = tr("That’s {name}.", name=name) if kind is DrillKind.FIND else tr("Not {name}.", name=name)
    # Two peninsulas share half their letters, and are no nearer for it.
    alike = map.has_borders and fuzz.ratio(said.shown, asked.shown) >= ALIKE_NAMES
    is_close = kind is not DrillKind.FLAG and (alike or said.code in map.neighbours[asked.code])
    # Translators: the answer was nearly right.
    return f"{tr('Close!')} {line}" if is_close else line


def _note(kind: DrillKind, asked: Place, map: Map) -> str:
    if kind is DrillKind.CAPITAL:
        return asked.shown_capital_note
    if kind is DrillKind.FLAG:
        alike = [place(code).shown_in_sentence for code in look_alikes(asked.code)]
        return tr("The flag of {name} is very like it.", name=alike[0]) if alike else ""
    around = sorted((map.places[code] for code in map.neighbours[asked.code]), key=lambda p: -p.area_km2)
    if around:
        names = listed([other.shown_in_sentence for other in around[:2]])
        return tr("Look for it next to {names}.", names=names)
    return next(iter(asked.shown_facts), "")
