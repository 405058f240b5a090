"""Headings on several rows, titles, and tables with many rows for each place."""

import pytest

from geoplay.importing.lists import ListError, read_top_ten
from tests.importing.lists.samples import HEADING, ROWS, TEN, table, text

STACKED = {
    "names' heading above": [["Country", "Rain", "", "Sun", ""], ["", 2022, 2023, 2022, 2023]],
    "names' heading below": [["", "Rain", "", "Sun", ""], ["Country", 2022, 2023, 2022, 2023]],
    "names' heading on both": [
        ["Country", "Rain", "Rain", "Sun", "Sun"],
        ["Country", 2022, 2023, 2022, 2023],
    ],
    "no heading for names": [["", "Rain", "", "Sun", ""], ["", 2022, 2023, 2022, 2023]],
    "rows labelled": [["Measure", "Rain", "Rain", "Sun", "Sun"], ["Year", 2022, 2023, 2022, 2023]],
    "with a gap": [["", "Rain", "", "Sun", ""], [], ["Country", 2022, 2023, 2022, 2023]],
    "columns numbered": [
        ["", "Rain", "", "Sun", ""],
        ["Country", 2022, 2023, 2022, 2023],
        ["(1)", "(2)", "(3)", "(4)", "(5)"],
    ],
    "three deep": [["", "Rain", "", "Sun"], ["", "total", "", "total"], ["Country", 2022, 2023, 2022, 2023]],
    "under a title": [["Weather"], [], ["", "Rain", "", "Sun", ""], ["Country", 2022, 2023, 2022, 2023]],
    "with units": [
        ["", "Rain", "", "Sun"],
        ["Country", "(mm)", "(mm)", "(h)", "(h)"],
        ["", 2022, 2023, 2022, 2023],
    ],
}


def options(path):
    with pytest.raises(ListError, match="Which figures") as refusal:
        read_top_ten(path)
    return refusal.value.columns


@pytest.mark.parametrize("shape", STACKED)
def test_measures_over_years_are_asked_about_and_chosen_by_name(file, shape):
    path = file(text([*STACKED[shape], *([name, -n, n, n, -n] for name, n in ROWS)]))
    assert [option.split()[0] for option in options(path)] == ["Rain", "Sun"]
    category, notes = read_top_ten(path, column="rain")
    assert (category.answers, category.year) == (TEN, "2023")
    assert "“Rain" in notes[0] and "in 2023" in notes[0]
    assert read_top_ten(path, column="Sun 2022")[0].answers == TEN
    assert read_top_ten(path, column="Sun", lowest=True)[0].answers == TEN


def test_years_over_measures_are_read_too(file):
    top = [["State", 2023, "", "2022 (4)", ""], ["", "Income", "Error", "Income", "Error"]]
    path = file(text([*top, *([name, n, 1, -n, 1] for name, n in ROWS)]))
    assert options(path) == ("Income", "Error")
    assert read_top_ten(path, column="Income")[0].answers == TEN
    assert read_top_ten(path, column="Income 2022", lowest=True)[0].answers == TEN


def test_a_heading_at_the_end_of_its_span_is_not_lent_to_the_next(file):
    top = [["", "", 2022, "", 2023], ["Country", "Oil", "Gas", "Oil", "Gas"]]
    path = file(text([*top, *([name, -n, -n, n, n] for name, n in ROWS)]))
    assert read_top_ten(path, column="Oil (column 4)")[0].year == ""


def test_two_columns_for_one_year_are_asked_about(file):
    path = file(text([["Country", 2023, 2023], *([name, n, -n] for name, n in ROWS)]))
    assert read_top_ten(path, column=options(path)[1], lowest=True)[0].answers == TEN


def test_the_notes_name_the_column_and_the_year_when_there_is_no_choice(file):
    notes = read_top_ten(file(text([["Area", "Year", "Value"], *([name, 2020, n] for name, n in ROWS)])))[1]
    assert notes == ("Ranked 12 countries by their figures in 2020, from the column “Value”, highest first.",)
    rows = ([name, 2010 + at, n] for at, (name, n) in enumerate(ROWS))
    assert (
        "Each row has its own year, from 2010 to 2021."
        in read_top_ten(file(text([["Area", "Year", "Value"], *rows])))[1]
    )


@pytest.mark.parametrize(
    "lines",
    [
        [["Table with row headers in column A"], ["Table 3. Trade by sea"], ["(in tonnes)"]],
        [["Trade by sea"], ["This worksheet contains one table."]],
        [["Back"], ["Some cells refer to notes"], ["Trade by sea*"]],
        [["National Statistics Office"], ["Released 4 May 2024"], ["Trade by sea"]],
        [
            ["Data extracted on 30/12/2024"],
            ["Dataset:", "Trade by sea [mar_go]"],
            [],
            ["Sex", "", "Total"],
            [],
        ],
        [["", "Trade by sea"]],
        [["Compiled by Class 7"], ["Trade by sea"]],
        [["Trade by sea", "", "", "Contents"], []],
    ],
)
def test_the_title_is_the_line_that_says_what_the_table_is(file, lines):
    assert read_top_ten(file(text(lines) + table()))[0].name == "Trade by sea"


def test_a_title_says_which_of_several_measures_was_taken(file):
    path = file(text([["Trade"], [*HEADING, "Imports"], *([name, n, -n] for name, n in ROWS)]))
    assert read_top_ten(path, column="Imports")[0].name == "Trade: Imports"


def crops(*kinds):
    rows = (
        [name, element, item, years, "t", sign * n, "E"]
        for element, item, latest in kinds
        for years, sign in (("2019-2021", -latest), ("2020-2022", latest))
        for name, n in ROWS
    )
    return text([["Area", "Element", "Item", "Year", "Unit", "Value", "Flag"], *rows])


def test_a_title_comes_from_the_columns_that_say_what_is_measured(file):
    category, _ = read_top_ten(file(crops(("Production", "Figs", 1))))
    assert (category.name, category.year, category.answers) == ("Production, Figs (t)", "2020-2022", TEN)


def test_a_measure_may_take_two_columns_to_name(file):
    path = file(
        crops(
            ("Production", "Figs", -1), ("Production", "Rye", 1), ("Waste", "Figs", -1), ("Waste", "Rye", -1)
        )
    )
    assert options(path) == ("Production, Figs", "Production, Rye", "Waste, Figs", "Waste, Rye")
    assert read_top_ten(path, column="rye production")[0].answers == TEN


def test_tables_one_under_another_are_asked_about(file):
    path = file(text([["By sea"], HEADING, *ROWS, ["By air"], HEADING, *([name, -n] for name, n in ROWS)]))
    assert options(path) == ("By sea", "By air")
    assert read_top_ten(path, column="By air", lowest=True)[0].answers == TEN
