"""Write docs/regions.md: which countries have a map of their regions, and why the others have none."""

from collections.abc import Sequence
from itertools import chain
from pathlib import Path

from data.regions.divisions import countries
from data.tabular import Disagreement, rows
from geoplay.atlas.catalogue import MapEntry
from geoplay.atlas.places import all_countries
from geoplay.text import count, listed

PAGE = Path(__file__).parents[2] / "docs" / "regions.md"
_INTRODUCTION = Path(__file__).with_name("introduction.md")


def write(entries: Sequence[MapEntry]) -> None:
    PAGE.write_text(text(entries), encoding="utf-8", newline="\n")


def text(entries: Sequence[MapEntry]) -> str:
    notes = {row["name"]: row["note"] for row in rows("regions/maps")}
    notes |= {country.name: country.note for country in countries()}
    left_out = {
        row["reason"]: sorted(all_countries()[code].name for code in row["codes"].split())
        for row in rows("regions/left_out")
    }
    told = ["United States", *(entry.title for entry in entries), *chain(*left_out.values())]
    if wrong := [each.name for each in all_countries().values() if told.count(each.name) != 1]:
        raise Disagreement(f"Each country needs either a map or one reason for having none: {wrong}.")
    lines = [
        _INTRODUCTION.read_text(encoding="utf-8"),
        f"## The {len(entries)} maps\n",
        "| Map | In play | Notes |\n|---|---|---|",
        *(
            f"| `{entry.name}` | {count(entry.count, entry.noun)} | {notes[entry.name]} |"
            for entry in sorted(entries, key=lambda entry: entry.name)
        ),
        "\n## Countries that are left out\n",
        "| Countries | Why |\n|---|---|",
        *(f"| {listed(names, comma_if_unclear=True)} | {why} |" for why, names in left_out.items()),
    ]
    return "\n".join(lines) + "\n"
