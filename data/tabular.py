"""Reading the tables that the build keeps, and writing the files that it makes."""

import csv
import json
from pathlib import Path

from geoplay.atlas.shipped import BUILT
from geoplay.text.phrases import to_data

_DATA = Path(__file__).parent


class Disagreement(Exception):
    """Two sources differ, and no table says why."""


def rows(table: str) -> list[dict[str, str]]:
    """A table is named by its folder and file: `rows("places/countries")`."""
    with (_DATA / f"{table}.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def by_code(table: str) -> dict[str, dict[str, str]]:
    return {row["code"]: row for row in rows(table)}


def write_bytes(name: str, content: bytes) -> None:
    file = BUILT / name
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)


def write_json(name: str, content: object, *, readable: bool = False) -> None:
    """`readable` puts each value on its own line, so that a changed fact shows in a diff."""
    indent, separators = (1, (",", ": ")) if readable else (None, (",", ":"))
    text = json.dumps(content, ensure_ascii=False, indent=indent, separators=separators)
    write_bytes(name, f"{text}\n".encode())


def write_phrases(name: str, content: object) -> None:
    """Readable JSON in which a phrase is its id and values, on one line."""
    write_bytes(name, f"{_laid_out(content, '')}\n".encode())


def _laid_out(value: object, indent: str) -> str:
    inner = f"\n{indent} "
    if isinstance(value, dict) and value:
        entries = (f"{json.dumps(key)}: {_laid_out(each, indent + ' ')}" for key, each in value.items())
        return f"{{{inner}{f',{inner}'.join(entries)}\n{indent}}}"
    if isinstance(value, list) and value and isinstance(value[0], dict | list):
        return f"[{inner}{f',{inner}'.join(_laid_out(each, indent + ' ') for each in value)}\n{indent}]"
    return json.dumps(to_data(value), ensure_ascii=False, separators=(",", ":"))
