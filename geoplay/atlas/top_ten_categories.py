"""The categories of Top 10: ten answers each, with their figures and their source."""

import random
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from types import MappingProxyType

from geoplay.atlas.places import Place, place
from geoplay.atlas.shipped import read_json

LONGEST_NAME = 60
#: In a list of any names, a code is this and the name itself.
_LISTED = "name:"


@dataclass(frozen=True)
class TopTenCategory:
    id: str
    name: str
    rule: str
    """One sentence that says exactly what counts."""
    map: str
    """The name of the map that shows all its answers. Empty for a list of any names, such as rivers."""
    ranked: bool
    answers: tuple[str, ...]
    """Ten codes, in box order."""
    figures: Mapping[str, str]
    """A short figure, such as "17,098,242 km²", for each answer that has one and each ranked place."""
    ranks: Mapping[str, int]
    """The rank of every place in the running. Ties share a rank. Empty if the category is unranked."""
    source: str
    year: str
    checked_against: str = ""
    """What the build held the ten against."""
    excused: tuple[str, ...] = ()
    """Countries that some atlases put in this continent and the category does not. Naming one is free."""

    @property
    def credit(self) -> str:
        """The source, for a player. docs/categories.md also says how it was taken down."""
        return ", ".join(filter(None, [self.source.replace(" (model-labelled)", ""), self.year]))

    @property
    def is_about_names(self) -> bool:
        """Whether a name alone shows that its place is one of the ten."""
        return self.source.startswith("Usual English names")

    def is_joint(self, code: str) -> bool:
        return list(self.ranks.values()).count(self.ranks.get(code, 0)) > 1


def listed_code(name: str) -> str:
    return _LISTED + name


def is_listed(code: str) -> bool:
    return code.startswith(_LISTED)


def entrant(code: str) -> Place:
    """The shipped place with this code, or the name that it stands for in a list of any names."""
    return Place(code, code.removeprefix(_LISTED), "name") if is_listed(code) else place(code)


@cache
def top_ten_categories() -> Mapping[str, TopTenCategory]:
    """Every category by its id, those of one map together."""
    categories = {}
    for record in read_json("top-ten.json")["categories"]:
        frozen = {
            "answers": tuple(record["answers"]),
            "excused": tuple(record["excused"]),
            "figures": MappingProxyType(record["figures"]),
            "ranks": MappingProxyType(record["ranks"]),
        }
        categories[record["id"]] = TopTenCategory(**record | frozen)
    return MappingProxyType(categories)


def pick_category(id: str | None, seed: str) -> TopTenCategory:
    """The category with this id. Without one, the seed picks."""
    known = top_ten_categories()
    chosen = random.Random(seed).choice(sorted(known)) if id is None else id
    if chosen not in known:
        raise ValueError(f"There is no category called {chosen!r}. See geoplay.top_ten_categories().")
    return known[chosen]
