"""The page where a teacher uploads maps and lists."""

import ast
import re
from pathlib import Path

import pytest

import geoplay
from geoplay.app.teacher.wording import for_the_dashboard
from geoplay.importing.lists.messages import choose_with
from tests.app.kernel_page import KernelPage
from tests.app.test_teacher import squares
from tests.importing.lists.samples import FIGURES, HEADING, ROWS, TEN, table, text, with_figures, workbook

BOTH_WAYS = [[*HEADING, "Imports"], *([name, -n, n] for name, n in ROWS)]


def titles(page):
    return [item.title for item in page.app.session.library.items()]


def only_list(page):
    (item,) = page.app.session.library.items()
    return page.app.session.library.top_ten(item.id)


def test_the_teacher_picks_the_sheet_and_then_its_column():
    page = KernelPage("teacher-shelf")
    page.upload("top_ten", {"trade.xlsx": workbook(("Old", [HEADING, *ROWS]), ("New", BOTH_WAYS))})
    assert "Which sheet has the list? Choose one below. Use Old Use New" in page.text
    page.do("column", 1)
    assert "Use Exports Use Imports" in page.text
    page.do("column", 1)
    assert "Read the sheet “New”" in page.text
    assert (only_list(page).name, only_list(page).answers) == ("Imports", TEN)


def test_the_file_choosers_offer_every_kind_that_is_read():
    accepted = re.findall(r'accept="([^"]*)"', KernelPage("teacher-shelf").html)
    maps, *lists = (set(each.split(",")) for each in accepted)
    assert {".kml", ".kmz"} <= maps
    assert [{".tsv", ".zip", ".gz"} <= each for each in lists] == [True, True]


def test_many_options_come_as_a_menu():
    page = KernelPage("teacher-shelf")
    rows = [["Country", *(f"Crop {at}" for at in range(20))], *([name, *[n] * 20] for name, n in ROWS)]
    page.upload("top_ten", {"crops.csv": text(rows).encode()})
    assert '<option value="17">Crop 17</option>' in page.html
    page.do("column", option="17")
    assert only_list(page).name == "Crop 17"


@pytest.mark.slow
def test_advice_names_the_pages_own_controls():
    page = KernelPage("teacher-shelf")
    page.upload("top_ten", {"a.csv": with_figures(FIGURES[::-1]).encode()})
    assert "switch on “The lowest ten”" in page.text
    page.upload("top_ten", {"a.csv": with_figures([9, 8, "1.234", *range(20, 29)]).encode()})
    assert "set “Numbers look like”" in page.text
    page.upload("map", {"a.geojson": squares(one=["Ash", "Birch", "Cedar"], two=["Oak", "Pine", "Yew"])})
    assert "Choose one: one (“Ash”)" in page.text


def test_no_message_of_the_readers_reaches_the_page_with_a_python_argument():
    importing = Path(geoplay.__file__).parent / "importing"
    trees = [ast.parse(file.read_text("utf-8")) for file in importing.glob("*/*.py")]
    texts = [node.value for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Constant)]
    argument = re.compile(r" (name|layer|crs|column|sheet|lowest|decimal|title|noun)=")
    # A constant that ends in a colon is the start of an f-string, which goes on with the options.
    advice = [
        re.sub(": $", ": A.", each) for each in texts if isinstance(each, str) and argument.search(each)
    ]
    advice += [choose_with("column", "A"), choose_with("sheet", "A")]
    assert len(advice) > 5
    assert [each for each in map(for_the_dashboard, advice) if argument.search(each)] == []


def test_two_untitled_maps_of_one_day_get_different_titles_and_one_made_twice_is_one():
    page = KernelPage("teacher-shelf")
    for places in ["Kenya, Uganda", "Mali, Chad"] * 2:
        page.say({"act": "narrow", "today": "2027-03-08", "form": {"map": "africa", "places": places}})
    assert titles(page) == ["Africa, 8 March", "Africa, 8 March (2)"]


@pytest.mark.slow
def test_uploads_that_would_share_a_title_are_told_apart():
    page = KernelPage("teacher-shelf")
    for name, figure in [("Mali", 1), ("Chad", 2)] * 2:
        page.upload("top_ten", {"a.csv": table([name, figure]).encode()})
        page.upload("bingo", {"b.csv": f"Sahel\n{name}".encode()})
        page.upload("map", {"c.geojson": squares(name=["Ash", "Birch", name])})
    assert titles(page) == ["b", "b (2)", "C", "C (2)", "Exports", "Exports (2)"]
