"""Text files: which encoding, and what parts the cells."""

import codecs
import csv
import io
import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress

from geoplay.importing.lists.effort import check_effort
from geoplay.importing.lists.entries import exactly
from geoplay.importing.lists.messages import ListError
from geoplay.importing.lists.sheet import MOST_CELLS, Sheet, sheet_of, too_large
from geoplay.text import tr

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_OLD_ENCODINGS = ("cp1252", "mac_roman", "cp1250", "cp850", "cp1251")
_SAMPLE = 100_000
_ONE_COLUMN = "\x1f"


def read_delimited(name: str, data: bytes) -> Sheet:
    text = (
        decoded(data, _old_encoding)
        .lstrip("\ufeff")
        .replace("\r\n", "\n")
        .replace("\r", "\n")
        .rstrip("\0\x1a")
    )
    if "\0" in text or re.match(r'\s*(%PDF|<[!?a-zA-Z]|\{\s*["\\]|\[\s*[\[{])', text):
        raise ListError(tr("The file is not a table. Save it as CSV or as an Excel workbook."))
    if stated := re.match(r'"?sep=(.)"?[,;\t]*\n', text, re.IGNORECASE):
        delimiter, text = stated[1], text[stated.end() :]
    else:
        delimiter = _delimiter(text[:_SAMPLE])
    if text.count(delimiter) + text.count("\n") > MOST_CELLS:
        raise too_large()
    if delimiter == ",":
        text = _with_names_quoted(text)
    lines: list[list[str]] = []
    try:
        lines.extend(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True))
    except (csv.Error, ValueError) as error:
        raise ListError(
            tr("Row {row} cannot be read. Is a quotation mark left open?", row=len(lines) + 1)
        ) from error
    if text.count('"') % 2 and lines and any("\n" in cell for cell in lines[-1]):
        raise ListError(tr("Row {row} opens a quotation mark that is never closed.", row=len(lines)))
    return sheet_of(name, lines)


def decoded(data: bytes, old_encoding: Callable[[bytes], str]) -> str:
    """`old_encoding` names that of a sample which is not Unicode."""
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    start = data[:400]
    if start.count(0) > len(start) / 3:
        return data.decode(
            "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be", "replace"
        )
    with suppress(UnicodeDecodeError):
        return data.decode("utf-8")
    return data.removeprefix(codecs.BOM_UTF8).decode(old_encoding(data[:_SAMPLE]), "replace")


def _old_encoding(sample: bytes) -> str:
    """The one that spells the most names rightly. Statistics alone are no guide to a short list."""
    from charset_normalizer import from_bytes

    def names_spelt(encoding: str) -> int:
        cells = dict.fromkeys(re.split(r'[,;\t|"\r\n]', sample.decode(encoding, "replace")))
        accented = [cell for cell in cells if not cell.isascii()][:200]
        return sum(bool(exactly(cell)) for cell in accented if re.fullmatch(r"[\w\s'’.()-]+", cell))

    guesses = [match.encoding for match in from_bytes(sample)][:3]
    return max([*_OLD_ENCODINGS, "utf-8", *guesses], key=names_spelt)


def _delimiter(sample: str) -> str:
    lines = [line for line in re.sub(r'"[^"]*"', "_", sample).split("\n") if line.strip()]
    # "Korea, Rep." and "1,5" have commas too, so any other mark that is about as common wins.
    counts = {mark: sum(mark in line for line in lines) for mark in "\t;|,"}
    if not any(counts.values()):
        return _ONE_COLUMN
    mark = next(mark for mark, count in counts.items() if count > 0.6 * max(counts.values()))
    only_in_prose = not any(re.search(re.escape(mark) + r"(?! )", line) for line in lines)
    return _ONE_COLUMN if mark == "," and only_in_prose and counts[mark] < len(lines) / 2 else mark


def _with_names_quoted(text: str) -> str:
    """Mends the lines of someone who typed Korea, Rep.,51 with no quotation marks."""
    lines = text.split("\n")
    usual = Counter(line.count(",") for line in lines if line).most_common(1)[0][0] if text.strip() else 0

    def mended(line: str) -> str:
        if line.count(",") <= usual or '"' in line:
            return line
        check_effort()
        return re.sub(r"(?<![^,])[^,]+, [^,\d]+", lambda m: f'"{m[0]}"' if exactly(m[0]) else m[0], line)

    return "\n".join(map(mended, lines))
