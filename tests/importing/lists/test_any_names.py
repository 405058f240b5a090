import pandas as pd
import pytest

from geoplay.atlas.top_ten_categories import entrant
from geoplay.importing.lists import ListError, read_top_ten, top_ten_from_frame

RIVERS = ["Nile", "Congo", "Niger", "Zambezi", "Orange", "Limpopo", "Senegal", "Volta", "Okavango", "Gambia"]
COUNTRIES = ["Peru", "Chile", "Kenya", "Spain", "Italy", "Japan", "India", "Egypt", "Cuba", "Nepal"]
CITIES = """City,Country,People
Tokyo,Japan,37
Delhi,India,33
Shanghai,China,29
Dhaka,Bangladesh,24
São Paulo,Brazil,23
Cairo,Egypt,22.5
Mexico City,Mexico,22.2
Beijing,China,21.8
Mumbai (Bombay),India,21.3
Osaka,Japan,19
Karachi,Pakistan,17
Total,,270
"""


def names(category):
    return [entrant(code).name for code in category.answers]


@pytest.mark.parametrize("top", [[], ["River"], ["Name"], ["Rivers of Africa"], ["Week 3", "Rivers"]])
def test_ten_rivers_are_a_list_of_any_names_though_some_share_a_countrys(file, top):
    category, notes = read_top_ten(file("\n".join([*top, *RIVERS])))
    assert (names(category), category.map, category.ranked) == (RIVERS, "", False)
    assert "a list of any names" in notes[0]


def test_cities_are_ranked_by_their_figures_and_the_countries_beside_them_are_passed_over(file):
    category, _ = read_top_ten(file(CITIES))
    assert names(category) == [line.split(",")[0] for line in CITIES.splitlines()[1:11]]
    assert [entrant(code).name for code, rank in category.ranks.items() if rank == 11] == ["Karachi"]
    assert category.name == "Cities: People"
    assert category.rule == "The ten cities on the list with the highest figures for “People”."


def test_a_frame_may_list_any_names():
    category, _ = top_ten_from_frame(pd.DataFrame({"River": RIVERS, "km": range(100, 1100, 100)}))
    assert names(category) == RIVERS[::-1]


def test_a_heading_tells_rivers_from_the_states_that_share_their_names(file):
    rivers = [
        *("Missouri", "Mississippi", "Yukon", "Colorado", "Arkansas"),
        *("Iowa", "Ohio", "Tennessee", "Snake", "Kansas"),
    ]
    assert names(read_top_ten(file("\n".join(["River", *rivers])))[0]) == rivers


@pytest.mark.parametrize("top", [[], ["Country"], ["Our trip"]])
@pytest.mark.parametrize("spoilt", [["Nxpxl"], ["Nxpxl", "Kxbx", "Ejxpxt"]])
@pytest.mark.parametrize("row", ["{0}", "{0},{1}", "Town {0}ia,{0},{1}"])
def test_a_list_of_countries_with_a_misspelt_name_is_still_told_so(file, top, spoilt, row):
    rows = [row.format(name, 50 - at) for at, name in enumerate([*COUNTRIES[: -len(spoilt)], *spoilt])]
    with pytest.raises(ListError, match="“Nxpxl” is not a country"):
        read_top_ten(file("\n".join([*top, *rows])))


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (["River", *RIVERS[:9]], "the list has 9 names"),
        ([*RIVERS, "Shebelle", "Kasai"], "exactly ten"),
        ([*RIVERS[:9], "the NILE"], "listed more than once"),
        ([*RIVERS[:9], "Very long " * 9], "too long for a name"),
    ],
)
def test_a_list_of_any_names_that_cannot_be_played_says_why(file, rows, cause):
    with pytest.raises(ListError, match=cause):
        read_top_ten(file("\n".join(rows)))
