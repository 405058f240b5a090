"""Rows and files in the shapes that statistical offices give them. The figures are made up."""

import pytest

from geoplay.importing.lists import ListError, read_top_ten
from tests.importing.lists.samples import ROWS, TEN, table, text, workbook

CODES = ["EL", "UK", "DE", "AL", "ME", "MT", "FR", "ES", "IT", "PL", "SE", "EU27_2020", "DE_TOT", "FX", "FRA"]
EUROPE = ("GRC", "GBR", "DEU", "ALB", "MNE", "MLT", "FRA", "ESP", "ITA", "POL")
FIGURES = {code: 90 - at if at < 11 else 500 for at, code in enumerate(CODES)}
PACKED = [
    ["freq,unit,geo\\TIME_PERIOD", "2022 ", "2023 ", "2024 "],
    *([f"A,NR,{code}", f"{-n} e", f"{n}.125 {'bp' * (n % 2)}", ": c"] for code, n in FIGURES.items()),
]
EUROSTAT = {
    "TSV": text(PACKED, "\t"),
    "TSV under a title, in capitals": text(
        [["Ferries"], [PACKED[0][0].upper(), *PACKED[0][1:]], *PACKED[1:]], "\t"
    ),
    "TSV saved as a workbook": workbook(("A", PACKED)),
    "TSV with countries across": text([["unit,time\\geo", *CODES], ["NR,2023", *FIGURES.values()]], "\t"),
    "CSV": text(
        [
            ["DATAFLOW", "LAST UPDATE", "freq", "unit", "geo", "TIME_PERIOD", "OBS_VALUE", "OBS_FLAG"],
            *(
                ["ESTAT:X(1.0)", "12/12/24 23:00:00", "A", "NR", code, year, sign * n, "p"]
                for code, n in FIGURES.items()
                for year, sign in ((2022, -1), (2023, 1))
            ),
        ]
    ),
}


def notes_with(file, *rows):
    category, notes = read_top_ten(file(table(*rows)))
    assert category.answers == TEN
    return " ".join(notes)


@pytest.mark.parametrize("shape", EUROSTAT)
def test_eurostats_codes_and_flags_are_read(file, shape):
    category, _ = read_top_ten(file(EUROSTAT[shape]))
    assert (category.answers, category.year) == (EUROPE, "2023")


def test_eurostats_units_are_asked_about(file):
    path = file(text([*PACKED, *([f"A,PC,{code}", 1, -n] for code, n in FIGURES.items())], "\t"))
    with pytest.raises(ListError) as refusal:
        read_top_ten(path)
    assert refusal.value.columns == ("NR", "PC")
    assert read_top_ten(path, column="PC", lowest=True)[0].answers == EUROPE


def test_two_letter_codes_are_states_unless_some_are_only_countries(file):
    both = ["CA", "GA", "IL", "PA", "VA", "MA", "IN", "CO", "AZ", "TN"]
    assert read_top_ten(file("\n".join(both)))[0].answers == tuple(both)
    assert read_top_ten(file("\n".join([*both[:-1], "FR"])))[0].answers[0] == "CAN"


@pytest.mark.parametrize(
    ("name", "code"),
    [("Lao", "LAO"), ("Micronesia, Fed. St.", "FSM"), ("Germany including former GDR", "DEU"),
     ("Finland1", "FIN"), ("Norway 2/", "NOR"), ("Italy, total", "ITA")],
)  # fmt: skip
def test_a_publishers_name_for_a_country_is_ranked_and_noted(file, name, code):
    category, notes = read_top_ten(file(table([name, 1e9])))
    assert category.answers[0] == code
    assert f"Read “{name}” as" in notes[-1]


@pytest.mark.parametrize(
    "name",
    ["High human development", "Sub-Saharan Africa", "Belgium-Luxembourg", "European Free Trade Association",
     "Organisation for Economic Co-operation and Development", "Commonwealth of Independent States"],
)  # fmt: skip
def test_a_publishers_group_is_left_out(file, name):
    assert f"groups or totals: {name}." in notes_with(file, [name, 1e9])


@pytest.mark.parametrize(
    "name",
    [
        "Western Sahara",
        "Antarctica",
        "Hong Kong, China (SAR)",
        "Macao, China (SAR)",
        "Sudan (former)",
        "Yugoslav SFR",
    ],
)
def test_a_territory_is_no_group(file, name):
    assert f"no country of the game: {name}." in notes_with(file, [name, 1e9])


def test_china_is_its_mainland_where_a_table_gives_both(file):
    category, notes = read_top_ten(file(table(["China", 9e6], ["China, mainland", 8e6])))
    assert category.figures["CHN"] == "8,000,000"
    assert "Used “China, mainland” (row 15), and left out “China” (row 14)." in notes


def test_another_country_is_its_whole(file):
    assert "left out “Metropolitan France” (row 14)" in notes_with(file, ["Metropolitan France", 1])
    with pytest.raises(ListError, match="listed more than once"):
        read_top_ten(file(table(["Republic of Chile", 1])))


@pytest.mark.parametrize("name", ["Weekly", "Annual", "Wake Island", "1"])
def test_a_name_that_is_near_none_gets_no_guess(file, name):
    with pytest.raises(ListError, match=f"“{name}” is not a country that we know.$"):
        read_top_ten(file(table([name, 1e9])))


@pytest.mark.parametrize(
    "row",
    [
        ["Xanadoo", ""],
        ["Xanadoo", "lots"],
        ["Xanadoo", "<1"],
        ["Greenland", ".."],
        ["World", ""],
        ["Mali", ""],
    ],
)
def test_no_row_drops_out_without_a_note(file, row):
    assert row[0] in notes_with(file, row)


@pytest.mark.parametrize("year", [2021, "", "soon"])
def test_a_country_with_no_row_for_the_year_is_noted(file, year):
    rows = [[name, each, n] for name, n in ROWS for each in (2021, 2022)]
    notes = read_top_ten(file(text([["Entity", "Year", "Exports"], *rows, ["Mali", year, 1]])))[1]
    assert "No figure for Mali." in notes
