import sys
from types import SimpleNamespace

import pandas
import pytest

import geoplay
from geoplay.importing.lists import ListError, read_top_ten
from geoplay.modes.top_ten.rules import Deal, Wrong
from geoplay.store import codec
from tests.importing.lists.samples import FIGURES, HEADING, NAMES, ROWS, TEN, table, text, with_figures

GROUPS = [
    "World", "Euro area", "Arab World", "South Asia", "Middle income", "Africa Eastern and Southern",
    "IDA & IBRD total", "Southern Africa", "Central Africa", "North America (excl. USA)", "Micronesia (UN)",
    "Australia/New Zealand", "Sudan (former)", "European Union (27)", "Pacific island small states",
]  # fmt: skip
INDICATOR = [*ROWS, *([name, 1e9] for name in GROUPS), ["Hong Kong SAR, China", 1e8]]
EU_2004 = "Cyprus Czechia Estonia Hungary Latvia Lithuania Malta Poland Slovakia Slovenia".replace(" ", "\n")
STATES = ["Georgia", "Ohio", "Texas", "Utah", "Iowa", "Maine", "Idaho", "Alaska", "Nevada", "Oregon"]


def by_year(name, figure):
    """2021 is in the opposite order, and 2023 has hardly begun."""
    return {2021: -figure, 2022: figure, 2023: 1 if name == "Nepal" else ""}


def wide():
    top = [["Data Source", "Made-up Indicators", ""], [], ["Last Updated Date", "2024-01-01", ""], []]
    heading = ["Country Name", "Country Code", "Indicator Name", "Indicator Code", 2021, 2022, 2023, ""]
    rows = ([name, "XXX", "Exports", "EX.1", *by_year(name, n).values(), ""] for name, n in INDICATOR)
    return text([*top, heading, *rows])


def databank(*series):
    heading = ["Series Name", "Series Code", "Country Name", *(f"{y} [YR{y}]" for y in (2021, 2022, 2023))]
    rows = [
        [measure, "EX.1", name, *(each or ".." for each in by_year(name, sign * n).values())]
        for measure, sign in zip(series, (1, -1), strict=False)
        for name, n in INDICATOR
    ]
    return text([heading, *rows, [""] * 6, ["Data from database: Made up"], ["Last Updated: 01/01/2024"]])


def long():
    rows = ([name, year, each] for name, n in INDICATOR for year, each in by_year(name, n).items() if each)
    return text([["Entity", "Year", "Exports"], *rows, *([name, 2099, 1] for name in NAMES)])


@pytest.mark.parametrize("contents", [wide(), databank("Exports"), long()], ids=["wide", "databank", "long"])
def test_an_indicator_table_gives_the_ten_of_its_latest_well_filled_year(file, contents):
    category, notes = read_top_ten(file(contents))
    assert (category.name, category.year, category.answers) == ("Exports", "2022", TEN)
    assert len(category.ranks) == len(NAMES)
    for said in (
        "Used 2022",
        "2023 has 1",
        "groups or totals: World, Euro area",
        "China would otherwise be in",
    ):
        assert said in " ".join(notes)
    assert read_top_ten(file(contents), column=2021)[0].answers[0] == "NPL"


def test_a_choice_of_figures_is_put_to_the_teacher(file):
    columns = text([[*HEADING, "Imports"], *([name, n, -n] for name, n in ROWS)])
    for contents in columns, databank("Exports", "Imports"):
        with pytest.raises(ListError, match="Which figures") as refusal:
            read_top_ten(file(contents))
        assert refusal.value.columns == ("Exports", "Imports")
        assert read_top_ten(file(contents), column="exports")[0].answers == TEN
        assert read_top_ten(file(contents), column="Imports", lowest=True)[0].answers == TEN
        with pytest.raises(ListError, match="No figures are headed “Area”") as refusal:
            read_top_ten(file(contents), column="Area")
        assert refusal.value.columns == ("Exports", "Imports")


def test_a_country_that_drops_out_for_want_of_a_figure_is_pointed_out(file):
    rows = [["Country", 2021, 2022], ["Mali", 9e9, ""], *([name, n, n] for name, n in ROWS)]
    notes = read_top_ten(file(text(rows)))[1]
    assert "No figure for Mali." in notes
    assert "With an earlier year’s figure, the ten would include Mali (2021)." in notes


def test_micronesia_is_the_region_in_a_table_of_regions(file):
    assert "FSM" in read_top_ten(file(table(["Micronesia", 1e9])))[0].answers
    assert read_top_ten(file(table(["Micronesia", 1e9], ["Polynesia", 1e9])))[0].answers == TEN


def test_congo_is_the_one_that_the_table_does_not_name_in_full(file):
    assert "COG" in read_top_ten(file(table(["Congo", 1e9], ["DR Congo", 1])))[0].answers
    with pytest.raises(ListError, match="Row 14: “Congo” could be more than one place"):
        read_top_ten(file(table(["Congo", 1e9])))


def test_unknown_names_are_all_reported_with_their_rows_and_nearest_matches(file):
    with pytest.raises(ListError) as refusal:
        read_top_ten(file(table(["Swtzrlnx", 1e9], ["Mdgscrx", 1], ["", 5000])))
    _, first, second, third = str(refusal.value).splitlines()
    assert first == "Row 14: “Swtzrlnx” is not a country that we know. The nearest is Switzerland."
    assert second.startswith("Row 15") and second.endswith("Madagascar.")
    assert third == "Row 16: The name is missing."


