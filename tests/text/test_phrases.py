import pickle

import pytest

from geoplay import GeoGrab, load_map
from geoplay.engine.captions import shown_caption
from geoplay.text import current_language, speaking
from geoplay.text.phrases import from_column, phrase, shown, to_column


@phrase("test.greeting")
def greeting(name, number):
    return f"{current_language()}({name}, {number})"


def test_a_phrase_equals_its_english_and_is_shown_in_the_readers_language():
    with speaking("de"):
        said = greeting(greeting("Ana", 1), 2)
    assert said == "en(en(Ana, 1), 2)"
    with speaking("uk"):
        for copy in (said, from_column(to_column(said)), pickle.loads(pickle.dumps(said))):
            assert shown(copy) == "uk(uk(Ana, 1), 2)"


@pytest.mark.parametrize("text", ["", "2 of 3", '["test.greeting", "Ana", 1]', '["', "{n}"])
def test_plain_text_comes_back_as_it_was(text):
    assert shown_caption(to_column(text)) == text


@pytest.mark.parametrize("stored", ['["gone", 1]', '["test.greeting"]', '["map", "atlantis"]', '["map"'])
def test_a_caption_that_cannot_be_worded_is_left_out(stored):
    assert shown_caption(stored) == ""


def test_a_caption_holds_a_shipped_maps_id_and_a_teachers_own_title():
    own = load_map("africa").only(["Kenya", "Uganda"], title="Week 3")
    assert to_column(GeoGrab(own).caption) == '["geograb.progress", "Week 3", 0, 2]'
    assert to_column(GeoGrab("south-america").caption).startswith(
        '["geograb.progress", ["map", "south-america"]'
    )
