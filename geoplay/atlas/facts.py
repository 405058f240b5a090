"""What is said of a place, in the current language.

The data build works a fact out as an id and its values, and words it here to fill `Place.facts`. It lists
them in `built/facts/`, which is read only for another language. Any other fact is a message of its own.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Protocol

from geoplay.atlas.fact_messages import CONTINENTS, filled
from geoplay.atlas.shipped import read_bytes
from geoplay.text import commas, current_language, either, listed, roughly, sentence, speaking, tr
from geoplay.text.language import ENGLISH
from geoplay.text.number_words import ordinal

_FILES = {"country": "countries", "state": "states", "region": "regions", "capital": "capitals"}


class Described(Protocol):
    """The part of a `Place` that a fact needs."""

    @property
    def code(self) -> str: ...
    @property
    def kind(self) -> str: ...
    @property
    def facts(self) -> tuple[str, ...]: ...
    @property
    def highest_point(self) -> str: ...
    @property
    def shown_in_sentence(self) -> str: ...
    @property
    def shown_capital(self) -> str: ...


Lookup = Callable[[str], Described]


@dataclass(frozen=True)
class Fact:
    id: str
    values: Mapping[str, str] = field(default_factory=dict)
    """By placeholder. Places are codes, with commas between them. `of` is the subject, if it is another."""

    @classmethod
    def from_text(cls, text: str) -> "Fact":
        id, *pairs = text.split()
        return cls(id, dict(pair.split("=") for pair in pairs))

    def to_text(self) -> str:
        return " ".join([self.id, *(f"{name}={value}" for name, value in self.values.items())])

    def about(self, subject: Described, place: Lookup) -> str:
        """The sentence, in the current language."""
        subject = place(self.values["of"]) if "of" in self.values else subject
        values = {name: _shown(name, value, place) for name, value in self.values.items()}
        own = {
            "name": subject.shown_in_sentence,
            "capital": subject.shown_capital,
            "peak": tr(subject.highest_point),  # Most are names alone, and are in no catalogue.
        }
        words = sentence(filled(self.id, own | values))
        return words.removesuffix(".") if words.endswith("..") else words  # "…is Washington, D.C."


def shown_facts(subject: Described, place: Lookup) -> tuple[str, ...]:
    if current_language() == ENGLISH or not subject.facts:
        return subject.facts
    # A notebook or an older saved map may give a place other facts than those that are listed for its code.
    with speaking(ENGLISH):
        known = {fact.about(subject, place): fact for fact in _listed_for(subject)}
    return tuple(known[each].about(subject, place) if each in known else tr(each) for each in subject.facts)


def file_of(kind: str) -> str:
    """A line for each place: its code, then its facts, with tabs between."""
    return f"facts/{_FILES.get(kind, 'physical')}.tsv"


def _listed_for(subject: Described) -> list[Fact]:
    line = _text(file_of(subject.kind)).partition(f"\n{subject.code}\t")[2].partition("\n")[0]
    return [Fact.from_text(each) for each in line.split("\t") if each]


@cache
def _text(file: str) -> str:
    """Searched as it is, since a table of all the regions would take several times the memory."""
    return "\n" + read_bytes(file).decode()


def _shown(placeholder: str, value: str, place: Lookup) -> str:
    match placeholder:
        case "places" | "choices":
            names = [place(code).shown_in_sentence for code in value.split(",")]
            return listed(names, comma_if_unclear=True) if placeholder == "places" else either(names)
        case "country":
            return place(value).shown_in_sentence
        case "continent":
            return tr(CONTINENTS[value])
        case "rank":
            return ordinal(int(value))
        case "amount":
            return roughly(float(value), figures=2)
        case "figure":
            return commas(int(value))
    return value
