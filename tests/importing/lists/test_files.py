import gzip
import io
import itertools
import zipfile

import openpyxl
import pytest

from geoplay.importing.lists import ListError, effort, read_bingo, read_top_ten
from tests.importing.lists.samples import (
    FIGURES,
    HEADING,
    NAMES,
    ROWS,
    TEN,
    ods,
    table,
    text,
    workbook,
    zipped,
)

SHAPES = {
    "semicolons": text([HEADING, *ROWS], ";"),
    "tabs": text([HEADING, *ROWS], "\t"),
    "sep line": "sep=;\n" + text([HEADING, *ROWS], ";"),
    "old Mac line ends": table().replace("\r\n", "\r"),
    "title": "Trade, by country\n\n" + table(),
    "a country as the title": "Italy\n" + table(),
    "no header": text(ROWS),
    "empty rows": table().replace("\n", "\n,\n\n"),
    "footnotes": table([], ["Source: made up", "2020"], ["* Roughly"], ["Ask Ms Ito for more"]),
    "repeated header": table(HEADING),
    "rank column": text([["Rank", *HEADING], *zip(range(1, 13), NAMES, FIGURES, strict=True)]),
    "rank column and no header": text(zip(range(1, 13), NAMES, FIGURES, strict=True)),
    "index column": text([["", *HEADING], *([at, *row] for at, row in enumerate(ROWS))]),
    "figures first": text(row[::-1] for row in [HEADING, *ROWS]),
    "names across": text(zip(HEADING, *ROWS, strict=True)),
    "no quotation marks": table().replace('"', ""),
    "missing figures": table(["Mali", ".."], ["Chad", "n/a"], ["Togo", "–"]),
    "gzip": gzip.compress(table().encode()),
    "a zip of one TSV": zipped({"a.tsv": text([HEADING, *ROWS], "\t")}),
    **{name: table().encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252", "mac_roman")},
}


@pytest.mark.parametrize("shape", SHAPES)
def test_a_file_reads_the_same_however_it_was_saved(file, shape):
    category, _ = read_top_ten(file(SHAPES[shape]))
    assert category.answers == TEN
    assert category.figures["CIV"] == "1,234.5"
    assert category.ranks["NPL"] == 12


def test_a_workbook_is_read_from_the_first_sheet_with_a_list(file):
    data = workbook(("About", [["Trade"], ["Italy"]]), ("Data", [[], HEADING, *ROWS]))
    category, notes = read_top_ten(file(data, "misnamed.csv"))
    assert category.answers == TEN
    assert "Read the sheet “Data”." in notes


def test_a_workbooks_rows_are_numbered_as_in_excel(file):
    with pytest.raises(ListError, match="Row 4: “Xanadoo”"):
        read_top_ten(file(workbook(("Data", [[], [], HEADING, ["Xanadoo", 1e9], *ROWS]))))


def test_opendocument_and_zipped_csv_are_read(file):
    assert read_top_ten(file(ods([HEADING, *ROWS])))[0].answers == TEN
    assert read_top_ten(file(zipped({"Metadata_x.csv": "a,b", "API_x.csv": table()})))[0].answers == TEN


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: "", "is empty"),
        (lambda: "a,b\n1,2\n", "No column holds the names"),
        (lambda: "%PDF-1.7", "not a table"),
        (lambda: "<html><table>", "not a table"),
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "damaged"),
        (lambda: workbook(("A", ROWS))[:900], "damaged"),
        (lambda: zipped({"word/document.xml": ""}), "not a spreadsheet"),
        (lambda: table() + '"Mali,4\nChad,5\n', "Row 14 opens a quotation mark"),
        (lambda: table() + "Mali,9,000,000\n", "Row 14 has more figures than there are headings"),
        (lambda: b" " * 20_000_001, "limit is 20 MB"),
        (lambda: zipped({"content.xml": bytes(60_000_001)}), "too large once unpacked"),
        (lambda: gzip.compress(bytes(60_000_001), 1), "too large once unpacked"),
        (lambda: gzip.compress(table().encode())[:-20], "damaged"),
        (lambda: "a\n" * 100_001, "100,000 rows"),
        (lambda: "a," * 501, "500 columns"),
        (lambda: ods([HEADING], repeat=10**9), "too large"),
        (lambda: table(*([f"place {n}", 1] for n in range(2000))), "limit is 2,000"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(file, make, cause):
    with pytest.raises(ListError, match=cause):
        read_top_ten(file(make()))


def test_a_stray_cell_in_the_far_corner_is_refused_before_memory_is_reserved(file):
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = "France"
    book.save(path := file(b"", "far.xlsx"))
    with pytest.raises(ListError, match="too large"):
        read_top_ten(path)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(ListError, match="no file called “gone"):
        read_top_ten(tmp_path / "gone.csv")


def with_shared_text(text, cells):
    """A workbook whose cells all point to one text, which is stored once."""
    with zipfile.ZipFile(io.BytesIO(workbook(("A", [["France"]])))) as book:
        parts = {name: book.read(name) for name in book.namelist()}
    row = "<row>" + '<c t="s"><v>0</v></c>' * 100 + "</row>"
    parts["xl/sharedStrings.xml"] = f"<sst><si><t>{text}</t></si></sst>"
    parts["xl/worksheets/sheet1.xml"] = (
        f"<worksheet><sheetData>{row * (cells // 100)}</sheetData></worksheet>"
    )
    return zipped(parts)


@pytest.mark.slow
@pytest.mark.parametrize("cells", [3_000, 90_000])
def test_a_small_workbook_that_unfolds_into_a_vast_one_is_refused(file, cells):
    with pytest.raises(ListError, match="too large"):
        read_top_ten(file(with_shared_text("x" * 32_000, cells)))
    with pytest.raises(ListError, match="No column holds"):
        read_top_ten(file(with_shared_text("x", cells)))


@pytest.mark.parametrize("reader", [read_top_ten, read_bingo])
def test_reading_stops_when_its_time_is_spent(file, monkeypatch, reader):
    monkeypatch.setattr(effort, "thread_time", itertools.count().__next__)
    with pytest.raises(ListError, match="takes too long"):
        reader(file(table()))
    effort.check_effort()  # The bound ends with the reading.
