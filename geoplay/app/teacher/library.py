"""Adding a teacher's own maps and lists."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from geoplay.app.map_picker import PicksAMap
from geoplay.app.teacher.page import TeacherPage
from geoplay.app.teacher.wording import for_the_dashboard
from geoplay.atlas.maps import Map
from geoplay.atlas.names import find
from geoplay.atlas.nouns import shown_count
from geoplay.engine.mode import DealRequest, Subject
from geoplay.engine.registry import all_modes
from geoplay.importing.maps.notes import shown_note
from geoplay.importing.maps.saving import is_saved
from geoplay.school.library import BINGO, MAP, TOP_TEN
from geoplay.text import day, listed, tr, translatable, trn
from geoplay.text.catalogues import screen_locale
from geoplay.widgets.stage import Action
from geoplay.widgets.uploads import Upload

TITLE_LENGTH = 60
LONGEST_PASTE = 100_000
NO_SHAPES = translatable(
    "This is not a saved geoplay map. To make a map from shapes, run geoplay on a laptop, and save it there."
)
NO_WORKBOOKS = translatable(
    "Excel files need geoplay on a laptop. Here, paste the cells, or save the sheet as CSV."
)
WORKBOOK = re.compile(rb"\xd0\xcf\x11\xe0|PK\x03\x04.*?(xl/workbook\.xml|content\.xml)", re.DOTALL)
#: Reads the file at a path, given the form's fields and any choices since, and says what it did.
Reader = Callable[[Path, Mapping[str, str]], tuple[str, ...]]


@dataclass(frozen=True)
class PendingChoice:
    """A file that waits for the teacher to choose its "column", its "layer" or its "sheet"."""

    reader: Reader
    upload: Upload
    choices: Mapping[str, str]
    field: str
    options: tuple[str, ...]


@contextmanager
def on_disk(upload: Upload) -> Iterator[Path]:
    """The upload as a file, under a name that can lead nowhere else."""
    name = re.sub(r"[^\w.\- '’,&()]", "_", upload.name[-80:]).strip(". ") or "upload"
    with TemporaryDirectory(prefix="geoplay-") as folder:
        path = Path(folder, name)
        path.write_bytes(upload.content)
        yield path


class LibraryPage(TeacherPage, PicksAMap):
    template = "teacher_library.html"
    map_id = "world"
    upload_limit = 50_000_000
    _progress: tuple[str, float] | None = None
    _question: PendingChoice | None = None

    def context(self) -> dict[str, object]:
        library = self.app.session.library
        return super().context() | {
            "items": library.items(),
            "limit": self.upload_limit,
            "longest_paste": LONGEST_PASTE,
            "progress": self._progress,
            "columns": self._question.options if self._question else (),
        }

    def on_map(self, action: Action) -> None:
        self._receive(self._add_map, action)

    def on_top_ten(self, action: Action) -> None:
        self._receive(self._add_top_ten, action)

    def on_bingo(self, action: Action) -> None:
        self._receive(self._add_bingo, action)

    def on_pasted(self, action: Action) -> None:
        cells = action.form.get("cells", "")
        if not cells.strip() or len(cells) >= LONGEST_PASTE:
            raise ValueError(
                tr("That is too much to paste. Choose it as a file.")
                if cells.strip()
                else tr("Paste the list first.")
            )
        reader = self._add_bingo if action.value == "squares" else self._add_top_ten
        self._read(reader, Upload(tr("Our list"), cells.encode(errors="replace")), action.form)

    def on_save_map(self, action: Action) -> None:
        map = self.app.session.library.map(action.value)
        name = "-".join(re.findall(r"\w+", map.title)) or "map"
        self.download(action, f"{name}.geoplay.json", "application/json", map.to_json())

    def on_column(self, action: Action) -> None:
        """From a button for each option, or from a menu where there are many."""
        action = replace(action, value=action.form.get("option", action.value))
        if (asked := self._question) and (option := action.among(asked.options)):
            self._read(asked.reader, asked.upload, {**asked.choices, asked.field: option})

    def on_narrow(self, action: Action) -> None:
        self._question = None
        library = self.app.session.library
        whole = library.map(action.form.get("map", ""))
        names = list(_names(action.form.get("places", "")[:50_000], whole))
        title = _title(action.form) or f"{whole.shown}, {day(self.app.today, long=True)}"
        narrowed = whole.only(names, title=title)
        if len(narrowed.codes) < 2:
            raise ValueError(tr("A map needs at least two places."))
        self.notes = (self._shelve(narrowed),)

    def on_remove(self, action: Action) -> None:
        self.app.session.library.unlist(action.value)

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
                    self._question = PendingChoice(reader, upload, choices, field, tuple(options))
            raise ValueError(for_the_dashboard(str(problem))) from problem
        finally:
            self._progress = None

    def _add_map(self, path: Path, choices: Mapping[str, str]) -> tuple[str, ...]:
        if self.app.session.visitor.on_site and not is_saved(path):
            raise ValueError(tr(NO_SHAPES))
        self._show_progress(tr("Opening the file"), 0)
        map = Map.from_file(
            path,
            name=choices.get("column"),
            layer=choices.get("layer"),
            title=_title(choices),
            progress=self._show_progress,
        )
        return (self._shelve(map), *(shown_note(note) for note in map.notes))

    def _shelve(self, map: Map) -> str:
        library = self.app.session.library
        map.title = library.free_title(MAP, map.title, lambda id: library.map(id).places == map.places)
        library.add_map(map)
        return tr(
            "“{title}”, with {places}, is ready in {games}.",
            title=map.title,
            places=shown_count(len(map.codes), map.noun),
            games=_users(MAP),
        )

    def _add_top_ten(self, path: Path, choices: Mapping[str, str]) -> tuple[str, ...]:
        from geoplay.importing.lists import read_top_ten

        self._refuse_workbook(path)
        category, notes = read_top_ten(
            path,
            title=_title(choices),
            column=choices.get("column"),
            lowest="lowest" in choices,
            decimal=choices.get("decimal") or None,
            sheet=choices.get("sheet"),
            ask_for_sheet=True,
        )
        library = self.app.session.library
        title = library.free_title(
            TOP_TEN, category.name, lambda id: replace(library.top_ten(id), name=category.name) == category
        )
        library.add_top_ten(replace(category, name=title))
        return (tr("“{title}” is ready in {games}.", title=title, games=_users(TOP_TEN)), *notes)

    def _add_bingo(self, path: Path, choices: Mapping[str, str]) -> tuple[str, ...]:
        from geoplay.importing.lists import read_bingo

        self._refuse_workbook(path)
        categories, notes = read_bingo(path, sheet=choices.get("sheet"), ask_for_sheet=True)
        for mode in all_modes().values():
            if (
                mode.subject is BINGO and mode.deal
            ):  # Those that cannot fill a board are refused now, not in class.
                mode.deal(DealRequest("trial", categories, mode.options[0].name))
        library = self.app.session.library
        title = library.free_title(
            BINGO, _title(choices) or path.stem, lambda id: library.bingo(id) == categories
        )
        library.add_bingo(title, categories)
        return (
            trn(
                "“{title}” is ready in {games}, with {n} category of yours.",
                "“{title}” is ready in {games}, with {n} categories of yours.",
                len(categories),
                title=title,
                games=_users(BINGO),
            ),
            *notes,
        )

    def _refuse_workbook(self, path: Path) -> None:
        if self.app.session.visitor.on_site and WORKBOOK.match(path.read_bytes()):
            raise ValueError(tr(NO_WORKBOOKS))

    def _show_progress(self, step: str, done: float) -> None:
        self._progress = (step, done)
        self.app.draw(at_once=True)


def _names(text: str, map: Map) -> Iterator[str]:
    """The names in a list as people write one: "Cuba, Trinidad and Tobago, Haiti and Jamaica"."""
    conjunctions = {"and", screen_locale().list_patterns["standard"]["2"].format("", "").strip()}
    joint = "|".join(re.escape(word) for word in conjunctions)
    for part in re.split(r"[\n;,،؛、，；]", text):
        if name := re.sub(rf"^(?:{joint}) ", "", part.strip()):
            two = re.fullmatch(rf"(.+) (?:{joint}) (.+)", name)
            yield from two.groups() if two and not find(name, map) else (name,)


def _users(kind: Subject) -> str:
    """The games on Home that are played with this kind of thing."""
    return listed([tr(mode.title) for mode in all_modes().values() if mode.subject is kind and mode.tile])


def _title(form: Mapping[str, str]) -> str | None:
    return " ".join(form.get("title", "")[:TITLE_LENGTH].split()) or None
