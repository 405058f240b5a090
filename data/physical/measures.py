"""What the Factbook lists of each country's major rivers and lakes."""

import re
from dataclasses import dataclass
from functools import cache

from data.sources import factbook
from data.tabular import by_code
from geoplay.atlas.names.spelling import words_of

_HEADINGS: dict[str, list[tuple[str, ...]]] = {
    "river": [("Major rivers (by length in km)",)],
    "lake": [("Major lakes (area sq km)", f"{water} water lake(s)") for water in ("fresh", "salt")],
}
_SHARED = re.compile(r"\([^()]*shared[^()]*\)")
_ITEM = re.compile(r"([^;]+?)[-–]\s*(\d[\d,]+) (?:sq )?km")
_NO_PART_OF_A_NAME = {"river", "lake", "source", "mouth", "and"}


@dataclass(frozen=True)
class Listing:
    country: str
    figure: int
    """A length in km, or an area in km²."""


def listings(kind: str, names: list[str]) -> list[Listing]:
    """Each country's entry for the river or lake that has one of these names."""
    wanted = set(map(_key, names))
    return [listing for keys, listing in _listed(kind) if keys & wanted] if kind in _HEADINGS else []


@cache
def _listed(kind: str) -> list[tuple[set[str], Listing]]:
    return [
        (set(map(_key, re.split(r"[()/]", name))), Listing(code, int(figure.replace(",", ""))))
        for code in by_code("places/countries")
        for heading in _HEADINGS[kind]
        for name, figure in _ITEM.findall(_SHARED.sub("", factbook.page(code).text("Geography", *heading)))
    ]


def _key(name: str) -> str:
    return "".join(word for word in words_of(name) if word not in _NO_PART_OF_A_NAME)
