"""The readers speak the teacher's language, and store none of it."""

import ast
import re
from pathlib import Path

import pytest

import geoplay
from geoplay.atlas.maps import Map, MapError
from geoplay.atlas.own_rules import own_rule, recognised_rule
from geoplay.importing.lists import ListError, read_top_ten
from geoplay.importing.maps.notes import shown_note
from geoplay.text import MADE_UP, speaking
from geoplay.text.made_up import CLOSE, OPEN, made_up
from geoplay.text.phrases import shown
from tests.app.kernel_page import KernelPage
from tests.app.test_teacher import squares
from tests.importing.lists.samples import FIGURES, HEADING, ROWS, text, with_figures

#: How the sentences begin that only someone who writes Python can meet.
FOR_A_PROGRAMMER = (
    "A value is of the wrong",
    "Choose one with",
    "Give a pandas",
    "Give the right one as",
    "If that should be number 1, set",
    "The decimal mark is",
    "There is no file called",
    "There is no sheet called",
    "This is not a GeoDataFrame",
    "Write the figures without thousands marks, or say",
    "” is no coordinate system",
    ". Check the name and the folder",
    ": the file is not a workbook",
)


def unmarked(node):
    """The texts that are no docstring and no argument of a message."""
    is_message = isinstance(node, ast.Call) and getattr(node.func, "id", "") in (
        "tr",
        "trn",
        "trc",
        "translatable",
    )
    if isinstance(node, ast.Constant):
        yield str(node.value).strip()
    elif not is_message and not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
        for child in ast.iter_child_nodes(node):
            yield from unmarked(child)


def test_every_sentence_of_the_readers_is_a_message_or_for_a_programmer():
    importing = Path(geoplay.__file__).parent / "importing"
    files = [*importing.glob("lists/*.py"), *importing.glob("maps/*.py")]
    texts = [each for file in files for each in unmarked(ast.parse(file.read_text("utf-8")))]
    sentences = [each for each in texts if re.search(r"[A-Za-z]+( [a-z]+){3}", each)]
    assert len(sentences) > 5
    assert [each for each in sentences if not each.startswith(FOR_A_PROGRAMMER)] == []


@pytest.mark.slow
def test_the_worker_speaks_the_teachers_language_and_makes_the_same_map(tmp_path):
    path, steps = tmp_path / "wards.geojson", []
    path.write_bytes(squares(name=["Ash", "Birch", "", "Cedar"]))
    with speaking(MADE_UP):
        made = Map.from_file(path, progress=lambda step, done: steps.append(step))
        with pytest.raises(MapError, match=OPEN):
            Map.from_file(path, "ward")
    assert {step[0] for step in steps} == {OPEN}
    assert {shown_note(note)[0] for note in made.notes} == {OPEN}
    assert made.to_json() == Map.from_file(path).to_json()


def test_a_list_is_the_same_in_any_language_and_its_rule_is_worded_for_the_reader(tmp_path):
    path = tmp_path / "trade.csv"
    path.write_text(text([HEADING, *ROWS]), "utf-8")
    with speaking(MADE_UP):
        category, notes = read_top_ten(path)
        assert shown(category.rule).startswith(made_up("The ten on the list with the highest figures."))
    assert {note[0] for note in notes} == {OPEN}
    assert category == read_top_ten(path)[0]


def test_an_unknown_name_is_refused_in_the_language_of_each_reading(tmp_path):
    path = tmp_path / "trade.csv"
    path.write_text(text([HEADING, ["Frobnia", 10**9], *ROWS]), "utf-8")
    with speaking(MADE_UP), pytest.raises(ListError, match=OPEN):
        read_top_ten(path)
    with pytest.raises(ListError, match="Row 2: “Frobnia” is not a country that we know"):
        read_top_ten(path)


@pytest.mark.parametrize(
    "values",
    [
        ("rivers", "any", "", ""),
        ("states", "first", "", ""),
        ("names", "lowest", "", ""),
        ("countries", "highest", "", "2020-2022"),
        ("countries", "highest", "Rain in “mm”", "2020"),
    ],
)
def test_a_rule_that_was_stored_in_english_is_recognised(values):
    assert recognised_rule("".join(own_rule(*values))).values == values
    assert recognised_rule("Ten on the list.") == "Ten on the list."


def test_the_dashboards_advice_is_translated_and_names_no_argument():
    page = KernelPage("teacher-shelf", language=MADE_UP)
    for figures in FIGURES[::-1], [9, 8, "1.234", *range(20, 29)]:
        page.upload("top_ten", {"a.csv": with_figures(figures).encode()})
        assert "=" not in page.text
        assert page.text.count(OPEN) == page.text.count(CLOSE) > 0
    assert made_up("Write the figures without thousands marks,").rstrip(CLOSE) in page.text
