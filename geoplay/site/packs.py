"""Python's files in packs: one with all that the first move needs, and others that can come later."""

import json
import zlib
from collections.abc import Collection, Mapping
from pathlib import Path

from geoplay.site.languages import pack_of_language
from geoplay.site.python_files import LIBRARIES

FIRST = "first"
BUILT = f"{LIBRARIES}/geoplay/atlas/built/"


def pack_of(name: str) -> str:
    """Of a file that can wait. Each map comes by itself, when it is opened, and flags by their initial."""
    if pack := pack_of_language(name):
        return pack
    if not name.startswith(BUILT):
        return "alphabets" if "/anyascii/" in name else "code"
    inside = name.removeprefix(BUILT)
    stem = inside[: len("flags/A")] if inside.startswith("flags/") else inside.rpartition(".")[0]
    return stem.replace("/", "-").lower()


def sort_into_packs(tree: Path, needed: Collection[str]) -> dict[str, list[str]]:
    packs: dict[str, list[str]] = {FIRST: []}
    for name in sorted(path.relative_to(tree).as_posix() for path in tree.rglob("*") if path.is_file()):
        packs.setdefault(FIRST if name in needed and "/drawings/" not in name else pack_of(name), []).append(
            name
        )
    return packs


def packed(files: Mapping[str, bytes]) -> bytes:
    """A line of JSON with the names and sizes, then the files, compressed as one. A zip is far larger.

    The same files give the same bytes, so that a new release sends only what has changed.
    """
    index = json.dumps([[name, len(content)] for name, content in files.items()]).encode()
    return zlib.compress(b"".join([index, b"\n", *files.values()]), 9)
