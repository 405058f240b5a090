"""The categories of Top 10: ten answers each, with their figures and their source."""

import random
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from types import MappingProxyType
from typing import Any

from geoplay.atlas import own_rules, place_phrases, top_ten_wording  # noqa: F401 (they word the lists' phrases)
from geoplay.atlas.lines import about_english_names, names_are_english, term, with_english
from geoplay.atlas.places import Place, place
from geoplay.atlas.shipped import read_json
from geoplay.text.phrases import Phrase, Phrases, from_data, recognised, shown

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

    @property
    def is_about_spelling(self) -> bool:
        """Whether its ten depend on the English names of places or their capitals."""
        return self.id in _built()["about_spelling"]

    @property
    def shown(self) -> str:
        """Its name in the current language."""
        return about_english_names(shown(self.name)) if self.is_about_spelling else shown(self.name)

    @property
    def shown_credit(self) -> str:
        """`credit` in the current language."""
        if self.id not in top_ten_categories():
            return self.credit
        sources = self.source.replace(" (model-labelled)", "").split("; ")
        return replace(self, source="; ".join(shown(term("source", each)) for each in sources)).credit

    def shown_name(self, code: str) -> str:
        """A place's name in the current language, beside the English one if the list is about that."""
        named = entrant(code)
        return with_english(named.shown, named.name) if self.is_about_names else named.shown

    def shown_figure(self, code: str) -> str:
        """A place's figure in the current language, or "" if it has none."""
        figure = self.figures.get(code, "")
        is_a_name = self.is_about_spelling and not self.is_about_names
        return with_english(shown(figure), figure) if is_a_name else shown(figure)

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
    for record in _built()["categories"]:
        frozen = {
            "answers": tuple(record["answers"]),
            "excused": tuple(record["excused"]),
            "figures": Phrases(record["figures"]),
            "name": from_data(record["name"]),
            "rule": from_data(record["rule"]),
            "ranks": MappingProxyType(record["ranks"]),
        }
        categories[record["id"]] = TopTenCategory(**record | frozen)
    return MappingProxyType(categories)


def offered_categories() -> list[TopTenCategory]:
    """Those for a player of the current language."""
    return [
        each for each in top_ten_categories().values() if names_are_english() or not each.is_about_spelling
    ]


def with_phrases(category: TopTenCategory) -> TopTenCategory:
    """A list that was stored in English, with a phrase for each sentence that is still one of geoplay's."""
    if isinstance(category.rule, Phrase) or not (known := top_ten_categories().get(category.id)):
        return category
    return replace(
        category,
        name=recognised(category.name, known.name),
        rule=recognised(category.rule, known.rule),
        figures={code: recognised(text, known.figures.get(code)) for code, text in category.figures.items()},
    )


def pick_category(id: str | None, seed: str) -> TopTenCategory:
    """The category with this id. Without one, the seed picks."""
    known = top_ten_categories()
    chosen = random.Random(seed).choice(sorted(known)) if id is None else id
    if chosen not in known:
        raise ValueError(f"There is no category called {chosen!r}. See geoplay.top_ten_categories().")
    return known[chosen]


@cache
def _built() -> Any:
    return read_json("top-ten.json")
