"""A map on paper: a worksheet and its answer key, or a study sheet. Lengths are in millimetres."""

import math
import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from html import escape
from os import PathLike
from pathlib import Path
from typing import Any

from geoplay.atlas.languages import checked_language
from geoplay.atlas.maps import Map, load_map
from geoplay.atlas.names.spelling import key_of
from geoplay.pictures.canvas import width_of
from geoplay.pictures.paper_map import PaperMap
from geoplay.text import current_language, screen_language, sort_key, speaking, tr, trc, trn
from geoplay.text.catalogues import screen_locale
from geoplay.text.language import ENGLISH

MOST_NUMBERS = 400
#: A map with more places than this may get close-ups, which take a page of their own.
MANY = 60
CLOSE_UPS = "ABCD"
#: What A4 and Letter both have room for, inside the margins and under the heading.
PORTRAIT = (186, 228)
LANDSCAPE = (254, 160)
LINE_HEIGHT = 7.5
LINE_WIDTH = 46
#: A word bank's type, its lines, the space after each name, and the room that its box takes besides.
BANK_TYPE, BANK_LINE, BANK_GAP, BANK_BOX = 3.2, 4.4, 5, 7
#: A map shrinks to no less than this share of its width to keep the answer lines on its page.
LEAST_SHARE = 0.75


@dataclass(frozen=True)
class Worksheet:
    """A map to print. `key` gives the name for each number on it."""

    title: str
    html: str = field(repr=False)
    """One document that needs nothing else: open it in a browser and print it."""
    key: Mapping[int, str] = field(repr=False)
    """The name that goes with each number. A study sheet numbers only what it has no room to name."""
    notes: tuple[str, ...] = ()

    def save(self, path: str | PathLike[str]) -> Path:
        """Write the document to an HTML file."""
        file = Path(path).expanduser()
        if file.suffix.lower() not in (".html", ".htm"):
            raise ValueError(
                f"A worksheet is saved as HTML, so call the file {file.stem}.html. "
                "For a PDF, open that in a browser and print it."
            )
        file.write_text(self.html, encoding="utf-8")
        return file

    def _repr_html_(self) -> str:
        # A frame keeps the sheet's styles and the notebook's apart.
        notes = "".join(f"<p>{escape(note)}</p>" for note in self.notes)
        return (
            f'{notes}<iframe sandbox title="{escape(self.title)}" width="100%" height="720" '
            f'srcdoc="{escape(self.html)}"></iframe>'
        )


@dataclass(frozen=True)
class Page:
    landscape: bool
    width: float
    """Of the map."""
    columns: int
    """Of answer lines."""
    lines_fit: bool
    """Whether the answer lines and the word bank share the map's page."""


def worksheet(
    map_or_name: Map | str,
    numbered: bool = True,
    *,
    title: str | None = None,
    seed: int | str = 0,
    word_bank: bool = False,
    labelled: bool = False,
    language: str | None = None,
) -> Worksheet:
    """A map to print, numbered or blank, with its answer key. Another `seed` gives other numbers.

    A `word_bank` lists the names to choose from. A `labelled` map is a study sheet: it shows the names.
    `language` is a tag such as "de". One that has names but no screens gives English instructions.
    """
    if labelled and word_bank:
        raise ValueError("A study sheet shows every name, so it has no word bank. Choose one of the two.")
    map = load_map(map_or_name) if isinstance(map_or_name, str) else map_or_name
    with speaking(current_language() if language is None else checked_language(language)):
        return _worksheet(
            map, title or map.shown, seed, numbered=numbered, word_bank=word_bank, labelled=labelled
        )


