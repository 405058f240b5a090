import pytest

import geoplay
from geoplay.importing.lists import ListError, read_bingo, read_top_ten
from tests.importing.lists.samples import HEADING, NAMES, ROWS, TEN, table, text, workbook, zipped

KEY = ("Key", [["Country"], *([name] for name in NAMES)])
BOOK = workbook(KEY, ("Out", [HEADING, *ROWS]), ("In", [HEADING, *([name, -n] for name, n in ROWS)]))


def test_the_first_sheet_with_figures_is_read_and_the_others_are_named(file):
    category, notes = read_top_ten(file(BOOK))
    assert category.answers == TEN
    assert notes[:2] == (
        "Read the sheet “Out”.",
        "Other sheets have lists too. Choose one with sheet=: “In”.",
    )


def test_a_sheet_is_chosen_by_its_name(file):
    game = geoplay.TopTen.from_file(file(BOOK), sheet="in", lowest=True)
    assert (game.category.answers, game.notes[0]) == (TEN, "Read the sheet “In”.")
    with pytest.raises(ListError, match="“Up” is missing") as refusal:
        read_top_ten(file(BOOK), sheet="Up")
    assert refusal.value.sheets == ("Key", "Out", "In")
    with pytest.raises(ListError, match="not a workbook"):
        read_top_ten(file(table()), sheet="Up")


def test_a_fault_is_reported_with_its_sheet(file):
    book = workbook(("Bad", [HEADING, *ROWS, ["Xanadoo", 1e9]]), ("Good", [HEADING, *ROWS]))
    with pytest.raises(ListError, match="That is on the sheet “Bad”") as refusal:
        read_top_ten(file(book))
    assert refusal.value.sheets == ("Good",)


def test_the_files_in_a_zip_are_its_sheets(file):
    category, notes = read_top_ten(file(zipped({"codes.csv": text(KEY[1]), "data.csv": table()})))
    assert (category.answers, notes[0]) == (TEN, "Read the sheet “data.csv”.")


def test_bingo_passes_over_a_bare_list_and_takes_a_sheet_by_its_name(file):
    path = file(workbook(KEY, ("A", [["Alps"], ["Italy"]]), ("B", [["Nile"], ["Egypt"]])))
    assert read_bingo(path)[0][0].name == "Alps"
    assert geoplay.Bingo.from_file(path, sheet="B").own_categories[0].name == "Nile"
