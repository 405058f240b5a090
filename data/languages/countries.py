"""The names of the 197 countries in one language."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from data.languages import cldr
from data.languages.labels import column
from data.languages.tables import of_language, several, unique
from data.names.sources import Row, country_rows
from data.tabular import by_code
from geoplay.atlas.names.lexicon import lexicon
from geoplay.atlas.names.spelling import key_of

Names = dict[str, list[str]]

#: Whoever writes Chinese in one script may type it in the other.
TWINS = {"zh-Hans": "zh-Hant", "zh-Hant": "zh-Hans"}
#: What each country is called beside a name that it shares. The reader puts a language's words into these.
_FORMS: dict[str, dict[str, tuple[str, ...]]] = {
    "COD COG": {"COD": ("democratic republic", "democratic"), "COG": ("republic",)},
    "KOR PRK": {"KOR": ("republic",), "PRK": ("democratic peoples republic",)},
    "CHN": {"CHN": ("peoples republic",), "TWN": ("republic",)},
}


def countries(language: str) -> tuple[Names, Names]:
    """The everyday names by code, the shown one first, and the rarer ones by all that they can mean."""
    listed = {row["codes"]: row for row in of_language("countries", language)}
    everyday: Names = {}
    offered = []
    for code, row in by_code("places/countries").items():
        usual, *regional = cldr.territory(language, row["iso2"])
        own = listed.get(code, {"shown": "", "everyday": ""})
        everyday[code] = unique([own["shown"] or usual, *several(own["everyday"])])
        on_maps = _natural_earth()[code].get(column(language).upper()) or ""
        offered += [(code, name) for name in (usual, *regional, on_maps)]
    rarer: Names = defaultdict(list, {codes: several(row["rarer"]) for codes, row in listed.items()})
    for meaning, name in list(_in_their_forms(everyday, rarer)):
        rarer[meaning].append(name)
    _add(offered, everyday, rarer)
    return everyday, {meaning: names for meaning, names in sorted(rarer.items()) if names}


def with_twin(language: str) -> tuple[Names, Names]:
    everyday, rarer = countries(language)
    if language in TWINS:
        usual, others = countries(TWINS[language])
        twins = [*usual.items(), *others.items()]
        _add([(meaning, name) for meaning, names in twins for name in names], everyday, rarer)
    return everyday, rarer


def _add(offered: list[tuple[str, str]], everyday: Names, rarer: Names) -> None:
    """The table has the last word on a name. So has English on one that it finds ambiguous, such as Congo."""
    taken = {key_of(name) for names in (*everyday.values(), *rarer.values()) for name in names}
    for meaning, name in offered:
        if name and key_of(name) not in taken and " " not in lexicon().index.exact.get(key_of(name), ""):
            rarer[meaning] = unique([*rarer.get(meaning, ()), name])


def _in_their_forms(everyday: Names, rarer: Names) -> Iterator[tuple[str, str]]:
    for shared, bearers in _FORMS.items():
        for name in everyday.get(shared, rarer[shared])[:1]:
            yield from ((code, f"{form} {name}") for code, forms in bearers.items() for form in forms)


@cache
def _natural_earth() -> dict[str, Row]:
    codes = {row["iso2"]: code for code, row in by_code("places/countries").items()}
    return defaultdict(dict, country_rows(codes))