def _worksheet(
    map: Map, title: str, seed: int | str, *, numbered: bool, word_bank: bool, labelled: bool
) -> Worksheet:
    order = key_of if current_language() == ENGLISH else sort_key
    by_name = sorted(map.codes, key=lambda code: order(map.places[code].shown))
    names = [map.places[code].shown for code in by_name]
    codes = by_name if labelled else list(map.codes)
    if not labelled:
        random.Random(f"paper/{seed}").shuffle(codes)
    bank, is_few = names if word_bank and len(codes) <= MOST_NUMBERS else [], len(codes) <= MANY
    page = _page(map, len(codes) if numbered and is_few and not labelled else 0, bank if is_few else [])
    picture = PaperMap(map.drawing, codes, page.width, names=names if labelled else ())
    width, height = LANDSCAPE if page.landscape else PORTRAIT
    close_ups = {}
    for letter in CLOSE_UPS if MANY < len(codes) <= MOST_NUMBERS else "":
        if close_up := picture.close_up(width / 2 - 2, height / 2 - 2):
            close_ups[letter] = close_up
    pictures = picture, *close_ups.values()
    fits = len(codes) <= MOST_NUMBERS and all(each.labels is not None for each in pictures)
    key = {number: map.places[code].shown for number, code in enumerate(codes, 1)} if fits else {}
    if labelled and fits:
        unnamed = {label.number for each in pictures for label in each.labels or () if not label.name}
        key = {number: name for number, name in key.items() if number in unnamed}
    crowded = [] if fits else [_too_crowded(len(codes))]
    notes = [f"{each} Choose fewer with map.only([...])." for each in crowded]
    html = _render(
        title=title,
        naming_task=_naming_task(map.noun),
        page=page,
        picture=picture,
        close_ups=close_ups if fits else {},
        numbered=(numbered or labelled) and fits,
        labelled=labelled,
        bank=bank,
        key=key,
        notes=notes if screen_language() == ENGLISH else crowded,
    )
    return Worksheet(title, html, key, tuple(notes))


def _too_crowded(places: int) -> str:
    return trn(
        "This map’s {n} place is too many to number on one page. The map is blank and has no key.",
        "This map’s {n} places are too many, or too close together, to number on one page. "
        "The map is blank and has no key.",
        places,
    )


def _naming_task(noun: str) -> str:
    """Other languages go without the noun, with which the rest would have to agree."""
    if screen_language() == ENGLISH:
        return f"Name the {noun} that goes with each number."
    return tr("Write each name beside its number.")


def _page(map: Map, lines: int, bank: Sequence[str]) -> Page:
    """The way round that gives the larger map, unless one nearly as large leaves room for the lines."""
    xmin, ymin, xmax, ymax = map.drawing.bounds
    shape = (xmax - xmin) / (ymax - ymin)
    alone, with_lines = [], []
    for size in PORTRAIT, LANDSCAPE:
        width, height = size
        columns = width // LINE_WIDTH
        left = height - math.ceil(lines / columns) * LINE_HEIGHT - _bank_height(bank, width)
        alone.append(Page(size is LANDSCAPE, min(width, height * shape), columns, lines_fit=False))
        with_lines.append(Page(size is LANDSCAPE, min(width, left * shape), columns, lines_fit=True))
    largest, shared = (max(pages, key=lambda page: page.width) for pages in (alone, with_lines))
    share = LEAST_SHARE if lines > 25 else LEAST_SHARE**2
    return shared if (lines or bank) and shared.width >= share * largest.width else largest


def _bank_height(names: Sequence[str], width: float) -> float:
    rows, left = 0, 0.0
    for name in names:
        needed = width_of(name, BANK_TYPE) + BANK_GAP
        rows, left = (rows, left - needed) if needed <= left else (rows + 1, width - BANK_BOX - needed)
    return rows * BANK_LINE + BANK_BOX if names else 0


def _render(**context: Any) -> str:
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
    )
    return templates.get_template("paper.html").render(
        context,
        line_height=LINE_HEIGHT,
        language=screen_language(),
        direction=screen_locale().text_direction,
        name_language=current_language(),
        tr=tr,
        trc=trc,
    )