def test_an_unknown_name_on_the_first_row_is_not_taken_for_a_heading(file):
    with pytest.raises(ListError, match="Row 1: “Xanadoo”"):
        read_top_ten(file(text([["Xanadoo", 5000], *ROWS])))


def test_an_unknown_name_outside_the_ten_and_a_mended_typo_are_noted(file):
    notes = " ".join(read_top_ten(file(table(["Xanadoo", 1], ["Portugual", 2])))[1])
    assert "“Xanadoo” (row 14)" in notes
    assert "“Portugual” as Portugal" in notes


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (table(["Mali", 88.1]), r"France \(row \d+\) and Mali \(row 14\) tie for tenth"),
        (table(["Turkey", 5]), r"Türkiye: rows 13 \(“Türkiye”\) and 14 \(“Turkey”\)"),
        (text([HEADING, *ROWS[:9]]), "has 9 countries"),
        (EU_2004 + "\nItaly", "has 11 countries"),
        (EU_2004.replace("Malta", "Wales"), "Wales is part of the United Kingdom"),
        (EU_2004.replace("Malta", "Xanadoo"), "Row 7: “Xanadoo”"),
        (EU_2004.replace("Cyprus", "Cyprusxyz"), "Row 1.* “Cyprusxyz”.*The nearest is Cyprus"),
    ],
)
def test_a_list_that_does_not_give_a_clear_ten_is_refused(file, contents, cause):
    with pytest.raises(ListError, match=cause):
        read_top_ten(file(contents))


def test_rows_in_rising_order_get_a_hint(file):
    assert "lowest=True" in " ".join(read_top_ten(file(with_figures(FIGURES[::-1])))[1])
    assert "lowest=True" not in " ".join(read_top_ten(file(with_figures(FIGURES)))[1])


def test_a_first_row_that_could_be_headings_or_data_is_noted(file):
    notes = read_top_ten(file(text([["Grower", 2020], *ROWS])))[1]
    assert "Took “Grower” and 2020 as headings" in " ".join(notes)


@pytest.mark.parametrize("name", ["South African", "The States"])
def test_a_garbled_country_is_not_dropped_as_a_group(file, name):
    try:
        read_as_a_country = read_top_ten(file(table([name, 1e9])))[0].answers != TEN
    except ListError as refusal:
        assert name in str(refusal)
    else:
        assert read_as_a_country


def test_a_tie_inside_the_ten_shares_a_rank(file):
    ranks = read_top_ten(file(with_figures([45000, *FIGURES[1:]])))[0].ranks
    assert (ranks["JPN"], ranks["ESP"], ranks["TUR"]) == (1, 1, 3)


def test_ten_names_alone_are_unranked_on_the_smallest_map_that_shows_them(file):
    category, _ = read_top_ten(file(f"Joined in 2004\n{EU_2004}"))
    assert (category.name, category.ranked, category.map) == ("Joined in 2004", False, "europe")
    assert read_top_ten(file(EU_2004))[0].name == "Our list"
    assert read_top_ten(file(EU_2004.replace("Malta", "Peru")), title="Mine")[0].map == "world"


def test_ranks_alone_put_number_one_first(file):
    category, _ = read_top_ten(file(text([["Rank", "Country"], *reversed(list(enumerate(NAMES, 1)))])))
    assert (category.answers, category.ranked, category.figures) == (TEN, True, {})


def test_georgia_is_a_state_among_states(file):
    rows = [
        ["United States", 99],
        ["South", 70],
        ["District of Columbia", 60],
        *([name, 5] for name in STATES),
    ]
    category, _ = read_top_ten(file(text(rows)))
    assert category.map == "usa"
    assert "GA" in category.answers


def test_a_game_from_a_file_can_be_played_and_saved(file):
    game = geoplay.TopTen.from_file(file(table()))
    assert game.guess("Chile") == Wrong("CHL", 11)
    for name in NAMES[:10]:
        game.guess(name)
    assert game.phase == "won"
    assert codec.loads(Deal, codec.dumps(game.deal)) == game.deal


def test_notes_are_printed_in_a_notebook_and_not_in_a_script(file, capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "IPython", None)
    geoplay.TopTen.from_file(file(table()))
    assert capsys.readouterr().out == ""
    monkeypatch.setitem(sys.modules, "IPython", SimpleNamespace(get_ipython=object))
    game = geoplay.TopTen.from_file(file(table()))
    assert capsys.readouterr().out.splitlines() == list(game.notes) != []


def test_a_frame_of_the_atlas_makes_a_game():
    countries = geoplay.countries()
    largest = geoplay.top_ten_categories()["largest-countries"].answers
    assert geoplay.TopTen.from_frame(countries, "area_km2").category.answers == largest
    assert geoplay.TopTen.from_frame(countries.area_km2).category.answers == largest
    assert geoplay.TopTen.from_frame(countries.loc[list(TEN), ["name"]]).category.answers == TEN
    assert geoplay.TopTen.from_frame(geoplay.states().area_km2, lowest=True).category.answers[0] == "RI"
    with pytest.raises(ListError) as refusal:
        geoplay.TopTen.from_frame(countries)
    assert refusal.value.columns == ("area_km2", "population", "highest_point_m")


def test_a_frame_may_have_gaps():
    frame = pandas.DataFrame([*ROWS, ["Mali", None]], columns=["who", "score"]).convert_dtypes()
    game = geoplay.TopTen.from_frame(frame)
    assert game.category.answers == TEN
    assert "No figure for Mali." in game.notes
