"""Build what the name reader needs for a teacher's map: the parts of official names, and the gazetteer."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from rapidfuzz import fuzz

from data.names.sources import Row, natural_earth, own_languages
from data.tabular import rows, write_json
from geoplay.atlas.names.everyday import PARTS_FILE, parts
from geoplay.atlas.names.gazetteer import GAZETTEER_FILE
from geoplay.atlas.names.spelling import key_of, words_of
from geoplay.atlas.places import place

SOURCES = "Natural Earth (public domain); data/names/regions.csv and data/regions/"
_LATIN = ("de", "en", "es", "fr", "it", "nl", "pt")
_ALIKE = 80

Listed = tuple[str, list[str]]
"""A country's two letters, and the names of one of its regions."""


def build() -> None:
    roles: dict[str, set[str]] = defaultdict(set)
    for row in rows("names/parts"):
        roles[row["role"]].update(" ".join(words_of(word)) for word in row["words"].split("|"))
    write_json(PARTS_FILE, {role: sorted(words) for role, words in sorted(roles.items())}, readable=True)

    listed = [(row["country"], row["names"].split("|")) for row in rows("names/regions")]
    regions = [place(row["code"]) for row in rows("regions/regions")]
    shipped = [(each.code[:2], [each.name, *each.aliases]) for each in regions]
    lines = sorted({_line(*region) for region in (*_natural_earth(), *listed, *shipped)})
    GAZETTEER_FILE.write_text("\n".join([f"# {SOURCES}", *lines, ""]), encoding="utf-8", newline="\n")


def _natural_earth() -> Iterator[Listed]:
    """Each region in English and in its country's languages. `name_alt` is unused: many are a neighbour's."""
    by_country = defaultdict(list)
    for row in natural_earth("ne_10m_admin_1_states_provinces_lakes"):
        if row["iso_a2"].isalpha() and row["name"]:
            by_country[row["iso_a2"]].append(row)
    for country, regions in by_country.items():
        languages = ["en", *(each.replace("zh_Hant", "zht") for each in own_languages(country))]
        named = [_names(row, languages) for row in regions]
        # A name that two regions are given is wrong for one of them.
        uses = Counter(key for names in named for key in set(map(key_of, names)))
        for first, *others in named:
            names = [first, *(name for name in others if uses[key_of(name)] == 1)]
            if names := [name for name in names if key_of(name) not in parts().kind]:
                yield country, names


def _names(row: Row, languages: list[str]) -> list[str]:
    """The translations come from Wikidata by a link, which is trusted if one of them is the region's name.

    Genova's leads to Liguria.
    """
    own = _keys([row["name"], row["gn_name"]])
    linked = _keys([row[f"name_{each}"] for each in {*_LATIN, *languages} if f"name_{each}" in row])
    if not any(fuzz.ratio(one, other) >= _ALIKE for one in own for other in linked):
        return [row["name"]]
    return [row["name"], *filter(None, (row.get(f"name_{each}") for each in languages))]


def _keys(names: list[str]) -> set[str]:
    return {"".join(words) for name in names for words in parts().bare(name)}


def _line(country: str, names: list[str]) -> str:
    distinct = {key_of(name): name for name in reversed(names)}
    return "\t".join((country, "|".join(sorted(distinct.values())), " ".join(sorted(_keys(names)))))


if __name__ == "__main__":
    build()
