"""A teacher's folder of notebooks: which of them are published, under what titles, and what each holds."""

import json
import logging
import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from geoplay.server.notebooks import NOTEBOOK_ONLY, notebook_names

log = logging.getLogger("geoplay")

KINDS = ("code", "markdown")
TITLE_LENGTH = 80
HEADING = re.compile(r"\A\s*#{1,6}[ \t]+(.+?)(?:[ \t]+#+)?[ \t]*$", re.M)


class BrokenNotebook(Exception):
    """The message finishes a sentence that begins with the file's name."""


@dataclass(frozen=True)
class Cell:
    #: Its place among all of the notebook's cells, from 1.
    number: int
    kind: str
    source: str
    tags: list[str]
    attachments: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class OwnNotebook:
    path: Path
    title: str
    #: Only those that a dashboard runs or shows.
    cells: list[Cell]


def read_notebook(path: Path) -> OwnNotebook:
    try:
        path.name.encode()
        content = json.loads(path.read_bytes())
    except UnicodeEncodeError:
        raise BrokenNotebook("has a name that cannot go in an address") from None
    except OSError as problem:
        raise BrokenNotebook(f"cannot be read: {problem.strerror}") from None
    except (ValueError, RecursionError) as problem:
        raise BrokenNotebook(f"is damaged: {problem}") from None
    match content:
        case {"metadata": {"kernelspec": {"language": str(language)}}} if language.lower() != "python":
            raise BrokenNotebook(f"is written in {language}, and only Python is run")
        case {"cells": list(found), "metadata": dict(metadata)}:
            cells = [_cell(number, cell) for number, cell in enumerate(found, 1)]
            shown = [cell for cell in cells if cell.kind in KINDS and NOTEBOOK_ONLY not in cell.tags]
            return OwnNotebook(path, _title(metadata.get("title"), shown) or path.stem, shown)
    raise BrokenNotebook("is not a notebook of Jupyter 4 or later")


def _cell(number: int, cell: object) -> Cell:
    match cell:
        case {"cell_type": str(kind), "source": source, "metadata": dict(about), **rest}:
            tags, attachments = about.get("tags", []), rest.get("attachments") or {}
            if _is_text(source) and _is_text(tags) and isinstance(attachments, dict):
                tags = [tags] if isinstance(tags, str) else tags
                return Cell(number, kind, "".join(source), tags, attachments)
    raise BrokenNotebook(f"is damaged at cell {number}")


def _is_text(value: object) -> bool:
    return isinstance(value, str | list) and all(isinstance(part, str) for part in value)


def _title(given: object, cells: list[Cell]) -> str:
    headings = (HEADING.match(cell.source) for cell in cells if cell.kind == "markdown")
    heading = next((re.sub(r"\*\*|`", "", found[1]) for found in headings if found), "")
    title = given if isinstance(given, str) and given.strip() else heading
    title = " ".join(title.encode(errors="replace").decode().split())
    return title if len(title) <= TITLE_LENGTH else f"{title[: TITLE_LENGTH - 1]}…"


class OwnFolder:
    """Looked at afresh for every page, so a notebook is published by saving it there."""

    def __init__(self, path: Path, shipped: Path) -> None:
        self.path, self._shipped = path.resolve(), shipped
        self._read: dict[Path, tuple[object, OwnNotebook | None]] = {}

    def names(self) -> set[str]:
        return notebook_names(self.path)

    def notebook(self, name: str) -> OwnNotebook | None:
        """``None`` for a broken one, and the terminal is told why, once for each change."""
        return self._latest(self.path / name)

    def titles(self) -> dict[str, str]:
        """What Home lists, by file name and in that order. A copy of ours is there already."""
        found = (self.notebook(name) for name in sorted(self.names(), key=_counting_order))
        listed = [notebook for notebook in found if notebook and not self._is_copy(notebook)]
        times = Counter(notebook.title for notebook in listed)
        return {
            each.path.name: f"{each.title} ({each.path.stem})" if times[each.title] > 1 else each.title
            for each in listed
        }

    def announcement(self) -> str:
        if titles := self.titles():
            return "\n  ".join([f"Home lists these from {self.path}:", *titles.values()])
        return f"Home will list the notebooks of your own that you save in {self.path}"

    def _is_copy(self, notebook: OwnNotebook) -> bool:
        ours = self._latest(self._shipped / notebook.path.name)
        return ours is not None and (ours.title, ours.cells) == (notebook.title, notebook.cells)

    def _latest(self, path: Path) -> OwnNotebook | None:
        try:
            stat = path.stat()
        except OSError:
            return None
        version = stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size
        if path not in self._read or self._read[path][0] != version:
            try:
                self._read[path] = version, read_notebook(path)
            except BrokenNotebook as problem:
                self._read[path] = version, None
                log.error("%s %s. It is not published.", path.name.encode(errors="replace").decode(), problem)
        return self._read[path][1]


def _counting_order(name: str) -> list[str | int]:
    """Week 2 comes before week 10."""
    return [int(part) if at % 2 else part for at, part in enumerate(re.split(r"(\d+)", name.casefold()))]
