import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import geoplay
from geoplay.modes.geograb.start import GeoGrabStart
from geoplay.text import count, roughly
from geoplay.widgets.stage import patch
from tests.app.kernel_page import KernelPage

lines = st.lists(st.sampled_from("abcde"))


@settings(derandomize=True, max_examples=200)
@given(lines, lines)
def test_a_patch_rebuilds_the_new_lines_and_repeats_no_old_one(old, new):
    pieces = patch(old, new)
    assert [x for p in pieces for x in (old[p[0] : p[1]] if isinstance(p, list) else [p])] == new
    assert not any(piece in old for piece in pieces)


@pytest.mark.parametrize(
    "message",
    [None, [], "start", {}, {"act": 1}, {"act": "start", "form": []}, {"act": "start", "form": {"map": 3}},
     {"act": "start", "step": "1"}, {"act": "answer", "value": ["Spain"]}, {"act": "__class__"}],
)  # fmt: skip
def test_a_malformed_message_changes_nothing(message):
    page = KernelPage("geograb")
    before = page.html
    page.say(message)
    assert page.html == before


def test_a_fault_shows_a_kind_line_and_no_traceback(monkeypatch, caplog):
    page = KernelPage("geograb")
    monkeypatch.setattr(GeoGrabStart, "on_start", lambda *_: 1 / 0)
    page.say({"act": "start"})
    assert "Oops" in page.text
    assert "ZeroDivisionError" not in page.html
    assert "ZeroDivisionError" in caplog.text


def test_an_unknown_mode_is_refused_with_the_choices():
    with pytest.raises(ValueError, match=r"no mode called 'chess'.*geograb"):
        geoplay.play("chess")


def test_counts_and_populations_read_as_people_say_them():
    assert [count(1, "country"), count(2, "country"), count(1200, "state")] == [
        "1 country",
        "2 countries",
        "1,200 states",
    ]
    assert [roughly(n) for n in (882, 85_370, 999_700, 38_746_310, 1_416_043_270)] == [
        "882",
        "85,400",
        "1 million",
        "38.7 million",
        "1.42 billion",
    ]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"computers": {"green": "hard"}}, "The seats are: red, blue"),
        ({"computers": {"blue": "expert"}}, "easy, medium, hard"),
        ({"pace": 0}, "above 0"),
    ],
)
def test_a_bad_option_is_refused_with_the_choices(options, message):
    with pytest.raises(ValueError, match=message):
        geoplay.play(geoplay.GeoGrab("europe"), **options)
