"""The built files say what the tables say. If one of these fails, run `python -m data.names`."""

from data.tabular import rows
from geoplay.atlas.names import Ambiguous, Found, NotInPlay, Unknown, read
from geoplay.atlas.places import place


def test_every_alias_is_its_place():
    assert [row for row in rows("names/aliases") if read(row["name"]) != Found(place(row["code"]))] == []


def test_every_ambiguous_name_offers_its_places():
    for row in rows("names/ambiguous"):
        reading = read(row["name"])
        assert isinstance(reading, Ambiguous), row
        assert {each.code for each in reading.places} == set(row["codes"].split())


def test_every_place_not_in_play_gives_its_line_under_each_of_its_names():
    for row in rows("names/others"):
        for name in filter(None, (row["name"], *row["also"].split("|"))):
            assert read(name) == NotInPlay(row["name"], row["line"]), name


def test_every_ordinary_word_is_nothing():
    assert [row["word"] for row in rows("names/ordinary") if read(row["word"]) != Unknown()] == []
