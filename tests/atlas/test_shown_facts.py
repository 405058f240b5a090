"""Facts and nouns in the player's language."""

import re
from dataclasses import replace

import pytest

from geoplay.atlas.catalogue import catalogue
from geoplay.atlas.fact_messages import filled
from geoplay.atlas.features import noun_of
from geoplay.atlas.maps import load_map
from geoplay.atlas.nouns import shown_count, shown_noun, shown_plural
from geoplay.atlas.places import place
from geoplay.text import MADE_UP, count, plural, speaking
from geoplay.text.made_up import OPEN, made_up
from tests.text.throwaway import install
from translating.extraction import messages

UKRAINIAN = """
msgid "About {amount} people live in {name}."
msgstr "{name}: близько {amount} жителів."

msgid "{name} has land borders with {n} country: {places}."
msgid_plural "{name} has land borders with {n} countries: {places}."
msgstr[0] "{name} має {n} сусіда: {places}."
msgstr[1] "{name} має {n} сусіди: {places}."
msgstr[2] "{name} має {n} сусідів: {places}."

msgid "It is the deepest lake in the world."
msgstr "Це найглибше озеро у світі."
"""


@pytest.fixture(scope="module")
def places():
    return {code: each for name in catalogue() for code, each in load_map(name).places.items()}.values()


@pytest.mark.slow
def test_every_fact_is_a_template_that_gives_its_english_or_a_message_of_its_own(places):
    own = {found.text for found in messages() if "built/facts/" in found.file}
    for each in places:
        assert each.shown_facts == each.facts
        assert each.capital_note in {"", *own}
        with speaking(MADE_UP):
            for english, shown in zip(each.facts, each.shown_facts, strict=True):
                assert shown.startswith(OPEN)
                assert english not in own or shown == made_up(english)
        with speaking("uk"):  # A sentence that is in no catalogue would stay English.
            assert not set(each.shown_facts) & set(each.facts)


@pytest.mark.parametrize("language", ["ar", "es", "uk"])
def test_a_peak_brings_no_english_words_into_a_fact(language):
    shown = [*load_map("world").places.values(), *load_map("usa").places.values()]
    with speaking(language):
        assert [fact for each in shown for fact in each.shown_facts if re.search(" (the|on|in) ", fact)] == []


def test_a_fact_takes_the_languages_plurals_lists_and_numbers(tmp_path):
    with install(tmp_path, "uk", UKRAINIAN), speaking("uk"):
        name = {code: place(code).shown_in_sentence for code in ("SWE", "FIN", "NOR", "AGO")}
        assert f"{name['SWE']} має 2 сусіди: {name['FIN']} і {name['NOR']}." in place("SWE").shown_facts
        assert f"{name['AGO']}: близько 39 мільйонів жителів." in place("AGO").shown_facts
        assert place("lake-baikal").shown_facts[0] == "Це найглибше озеро у світі."
        assert "About 39 million people live in Angola." in place("AGO").facts


def test_a_notebooks_own_facts_are_not_replaced_by_those_of_the_same_code(tmp_path):
    france = replace(place("FRA"), facts=("We went there {twice}.",), capital_note="Ask Ms Dubois.")
    with install(tmp_path, "uk", UKRAINIAN), speaking("uk"):
        assert (france.shown_facts, france.shown_capital_note) == (france.facts, france.capital_note)


def test_a_fact_with_no_sentence_stops_the_build():
    for values in ({}, {"n": "2"}):
        with pytest.raises(KeyError, match="antarctic"):
            filled("antarctic", values)


def test_every_shipped_noun_is_translatable_and_keeps_its_english(places):
    for noun in {entry.noun for entry in catalogue().values()} | {"place"}:
        assert (shown_noun(noun), shown_plural(noun)) == (noun, plural(noun))
        assert [shown_count(n, noun) for n in (1, 1200)] == [count(n, noun) for n in (1, 1200)]
        with speaking(MADE_UP):
            assert {shown_noun(noun)[0], shown_plural(noun)[0], shown_count(2, noun)[0]} == {OPEN}
    with speaking(MADE_UP):
        assert {shown_noun(noun_of(each, "place"))[0] for each in places} == {OPEN}


def test_a_teachers_noun_gets_an_english_plural_only_in_english():
    assert shown_count(3, "ward") == "3 wards"
    with speaking(MADE_UP):
        assert (shown_plural("Bezirk"), shown_count(3, "Bezirk")) == ("Bezirk", "3 × Bezirk")
