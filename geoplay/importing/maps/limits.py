"""How much a map may hold. docs/developers/own-maps.md states these."""

from pathlib import Path

from geoplay.atlas.maps import MapError
from geoplay.text import commas, tr, translatable, trn

MOST_BYTES = 50_000_000
MOST_UNPACKED_BYTES = 150_000_000
MOST_FILES_IN_A_ZIP = 1_000
MOST_ROWS = 20_000
MOST_PLACES = 5_000
MOST_VERTICES = 2_000_000
MOST_CELLS = 8_000_000
MOST_CROSSINGS = 5_000
"""In one outline."""
MOST_PILED = 30
"""Places of about one size on one spot."""
MOST_ALIASES = 15_000
"""Shared out among a map's places. Each is indexed whenever the map is first played."""
LONGEST_NAME = 80

MOST_MEMORY = 1_500_000_000
LEAST_SECONDS = 7
SECONDS_A_MB = 20
SECONDS_A_POINT = 1e-4
SECONDS_TO_READ_A_MB = 1
SECONDS_FOR_THE_LAND = 6
LAND_STEP = translatable("Adding the land around")
"""That work does not depend on the file, so it has time of its own."""
LONGEST_WAIT_S = 600
"""By the clock. The other times are the processor's, so that a busy computer refuses no more files."""


def size_of(path: Path) -> int:
    try:
        size = path.stat().st_size if path.is_file() else None
    except (OSError, ValueError):
        size = None
    if size is None:
        raise MapError(f"There is no file called {path}. Check the name and the folder.")
    if size > MOST_BYTES:
        raise MapError(
            tr(
                "{file} has {mb} MB, and the limit is {most} MB. "
                "Export a smaller area, or simplify the outlines.",
                file=path.name,
                mb=commas(size / 1e6),
                most=commas(MOST_BYTES / 1e6),
            )
        )
    return size


def check_cells(cells: int) -> None:
    if cells > MOST_CELLS:
        raise MapError(
            tr(
                "The file holds more than {most} values, which is the limit. "
                "Export it with fewer columns, or simplify the outlines.",
                most=commas(MOST_CELLS),
            )
        )


def check_rows(rows: int) -> None:
    if rows > MOST_ROWS:
        raise MapError(
            trn(
                "The layer has {n} row, and the limit is {most}. Export a smaller area.",
                "The layer has {n} rows, and the limit is {most}. Export a smaller area.",
                rows,
                most=commas(MOST_ROWS),
            )
        )


def check_places(places: int) -> None:
    if places > MOST_PLACES:
        raise MapError(
            trn(
                "The layer has {n} place, and the limit is {most}. "
                "Export a smaller area, or choose a column that names larger places.",
                "The layer has {n} places, and the limit is {most}. "
                "Export a smaller area, or choose a column that names larger places.",
                places,
                most=commas(MOST_PLACES),
            )
        )
    if places < 2:
        raise MapError(
            tr(
                "A map needs at least two named places, and this has {number}. "
                "Choose a column, or a file, that names each part of the area.",
                number=places,
            )
        )


def check_vertices(vertices: int) -> None:
    if vertices > MOST_VERTICES:
        raise MapError(
            tr(
                "The outlines have more than {most} points, which is the limit. "
                "Simplify them first, for example in QGIS or mapshaper.",
                most=commas(MOST_VERTICES),
            )
        )
