"""ISO 3166-2, as pycountry has it. Lists are held against it, and nothing of it is shipped."""

import json
from functools import cache

from data.sources.pins import fetch


@cache
def subdivisions() -> dict[str, dict[str, str]]:
    """By code, each with its "name", its "type" and perhaps the code of its "parent"."""
    file = fetch("pycountry") / "pycountry" / "databases" / "iso3166-2.json"
    return {record["code"]: record for record in json.loads(file.read_bytes())["3166-2"]}


def lineage(code: str) -> set[str]:
    """The code, and those of all that it lies within."""
    parent = subdivisions().get(code, {}).get("parent")
    return {code, *(lineage(parent) if parent else ())}
