"""What holds for any text, and for every shipped name."""

import subprocess
import sys
from string import ascii_lowercase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from geoplay.atlas.maps import MAP_NAMES, load_map
from geoplay.atlas.names import Ambiguous, Found, NotInPlay, Unknown, find, read, suggest
from geoplay.atlas.names.lexicon import lexicon
from geoplay.atlas.names.spelling import key_of
from geoplay.atlas.places import all_countries, all_states, place

seeded = settings(derandomize=True, max_examples=200, deadline=None, database=None)
PLACES = [*all_countries().values(), *all_states().values()]
WORDS = [*(each.name for each in PLACES), "Rep.", "of", "the", "(", ")", ",", "N.", "formerly", "Paris", "&"]


def home(each):
    return "usa" if each.kind == "state" else "world"


@seeded
@given(st.text() | st.lists(st.sampled_from(WORDS), max_size=5).map(" ".join), st.sampled_from(MAP_NAMES))
def test_any_text_gets_a_reading_that_find_agrees_with(text, among):
    reading, on_map = read(text, among), load_map(among).places
    match reading:
        case Ambiguous(places):
            assert len(set(places)) == len(places) > 1
        case NotInPlay(name, line):
            assert name in line
    expected = on_map.get(reading.place.code) if isinstance(reading, Found) else None
    assert find(text, among) == expected
    assert set(suggest(text, among)) <= {each.name for each in on_map.values()}


@seeded
@given(st.sampled_from(PLACES), st.data())
def test_punctuation_and_spaces_anywhere_in_a_name_change_nothing(each, data):
    gaps = st.sampled_from(["", "", "", " ", "-", ".", "'"])
    text = "".join(letter + data.draw(gaps) for letter in each.name.swapcase() if letter != " ")
    assert find(text, home(each)) == each


@seeded
@given(st.sampled_from([each for each in PLACES if len(key_of(each.name)) >= 9]), st.data())
def test_a_long_name_survives_any_one_slip(each, data):
    key = key_of(each.name)
    at, letter = data.draw(st.integers(1, len(key) - 2)), data.draw(st.sampled_from(ascii_lowercase))
    slips = [key[at + 1], letter + key[at + 1], letter + key[at : at + 2], key[at + 1] + key[at]]
    reading = read(key[:at] + data.draw(st.sampled_from(slips)) + key[at + 2 :], home(each))
    assert each in (reading.places if isinstance(reading, Ambiguous) else [reading.place])


@pytest.mark.slow
@pytest.mark.parametrize(
    "each", [each for each in PLACES if each.name.count(" ") == 1], ids=lambda each: each.code
)
def test_a_name_of_two_words_survives_a_stray_letter_at_either_end_of_a_word(each):
    name, space = each.name, each.name.index(" ")
    for at in (0, space, space + 1, len(name)):
        for letter in ascii_lowercase:
            text = name[:at] + letter + name[at:]
            reading = read(text, home(each))
            assert reading == Found(each) or each in reading.places, text


@pytest.mark.parametrize(
    "each",
    [each for each in PLACES if each.name.split()[0] in ("North", "South", "West")],
    ids=lambda each: each.code,
)
def test_a_compass_point_may_be_a_letter_after_the_name(each):
    point, rest = each.name.split(" ", 1)
    assert find(f"{rest}, {point[0]}.", home(each)) == each


@pytest.mark.parametrize("name", ["Korea", "Congo", "Dakota", "Carolina"])
def test_a_letter_at_the_end_of_a_shared_name_picks_neither_place(name):
    assert [letter for letter in ascii_lowercase if isinstance(read(name + letter), Found)] == []


@pytest.mark.parametrize("piece", ["x", "France ", "(", "漢字", "\ud800", "ﷺ"])
def test_very_long_text_is_nothing(piece):
    assert read(piece * 1_000_000) == Unknown()
    assert suggest(piece * 1_000_000) == ()


def test_every_shipped_name_reads_as_what_it_means():
    for key, meaning in lexicon().index.exact.items():
        reading = read(key)
        if meaning.startswith("~"):
            assert isinstance(reading, NotInPlay), key
        else:
            places = reading.places if isinstance(reading, Ambiguous) else [reading.place]
            assert set(places) <= set(map(place, meaning.split())), key


def test_reading_a_name_imports_nothing_heavy():
    script = "import sys, geoplay.atlas.names as n; n.read('Türkye'); n.suggest('fra'); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "rapidfuzz" in modules
    assert not {"numpy", "pandas", "babel"} & set(modules)
