"""Giving a place its facts in English, and listing their ids and values for the other languages."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from data.tabular import write_bytes, write_json
from geoplay.atlas.facts import Fact, Lookup, file_of
from geoplay.atlas.places import Place

Facts = Sequence[Fact | str]
"""A text is a sentence from a table."""

_HAS_ENGLISH_WORDS = re.compile(r"\b(the|on|in)\b")


def fact(id: str, **values: object) -> Fact:
    """A list of codes is one value."""
    return Fact(id, {name: ",".join(v) if isinstance(v, list) else str(v) for name, v in values.items()})


def ranked(id: str, rank: int, **values: object) -> Fact:
    return fact(f"{id}-1", **values) if rank == 1 else fact(id, rank=rank, **values)


def with_facts(places: Iterable[Place], facts: Mapping[str, Facts], lookup: Lookup) -> list[Place]:
    return [
        replace(
            place,
            facts=tuple(
                each if isinstance(each, str) else each.about(place, lookup) for each in facts[place.code]
            ),
        )
        for place in places
    ]


def write_facts(places: Sequence[Place], facts: Mapping[str, Facts]) -> None:
    """For one product's places. The sentences from its tables are listed apart, for the catalogues."""
    file = file_of(places[0].kind)
    listed = {
        code: [each.to_text() for each in facts[code] if isinstance(each, Fact)] for code in sorted(facts)
    }
    lines = ("\t".join([code, *texts]) + "\n" for code, texts in listed.items() if texts)
    write_bytes(file, "".join(lines).encode())
    messages = [
        {"text": text, "comment": f"A fact about {place.the_name} ({place.kind})"}
        for place in places
        for text in dict.fromkeys(
            each for each in (*facts[place.code], place.capital_note) if isinstance(each, str)
        )
        if text
    ]
    messages += [
        {"text": place.highest_point, "comment": f"The highest point in {place.the_name}, inside a sentence"}
        for place in places
        if _HAS_ENGLISH_WORDS.search(place.highest_point)
    ]
    if messages:
        write_json(file.replace(".tsv", ".messages.json"), messages, readable=True)
