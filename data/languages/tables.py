"""Reading this folder's tables, which have a row for each language."""

from collections.abc import Iterable

from data.tabular import rows
from geoplay.atlas.names.glossary import ANY
from geoplay.atlas.names.spelling import key_of, words_of


def of_language(table: str, language: str) -> list[dict[str, str]]:
    return [row for row in rows(f"languages/{table}") if row["language"] == language]


def several(cell: str) -> list[str]:
    return list(filter(None, cell.split("|")))


def unique(names: Iterable[str]) -> list[str]:
    """The first of each that the reader takes as the same."""
    firsts: dict[str, str] = {}
    for name in filter(key_of, names):
        firsts.setdefault(key_of(name), name)
    return list(firsts.values())


def glossary(table: str, *languages: str) -> dict[str, str]:
    """The English for each entry, which is spelt as the reader spells it."""
    return {
        ANY * entry.startswith(ANY) + " ".join(words_of(entry)) + ANY * entry.endswith(ANY): row["english"]
        for language in languages
        for row in of_language(table, language)
        for entry in several(row["words"])
    }
