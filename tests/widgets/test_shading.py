import re

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import geoplay
from geoplay import MapError, load_map
from geoplay.widgets import MapView
from geoplay.widgets.colouring import Choropleth
from geoplay.widgets.shading import shades

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

AFRICA = load_map("africa")


def legend(values, map=AFRICA, colours=(), breaks=()):
    return {
        shade.label: set(shade.codes)
        for shade in Choropleth.of(values, None, colours, breaks).on(map, warn=True)
    }


def sent(view):
    return view._pane._colouring.value


def fills(view):
    shapes = view.map.drawing.shapes
    rules = re.findall(r":is\((.*?)\)\{fill:(.*?)\}", sent(view))
    return {shapes[int(n)].code: fill for some, fill in rules for n in re.findall(r"\d+", some)}


@pytest.mark.parametrize("name", ["world", "africa", "europe"])
@pytest.mark.parametrize("column", ["population", "area_km2"])
def test_skewed_figures_fall_into_five_classes_of_a_like_size(name, column):
    map = load_map(name)
    classes = legend(geoplay.countries()[column], map)
    assert len(classes) == 5
    assert all(0.09 < len(codes) / len(map.codes) < 0.32 for codes in classes.values())
    figures = [re.sub(r"\D", "", number).strip("0") for number in re.findall(r"[\d,.]+", " ".join(classes))]
    assert max(len(digits) for digits in figures) <= 2


@given(st.lists(st.floats(-1e15, 1e15, allow_subnormal=False) | st.integers(-5, 5), min_size=1, max_size=60))
def test_every_figure_is_in_one_class_and_classes_rise(numbers):
    values = {str(n): number for n, number in enumerate(numbers)}
    classes = shades(values)
    assert sorted(code for shade in classes for code in shade.codes) == sorted(values)
    in_order = [value for shade in classes for value in sorted(values[code] for code in shade.codes)]
    assert in_order == sorted(numbers)
    assert len({shade.colour for shade in classes}) == len({shade.label for shade in classes}) == len(classes)


def test_a_value_on_a_break_is_in_the_class_above():
    classes = legend({"Egypt": 2.5e6, "TCD": 1000, "mali": -4}, breaks=[1000, 2.5e6])
    assert list(classes.items())[:3] == [
        ("Under 1,000", {"MLI"}),
        ("1,000 to 2.5 million", {"TCD"}),
        ("2.5 million or more", {"EGY"}),
    ]


def test_gains_and_losses_are_parted_at_zero():
    labels = list(legend(dict(zip(AFRICA.codes, range(-15, 99), strict=False))))
    assert any(label.endswith(" 0") for label in labels)


def test_a_few_values_are_each_a_class_and_years_have_no_comma():
    assert list(legend({"GHA": 1957, "KEN": 1963, "NGA": 1960})) == ["1957", "1960", "1963", "No data"]


@pytest.mark.parametrize("nothing", [None, float("nan"), pd.NA, pd.NaT, float("inf"), ""])
def test_a_missing_value_shows_as_such(nothing):
    assert legend({"EGY": 1, "TCD": nothing})["No data"] == set(AFRICA.codes) - {"EGY"}


def test_text_and_truths_are_categories():
    assert legend(geoplay.countries()["landlocked"]).keys() == {"Yes", "No"}
    sizes = pd.Series(pd.Categorical(["low", "high"], ["low", "high"], ordered=True), ["EGY", "TCD"])
    assert list(legend(sizes)) == ["low", "high", "No data"]
    many = legend({code: code[0] for code in AFRICA.codes})
    assert (len(many), list(many)[-1], set().union(*many.values())) == (12, "Other", set(AFRICA.codes))


def test_a_name_of_no_place_is_warned_of_and_a_place_elsewhere_is_not():
    with pytest.warns(UserWarning, match="naming no one place: “Qqqq”.$") as caught:
        MapView(AFRICA).shade({"Ivory Coast": 1, "France": 2, "FRA": 2, "Greenland": 3, "Qqqq": 4})
    assert caught[0].filename == __file__


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda view: view.shade(pd.Series([1, 2])), MapError, "Index the values by code or name"),
        (lambda view: view.shade(geoplay.countries()), TypeError, "one column"),
        (lambda view: view.shade([1, 2]), TypeError, "dict or a Series"),
        (lambda view: view.shade({"EGY": 1, "Egypt": 2}), ValueError, "Egypt is given twice"),
        (lambda view: view.shade({"EGY": 1, "TCD": "n/a"}), ValueError, "'n/a' is not a number"),
        (lambda view: view.shade({"EGY": 1}, breaks=[2, 1]), ValueError, "breaks"),
        (lambda view: view.shade({"EGY": 1}, colours="viridis"), ValueError, "colours is a list"),
        (lambda view: view.shade({"EGY": 1}, breaks=[1, 2], colours=["red", "tan"]), ValueError, "3 classes"),
        (lambda view: view.colour({"FRA": "gold"}), MapError, "No place on the map “Africa”"),
        (lambda view: view.colour({"EGY": "golden"}), ValueError, "'golden' is not a colour"),
        (lambda view: view.colour({"EGY": "rgb(1,2,3)}</style>"}), ValueError, "not a colour"),
        (lambda view: view.colour({"EGY": "url(x)"}), ValueError, "not a colour"),
    ],
)
def test_bad_values_say_why_and_leave_the_map_as_it_was(call, error, cause):
    view = MapView(AFRICA).colour({"MLI": "tan"})
    with pytest.raises(error, match=cause):
        call(view)
    assert fills(view) == fills(view.shade(None)) == {"MLI": "tan"}


def test_colours_replace_the_last_and_lie_over_the_shading():
    view = MapView(AFRICA).shade({"EGY": 1, "TCD": 2}, colours=["pink", "purple"])
    view.colour({"TCD": "tan"}).colour({"Egypt": "#ffd700", "TCD": None})
    assert (fills(view)["EGY"], fills(view)["TCD"]) == ("#ffd700", "purple")
    assert sent(view.clear()) == ""


def test_a_title_and_a_category_stay_text():
    view = MapView(AFRICA).shade(pd.Series({"EGY": "<i>"}, name="<script>"))
    assert "&lt;script&gt;" in sent(view) and "&lt;i&gt;" in sent(view)


def test_the_page_learns_neither_names_nor_the_order_in_which_they_were_given():
    colours = {"EGY": "gold", "Chad": "tan", "ZAF": "gold"}
    view = MapView(AFRICA)
    first = sent(view.colour(colours))
    assert sent(view.colour(dict(reversed(colours.items())))) == first
    assert not re.search("|".join(colours), first)
