import pandas as pd
import pytest

import geoplay
from geoplay.importing.lists import ListError, read_bingo
from geoplay.modes.bingo.dealing import Deal
from geoplay.store import codec

COLUMNS = 'Alps,Nile\nFrance,Egypt\nItaly,"Congo, Dem. Rep."\nAustria,\n'
ROWS = "Alps;France\nNile;Egypt\nAlps;Italy\nAlps;Austria\nNile;Congo, Dem. Rep.\n"
GRID = "Country;Alps;Nile\nFrance;x;\nItaly;✓;no\nAustria;1;0\nEgypt;;TRUE\nDRC;;yes\nPeru;;\n"
LAYOUTS = {
    "columns": COLUMNS,
    "columns with a title and a footnote": f"Week 3\n\n{COLUMNS}\nSource: an atlas\n",
    "columns and one of notes": "Alps,Nile,Notes\nFrance,Egypt,\nItaly,DRC,checked\nAustria,,\n",
    "rows that spell a category loosely": ROWS.replace("Alps;Italy", "ａlps.;Italy"),
    "rows": "Category;Country\n" + ROWS,
    "rows with no header": ROWS,
    "rows, country first": "Country,Feature\nFrance,Alps\nItaly,alps\nAustria,Alps\nEgypt,Nile\nDRC,Nile\n",
    "rows with merged cells": "Category,Country\nAlps,France\n,Italy\n,Austria\nNile,Egypt\n,DRC\n",
    "a row each": "Alps,France,Italy,Austria\nNile,Egypt,DRC\n",
    "a list in a cell": 'Category,Countries\nAlps,"France, Italy, Austria"\nNile,Egypt; DRC\n',
    "grid": GRID,
    "grid, countries across": ",France,Italy,Austria,Egypt,DRC\nAlps,x,x,x,,\nNile,,,,x,x\n",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_categories_read_the_same_in_every_layout(file, layout):
    categories, _ = read_bingo(file(LAYOUTS[layout]))
    members = {each.name: each.members for each in categories}
    assert members == {"Alps": {"FRA", "ITA", "AUT"}, "Nile": {"EGY", "COD"}}


def test_one_column_is_one_category(file):
    (category,), _ = read_bingo(file("Alps\nFrance\nItaly\n"))
    assert (category.name, category.members) == ("Alps", {"FRA", "ITA"})


@pytest.mark.parametrize("contents", [COLUMNS + "Monaco?\n", GRID + "Monaco;?\n"])
def test_a_question_mark_makes_a_country_arguable(file, contents):
    alps = read_bingo(file(contents))[0][0]
    assert alps.arguable == {"MCO"}
    assert "MCO" not in alps.members
    assert alps.reasons["NLD"] == "The Netherlands is not on the list for “Alps”."


def test_territories_and_duplicates_are_noted(file):
    notes = read_bingo(file(COLUMNS + "Greenland,Egypt\n"))[1]
    assert "Left out as no country of the game: Greenland." in notes
    assert "Listed more than once under “Nile”: Egypt." in notes


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (COLUMNS + "Swtzrlnx,\n,Xanadoo\n", "(?s)Row 5: “Swtzrlnx”.*Switzerland.*Row 6: “Xanadoo”"),
        (COLUMNS.replace("Nile", "Nile,Andes"), "No country fits “Andes”"),
        (COLUMNS.replace("Nile", "Alps"), "same name: “Alps”"),
        (COLUMNS.replace("Nile", "N" * 61), "60 characters"),
        (COLUMNS.removeprefix("Alps,Nile\n"), "Row 1 should name the categories"),
        (GRID + "Chad;perhaps\n", "Row 8: “perhaps”"),
        ("".join(f"Group {n},France\n" for n in range(17)), "17 categories"),
        ("a,b\nc,d\n", "No countries"),
    ],
)
def test_bad_categories_are_refused_with_the_cause(file, contents, cause):
    with pytest.raises(ListError, match=cause):
        read_bingo(file(contents))


@pytest.mark.parametrize("seed", range(10))
def test_own_categories_are_always_on_a_board_that_can_be_won(file, seed):
    game = geoplay.Bingo.from_file(file(COLUMNS), seed)
    names = {square.name for square in game.squares}
    assert len(names) == 16
    assert {"Alps", "Nile"} <= names
    assert game.deal == geoplay.Bingo.from_file(file(COLUMNS), seed).deal
    assert codec.loads(Deal, codec.dumps(game.deal_to_keep)) == game.deal_to_keep
    way = game.deal.winning_way
    while not game.over:
        game.place(way.index(game.country)) if game.country in way else game.skip()
    assert game.phase == "won"


def test_a_shipped_category_whose_countries_are_all_needed_stays_off_the_board(file):
    rows = "".join(f"Only {code},{code}\n" for code in sorted(geoplay.bingo_categories()["equator"].members))
    categories, _ = read_bingo(file(rows))
    for seed in range(20):
        assert "equator" not in {square.id for square in geoplay.Bingo(seed, categories).squares}


def test_a_board_that_cannot_be_won_is_refused_with_the_categories_to_blame(file):
    with pytest.raises(ListError, match="“Paris” and “Seine” can draw on only France"):
        geoplay.Bingo.from_file(file("Paris,Nile,Seine\nFrance,Egypt,France\n"))


ALPS, NILE = ["France", "Italy", "Austria"], ["Egypt", "DRC"]
PAIRS = [("Alps", name) for name in ALPS] + [("Nile", name) for name in NILE]
TICKS = {"Alps": [True] * 3 + [False] * 2, "Nile": [0, 0, None, 1, 1]}
FRAMES = {
    "columns": pd.DataFrame({"Alps": pd.Series(ALPS), "Nile": pd.Series(NILE)}),
    "rows": pd.DataFrame(PAIRS, columns=["category", "country"]),
    "rows with no headings": pd.DataFrame(PAIRS),
    "a row each": pd.DataFrame([ALPS, [*NILE, None]], index=["Alps", "Nile"]),
    "a series of lists": pd.Series({"Alps": ALPS, "Nile": NILE}),
    "lists in cells": pd.DataFrame({"category": ["Alps", "Nile"], "countries": [ALPS, NILE]}),
    "ticks": pd.DataFrame({"name": ALPS + NILE, **TICKS}),
    "ticks by code": pd.DataFrame(TICKS, index=["FRA", "ITA", "AUT", "EGY", "COD"]),
}


@pytest.mark.parametrize("layout", FRAMES)
def test_a_frame_is_read_as_a_file_is(layout):
    game = geoplay.Bingo.from_frame(FRAMES[layout], lives=5, seconds=12)
    members = {each.name: each.members for each in game.own_categories}
    assert members == {"Alps": {"FRA", "ITA", "AUT"}, "Nile": {"EGY", "COD"}}
    assert (game.lives, game.seconds) == (5, 12) and game.notes


def test_a_test_on_the_table_of_countries_is_a_category():
    countries = geoplay.countries()
    huge = (countries.area_km2 > 5e6).rename("Huge")
    (category,) = geoplay.Bingo.from_frame(huge).own_categories
    assert (category.name, category.members) == ("Huge", set(countries.index[huge]))


@pytest.mark.parametrize(
    ("given", "cause"),
    [(pd.DataFrame(), "No countries"), (pd.DataFrame({"a": [1, 2]}), "No countries"), ("a.csv", "not a str")],
)
def test_what_is_no_table_of_countries_is_refused(given, cause):
    with pytest.raises(ListError, match=cause):
        geoplay.Bingo.from_frame(given)
