"""A file as sheets. Its contents say what kind it is, since its name may not."""

import gzip
import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path, PurePosixPath

from geoplay.importing.lists.delimited import read_delimited
from geoplay.importing.lists.eurostat import as_ordinary
from geoplay.importing.lists.messages import ListError, quoted
from geoplay.importing.lists.sheet import MOST_ROWS, Sheet, too_large
from geoplay.importing.lists.workbook import read_workbook
from geoplay.text import commas, tr

FilePath = str | PathLike[str]

MOST_MB = 20
MOST_UNPACKED_MB = 60
MOST_PARTS = 1000
_ZIP = b"PK\x03\x04"
_GZIP = b"\x1f\x8b"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"


def read_sheets(path: FilePath) -> list[Sheet]:
    """The sheets that have something on them. There is at least one."""
    data = contents(Path(path).expanduser())
    if data.startswith(_ZIP):
        sheets = _zipped(data)
    elif data.startswith(_OLD_EXCEL):
        sheets = read_workbook(data)
    else:
        sheets = [read_delimited("", _gunzipped(data) if data.startswith(_GZIP) else data)]
    if filled := [as_ordinary(sheet) for sheet in sheets if sheet.rows]:
        return filled
    raise ListError(tr("{file} is empty.", file=quoted(Path(path).name)))


def title_of(path: FilePath) -> str:
    stem = " ".join(
        Path(Path(path).name.removesuffix(".gz")).stem.replace("_", " ").replace("-", " ").split()
    )
    return stem[:1].upper() + stem[1:]


def is_packed(data: bytes) -> bool:
    """Whether it is a workbook or an archive, and not text."""
    return data.startswith((_ZIP, _GZIP, _OLD_EXCEL))


def contents(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise ListError(f"There is no file called {quoted(path.name)} in {path.absolute().parent}.")
        if path.stat().st_size > MOST_MB * 10**6:
            raise ListError(
                tr("{file} is too large. The limit is {most} MB.", file=quoted(path.name), most=MOST_MB)
            )
        return path.read_bytes()
    except OSError as error:
        raise ListError(
            tr("{file} cannot be opened: {cause}.", file=quoted(path.name), cause=error.strerror)
        ) from error


def _zipped(data: bytes) -> list[Sheet]:
    """A workbook, or text files as the World Bank and the FAO pack them, each as a sheet."""
    with _unpacking(), zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if len(parts) > MOST_PARTS or sum(part.file_size for part in parts) > MOST_UNPACKED_MB * 10**6:
            raise _too_large_unpacked()
        if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
            raise ListError(tr("The file is packed in an unusual way. Unpack it, or save it as CSV."))
        is_workbook = not {"xl/workbook.xml", "content.xml"}.isdisjoint(archive.namelist())
        # Asking for the stated size bounds the work, even where the statement is false.
        tables = {part.filename: archive.open(part).read(part.file_size) for part in parts if _is_table(part)}
    if is_workbook:
        return read_workbook(data)
    if not tables:
        raise ListError(tr("The file is not a spreadsheet, nor a zip of CSV files. Save the table as CSV."))
    sheets: list[Sheet] = []
    for name, table in tables.items():
        sheets.append(read_delimited(name, table))
        if sum(len(sheet.rows) for sheet in sheets) > 2 * MOST_ROWS:
            raise too_large()
    return sheets


def _is_table(part: zipfile.ZipInfo) -> bool:
    name = PurePosixPath(part.filename.lower())
    return name.suffix in (".csv", ".tsv") and "metadata" not in str(name) and not name.name.startswith(".")


def _gunzipped(data: bytes) -> bytes:
    with _unpacking():
        text = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MOST_UNPACKED_MB * 10**6 + 1)
    if len(text) > MOST_UNPACKED_MB * 10**6:
        raise _too_large_unpacked()
    return text


@contextmanager
def _unpacking() -> Iterator[None]:
    try:
        yield
    except ListError:
        raise
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        OSError,
        OverflowError,
        RuntimeError,
        ValueError,
    ) as error:
        raise ListError(tr("The file is damaged, or locked with a password. Save it again.")) from error


def _too_large_unpacked() -> ListError:
    return ListError(
        tr(
            "The file is too large once unpacked. The limits are {mb} MB and {parts} parts.",
            mb=MOST_UNPACKED_MB,
            parts=commas(MOST_PARTS),
        )
    )
