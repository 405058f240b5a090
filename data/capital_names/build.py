"""`capital-names.json`: by a place's code, the rows of `names.csv`."""

from collections import defaultdict

from data.tabular import Disagreement, rows, write_json
from geoplay.atlas.names.capitals import FILE, Role
from geoplay.atlas.places import place


def built() -> dict[str, list[list[str]]]:
    """A city that shares the capital's work must be in the note that a player is shown."""
    cities = defaultdict(list)
    for row in rows("capital_names/names"):
        its, names = place(row["code"]), row["names"].split("|")
        if Role(row["role"]) is not Role.NAME and names[0] not in its.capital_note:
            raise Disagreement(f"The note on the capital of {its.name} does not mention {names[0]}.")
        cities[its.code].append([row["role"], *names])
    return dict(cities)


def build() -> None:
    write_json(FILE, built())
