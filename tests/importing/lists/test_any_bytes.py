"""Whatever a file holds, it gives a list or a ListError."""

import gzip
import io
import zipfile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from geoplay.importing.lists import ListError, read_bingo, read_top_ten
from tests.importing.lists.samples import HEADING, NAMES, ROWS, ods, table, text, workbook, zipped

EUROSTAT = "unit,geo\\time\t2022 \t2023 \n" + "".join(
    f"NR,{code}\t{at} p\t{2 * at} \n"
    for at, code in enumerate(["BE", "BG", "DK", "DE", "EE", "IE", "EL", "ES", "FR", "HR", "IT"])
)
WORKBOOKS = {"xlsx": workbook(("A", [HEADING, *ROWS])), "ods": ods([HEADING, *ROWS])}
FILES = {
    "csv": table().encode(),
    "utf-16": table().encode("utf-16"),
    "eurostat": EUROSTAT.encode(),
    "gzip": gzip.compress(table().encode(), mtime=0),
    "zip": zipped({"a.csv": table(), "b.csv": table()}),
}
WORDS = [
    "", "", "", "x", "Country", "Year", "Category", "Indicator", "Unit", "Value", "Rank", "2020", "2021",
    "2020-22", "1", "7,4", "1,234", "1.234", "<5", ">5", "(D)", "World", "China", "China, mainland", "BE",
    "Ohio", '"', "é", "geo", "TIME_PERIOD", "a,geo\\time", "Source: me", "Table 1. A",
]  # fmt: skip
CELLS = st.sampled_from([*NAMES, *WORDS])
EDITS = st.lists(st.tuples(st.integers(0, 10_000), st.integers(0, 9), st.binary(max_size=6)), max_size=4)


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


def edited(data, edits):
    for at, cut, put in edits:
        at %= len(data) + 1
        data = data[:at] + put + data[at + cut :]
    return data


def is_read_or_refused(path, readers=(read_top_ten, read_bingo)):
    for reader in readers:
        try:
            _, notes = reader(path)
        except ListError as refusal:
            notes = refusal.args
        assert notes and all(notes)


@seeded(100)
@given(st.sampled_from([b"", b"PK\x03\x04", b"\x1f\x8b\x08", b"\xff\xfe", b"sep="]), st.binary(max_size=200))
def test_any_bytes_are_read_or_refused(file, start, rest):
    is_read_or_refused(file(start + rest))


@pytest.mark.slow
@pytest.mark.parametrize("kind", FILES)
@seeded(60)
@given(edits=EDITS)
def test_a_damaged_file_is_read_or_refused(file, kind, edits):
    is_read_or_refused(file(edited(FILES[kind], edits)))


@pytest.mark.parametrize("kind", WORKBOOKS)
@seeded(12)
@given(edits=EDITS)
def test_a_workbook_that_is_damaged_inside_is_read_or_refused(file, kind, edits):
    with zipfile.ZipFile(io.BytesIO(WORKBOOKS[kind])) as book:
        parts = {name: book.read(name) for name in book.namelist()}
    cells = "content.xml" if kind == "ods" else "xl/worksheets/sheet1.xml"
    is_read_or_refused(file(zipped(parts | {cells: edited(parts[cells], edits)})), [read_top_ten])


@seeded(8)
@given(st.binary(max_size=600))
def test_any_bytes_marked_as_an_old_workbook_are_refused(file, rest):
    with pytest.raises(ListError):
        read_top_ten(file(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + rest))


@seeded(150)
@given(st.lists(st.lists(CELLS, max_size=4), max_size=14))
def test_any_table_is_read_or_refused(file, rows):
    is_read_or_refused(file(text(rows)))


@pytest.mark.slow
@seeded(150)
@given(*[st.lists(st.lists(CELLS, max_size=4), max_size=4)] * 2, st.lists(st.sampled_from(WORDS), min_size=1))
def test_a_list_with_anything_round_it_is_read_or_refused(file, top, bottom, beside):
    rows = [[*row, beside[at % len(beside)]] for at, row in enumerate(ROWS)]
    is_read_or_refused(file(text([*top, *rows, *bottom], ";")))
