"""The shipped names, as `data/names/` built them. Loading only parses: nothing is worked out here."""

from bisect import bisect_left
from dataclasses import dataclass
from functools import cache

from geoplay.atlas.names.index import Index, Meaning
from geoplay.atlas.names.speller import Speller
from geoplay.atlas.names.wording import Wording
from geoplay.atlas.shipped import BUILT, read_bytes, read_json

NAMES_FILE = BUILT / "names.json"
OTHERS_FILE = NAMES_FILE.with_name("names-others.tsv")

OTHER = "~"
"""Starts the id of a place that is not in play. Its key follows."""


@dataclass(frozen=True)
class Other:
    """A known place that is no country or state."""

    name: str
    within: frozenset[str]
    line: str
    well_known: bool = True
    """If not, it is listed only so that it is not read as a country or state."""

    @property
    def is_region(self) -> bool:
        return self.line.startswith(f"{self.name} is a region")


@dataclass(frozen=True)
class Lexicon:
    index: Index
    ordinary: frozenset[str]
    """Words that would otherwise pass for a place."""
    accented: dict[str, Meaning]
    """The names that only an accent or another mark tells from such a word: Ísland, Mass., CAR."""
    everyday: dict[str, list[str]]
    """The aliases that suggestions are drawn from, by code."""
    others: list[str]
    """Sorted lines of the table, split only when one is asked for: most never are."""

    def other(self, key: str) -> Other | None:
        at = bisect_left(self.others, key + "\t")
        if at == len(self.others) or not self.others[at].startswith(key + "\t"):
            return None
        _, name, within, line, *obscure = self.others[at].split("\t")
        return Other(name, frozenset(within.split()), line.replace("{}", name), well_known=not obscure)


@cache
def lexicon() -> Lexicon:
    built = read_json(NAMES_FILE.name)
    index = built["index"]
    spellers = Speller(**index["names"]), Speller(**index["cores"])
    return Lexicon(
        Index(Wording(**index["wording"]), index["exact"], index["bags"], index["initials"], *spellers),
        frozenset(built["ordinary"]),
        built["marked"],
        built["everyday"],
        read_bytes(OTHERS_FILE.name).decode().splitlines()[1:],
    )
