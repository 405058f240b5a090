"""Adding a teacher's own maps and lists."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from geoplay.atlas.maps import Map
from geoplay.atlas.names import find
from geoplay.atlas.own_lists import read_bingo, read_top_ten
from geoplay.games.bingo import Bingo
from geoplay.table.shelf import BINGO, MAP, TOP_TEN
from geoplay.ui.assets import count
from geoplay.ui.stage import Action
from geoplay.ui.subjects import subjects
from geoplay.ui.teacher.page import TeacherPage
from geoplay.ui.teacher.wording import for_the_dashboard
from geoplay.ui.uploads import Upload

TITLE_LENGTH = 60
#: Reads the file at a path, given the form's fields and any choices since, and says what it did.
Reader = Callable[[Path, Mapping[str, str]], tuple[str, ...]]


@dataclass(frozen=True)
class Question:
    """A file that waits for the teacher to choose its "column", its "layer" or its "sheet"."""

    reader: Reader
    upload: Upload
    choices: Mapping[str, str]
    field: str
    options: tuple[str, ...]


@contextmanager
def on_disk(upload: Upload) -> Iterator[Path]:
    """The upload as a file, under a name that can lead nowhere else."""
    name = re.sub(r"[^\w.\- ]", "_", upload.name[-80:]).strip(". ") or "upload"
    with TemporaryDirectory(prefix="geoplay-") as folder:
        path = Path(folder, name)
        path.write_bytes(upload.content)
        yield path


class OwnThings(TeacherPage):
    template = "teacher_shelf.html"
    upload_limit = 50_000_000
    _progress: tuple[str, float] | None = None
    _question: Question | None = None

    def context(self) -> dict[str, object]:
        shelf = self.app.desk.shelf
        return super().context() | {
            "items": shelf.items(),
            "maps": subjects(shelf, MAP),
            "limit": self.upload_limit,
            "progress": self._progress,
            "columns": self._question.options if self._question else (),
        }

    def on_map(self, action: Action) -> None:
        self._receive(self._add_map, action)

    def on_top_ten(self, action: Action) -> None:
        self._receive(self._add_top_ten, action)

    def on_bingo(self, action: Action) -> None:
        self._receive(self._add_bingo, action)

    def on_column(self, action: Action) -> None:
        """From a button for each option, or from a menu where there are many."""
        action = replace(action, value=action.form.get("option", action.value))
        if (asked := self._question) and (option := action.among(asked.options)):
            self._read(asked.reader, asked.upload, {**asked.choices, asked.field: option})

    def on_narrow(self, action: Action) -> None:
        self._question = None
        shelf = self.app.desk.shelf
        whole = shelf.map(action.form.get("map", ""))
        names = list(_names(action.form.get("places", "")[:50_000], whole))
        title = _title(action.form) or f"{whole.title}, {self.app.today.day} {self.app.today:%B}"
        narrowed = whole.only(names, title=title)
        if len(narrowed.codes) < 2:
            raise ValueError("A map needs at least two places.")
        self.notes = (self._shelve(narrowed),)

    def on_remove(self, action: Action) -> None:
        self.app.desk.shelf.unlist(action.value)

    def _receive(self, reader: Reader, action: Action) -> None:
        for upload in self.uploads()[:1]:
            self._read(reader, upload, action.form)

    def _read(self, reader: Reader, upload: Upload, choices: Mapping[str, str]) -> None:
        self._question = None
        try:
            with on_disk(upload) as path:
                self.notes = tuple(map(for_the_dashboard, reader(path, choices)))
        except ValueError as problem:
            for field in ("sheet", "column", "layer"):
                if options := getattr(problem, f"{field}s", ()):
                    self._question = Question(reader, upload, choices, field, tuple(options))
            raise ValueError(for_the_dashboard(str(problem))) from problem
        finally:
            self._progress = None

    def _add_map(self, path: Path, choices: Mapping[str, str]) -> tuple[str, ...]:
        self._show_progress("Opening the file", 0)
        map = Map.from_file(
            path,
            name=choices.get("column"),
            layer=choices.get("layer"),
            title=_title(choices),
            progress=self._show_progress,
        )
        return (self._shelve(map), *map.notes)

    def _shelve(self, map: Map) -> str:
        shelf = self.app.desk.shelf
        map.title = shelf.free_title(MAP, map.title, lambda id: shelf.map(id).places == map.places)
        shelf.add_map(map)
        return f"“{map.title}”, with {count(len(map.codes), map.noun)}, is ready in GeoGrab and Practice."

    def _add_top_ten(self, path: Path, choices: Mapping[str, str]) -> tuple[str, ...]:
        category, notes = read_top_ten(
            path,
            title=_title(choices),
            column=choices.get("column"),
            lowest="lowest" in choices,
            decimal=choices.get("decimal") or None,
            sheet=choices.get("sheet"),
            ask_for_sheet=True,
        )
        shelf = self.app.desk.shelf
        title = shelf.free_title(
            TOP_TEN, category.name, lambda id: replace(shelf.top_ten(id), name=category.name) == category
        )
        shelf.add_top_ten(replace(category, name=title))
        return (f"“{title}” is ready in Top 10.", *notes)

    def _add_bingo(self, path: Path, choices: Mapping[str, str]) -> tuple[str, ...]:
        categories, notes = read_bingo(path, sheet=choices.get("sheet"), ask_for_sheet=True)
        Bingo(categories=categories)  # Categories that cannot fill a board are refused now, and not in class.
        shelf = self.app.desk.shelf
        title = shelf.free_title(
            BINGO, _title(choices) or path.stem, lambda id: shelf.bingo(id) == categories
        )
        shelf.add_bingo(title, categories)
        return (f"“{title}” is ready in Bingo, with {count(len(categories), 'category')} of yours.", *notes)

    def _show_progress(self, step: str, done: float) -> None:
        self._progress = (step, done)
        self.app.draw(at_once=True)


def _names(text: str, map: Map) -> Iterator[str]:
    """The names in a list as people write one: "Cuba, Trinidad and Tobago, Haiti and Jamaica"."""
    for name in filter(None, (part.strip() for part in re.split(r"[\n;,]", text))):
        first, joined, last = name.removeprefix("and ").rpartition(" and ")
        is_two = joined and not find(name, map)
        yield from (first, last) if is_two else (name.removeprefix("and "),)


def _title(form: Mapping[str, str]) -> str | None:
    return " ".join(form.get("title", "")[:TITLE_LENGTH].split()) or None
