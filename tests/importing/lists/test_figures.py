import pytest

from geoplay.importing.lists import ListError, read_top_ten
from geoplay.importing.lists.figures import written
from tests.importing.lists.samples import NAMES, TEN, text, with_figures

SMALL = [900, 800, 700, 600, 500, 400, 300, 200, 100, 50, 5]


@pytest.mark.parametrize(
    "cell",
    ["1.234,5", "1,234.5", "1 234,5", "1'234.5", "$1,234.50", "1.234,50 €", "1234,5 %", "1.2345E+03",
     "1,234.5[3]", "1,234.5 (2020 est.)", "1,234.5 km²", "1234.5*", "USD 1,234.5"],
)  # fmt: skip
def test_a_number_is_read_in_any_common_form(cell):
    assert written(cell).value(".") == written(cell).value(",") == 1234.5


@pytest.mark.parametrize(
    ("cell", "value"),
    [("−5", -5), ("(5)", -5), ("-$5", -5), ("0,125", 0.125), ("12,34,567", 1234567), ("1.4 billion", 1.4e9)],
)
def test_signs_and_multiples_count(cell, value):
    assert written(cell).value(".") == value


@pytest.mark.parametrize("cell", ["1O0", "10-20", "1,23,4", "12/03/2020", "1e999", "5 to 6", "<5000", ">5"])
def test_a_garbled_figure_is_reported_with_its_row(file, cell):
    with pytest.raises(ListError, match=f"Row 2: “{cell}”"):
        read_top_ten(file(with_figures([cell, *SMALL])))


def test_another_figure_in_the_column_settles_the_decimal_mark(file):
    assert read_top_ten(file(with_figures(["1.234", *SMALL[:-1], "0,5"])))[0].ranks["JPN"] == 1
    assert read_top_ten(file(with_figures(["1.234", *SMALL[:-1], "0.5"])))[0].ranks["JPN"] == 11


def test_a_mark_that_decides_the_order_is_not_guessed(file):
    path = file(with_figures([*SMALL[:5], "1.234", *SMALL[5:]]))
    with pytest.raises(ListError, match=r"Row 7: “1\.234” could be 1234 or about 1\.2"):
        read_top_ten(path)
    assert read_top_ten(path, decimal=",")[0].ranks["CIV"] == 1
    assert read_top_ten(path, decimal=".")[0].ranks["CIV"] == 12


def test_sorted_rows_settle_the_mark_and_a_note_says_so(file):
    category, notes = read_top_ten(file(with_figures(["1,234", *SMALL])))
    assert category.answers == TEN
    assert any("Took the point as the decimal mark" in note for note in notes)


def test_a_mark_that_changes_nothing_is_shown_as_written(file):
    category, notes = read_top_ten(file(with_figures(f"{n}.500" for n in range(20, 8, -1))))
    assert category.figures["JPN"] == "20.500"
    assert any("reads two ways" in note for note in notes)


@pytest.mark.parametrize("figures", [["2B", *(f"{n}M" for n in SMALL)], ["2M", *SMALL]])
def test_mixed_units_are_refused(file, figures):
    with pytest.raises(ListError, match="different units"):
        read_top_ten(file(with_figures(figures)))


def test_figures_keep_their_unit_and_enough_digits_to_differ(file):
    figures = read_top_ten(file(with_figures(f"${n}" for n in [1428000000, 1426000000, *SMALL[1:]])))[
        0
    ].figures
    assert (figures["JPN"], figures["ESP"], figures["TUR"]) == ("$1.428 billion", "$1.426 billion", "$800")


AREAS = ["9,985", "17,098", "8,516", "7,741", "3,287", "2,780", "2,725", "947", "924", "916", "825", "796"]


def with_mali(figures, figure):
    return with_figures(figures) + f"Mali;{figure}\n"


@pytest.mark.parametrize("mark", ",.")
def test_a_stray_mark_that_could_change_the_ten_is_refused_with_its_row(file, mark):
    with pytest.raises(
        ListError, match=f"Row 14: “9{mark}6” is written unlike the rest, and could be 9.6 or 9600"
    ):
        read_top_ten(file(with_mali(AREAS, "9,6").replace(",", mark)))


def test_a_stray_mark_outside_the_ten_is_noted_and_changes_nothing(file):
    figures = [f"{n},250" for n in range(30, 20, -1)] + ["947", "924"]
    category, notes = read_top_ten(file(with_mali(figures, "9,6") + "Chad;800\n"))
    assert (category.answers, category.figures["JPN"]) == (TEN, "30,250")
    assert "Mali (row 14: “9,6”)" in " ".join(notes)


def test_a_stray_mark_among_nothing_but_thousands_does_not_shrink_them(file):
    category, notes = read_top_ten(file(with_mali([f"{n},250" for n in range(30, 18, -1)], "9,6")))
    assert (category.answers, category.figures["JPN"]) == (TEN, "30,250")
    assert "“9,6” (row 14)" in " ".join(notes)


def test_a_stray_mark_in_another_column_settles_nothing(file):
    rows = [[name, area, "9,6" if name == "Peru" else 5] for name, area in zip(NAMES, AREAS, strict=True)]
    category, _ = read_top_ten(file(text([["Country", "Area", "Other"], *rows])), column="Area")
    assert (category.answers[0], category.figures["ESP"]) == ("ESP", "17,098")


def test_a_mark_that_is_given_holds_and_the_rows_that_disagree_are_named(file):
    category, notes = read_top_ten(file(with_mali(AREAS, "9,6")), decimal=".")
    assert (category.answers[0], category.figures["MLI"]) == ("ESP", "9.6")
    assert "Read with another decimal mark than the rest: “9,6” (row 14)." in notes


def test_decimals_with_their_zeros_trimmed_are_decimals(file):
    figures = [
        "7,842",
        "7,62",
        "7,571",
        "7,554",
        "7,46",
        "7,392",
        "7,363",
        "7,3",
        "7,277",
        "7",
        "6,965",
        "6,951",
    ]
    category, notes = read_top_ten(file(with_figures(figures)))
    assert (category.answers, category.figures["JPN"], len(notes)) == (TEN, "7.84", 1)


@pytest.mark.parametrize("cell", ["<2.5", "< 50", "≤5", "less than 5", "<5%"])
def test_a_bound_that_cannot_reach_the_ten_is_noted(file, cell):
    path = file(with_mali([*SMALL, 1], cell))
    category, notes = read_top_ten(path)
    assert (category.answers, "MLI" in category.ranks) == (TEN, False)
    assert f"Mali (row 14: “{cell}”)" in " ".join(notes)
    with pytest.raises(ListError, match=f"Row 14: “{cell}” is only a bound"):
        read_top_ten(path, lowest=True)


@pytest.mark.parametrize("cell", ["(N/A)", "(NA)", "(X)", "(D)", "[c]", "[x]", ": c", "…", "—", "N.A.", "**"])
def test_a_publishers_sign_for_no_figure_is_a_gap(file, cell):
    assert "No figure for Mali." in read_top_ten(file(with_mali([*SMALL, 1], cell)))[1]
