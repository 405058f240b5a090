"""Names in the player's language. The examples are model-labelled."""

import subprocess
import sys

import pytest

from geoplay.atlas.languages import name_languages
from geoplay.atlas.names import Ambiguous, Found, find, read, suggest
from geoplay.atlas.names.spelling import words_of
from geoplay.atlas.names.vocabulary import vocabulary
from geoplay.atlas.places import all_countries, all_states
from geoplay.atlas.translated import translated
from geoplay.text import speaking

OTHERS = [language for language in name_languages() if language != "en"]


def code_of(text, language, among="world"):
    found = find(text, among, language=language)
    return found and found.code


@pytest.mark.parametrize("language", OTHERS)
def test_every_name_that_is_shown_is_read_and_so_is_the_english(language):
    with speaking(language):
        for among, places in (("world", all_countries()), ("usa", all_states())):
            unread = [
                text
                for place in places.values()
                for text in (place.shown, place.name)
                if find(text, among) != place
            ]
            assert unread == []


@pytest.mark.parametrize(
    ("language", "text", "code"),
    [
        ("ru", "США", "USA"),
        ("zh-Hans", "韩国", "KOR"),
        ("zh-Hant", "韩国", "KOR"),
        ("zh-TW", "祕魯", "PER"),
        ("cs", "Slovinsko", "SVN"),
        ("cs", "Slovensko", "SVK"),
        ("sv", "Nya Zeeland", "NZL"),
        ("pl", "Wegry", "HUN"),
        ("tr", "IRLANDA", "IRL"),
        ("ja", "どいつ", "DEU"),
        ("ar", "الأردن", "JOR"),
        ("ar", "اردن", "JOR"),
        ("ar", "المانيا", "DEU"),
        ("hi", "माली", "MLI"),
        ("uk", "Німечина", "DEU"),
        ("ru", "Французская Республика", "FRA"),
        ("hu", "Szudáni Köztársaság", "SDN"),
        ("hu", "Dél-szudáni Köztársaság", "SSD"),
        ("cs", "Česká republka", "CZE"),
        ("hu", "Német Szövetségi Köztársaság", "DEU"),
        ("hu", "Irán, Iszlám Köztársaság", "IRN"),
        ("it", "Repubblica dell'India", "IND"),
        ("sv", "Republik Südafrika", "ZAF"),
        ("sv", "Königreich Schweden", "SWE"),
        ("id", "République du Surinam", "SUR"),
        ("ur", "جمهورية ليبيريا", "LBR"),
        ("vi", "Xê-nê-gan", "SEN"),
        ("vi", "xay sen", "SYC"),
        ("vi", "Miến Điện", "MMR"),
        ("vi", "Cộng hòa Chi-lê", "CHL"),
        ("vi", "Nước Cộng hoà Ý", "ITA"),
        ("he", "הרפובליקה הפורטוגזית", "PRT"),
        ("fr", "Macédoine", "MKD"),
        ("hi", "नॉर्थ मैसेडोनिया", "MKD"),
        ("hi", "सोलोमन आइलैंड्स", "SLB"),
        ("ko", "타일랜드", "THA"),
    ],
)
def test_everyday_forms_and_each_scripts_own_rules(language, text, code):
    assert code_of(text, language) == code


@pytest.mark.parametrize("language", OTHERS)
def test_no_word_for_a_form_of_state_swallows_a_name(language):
    """Czech "svaz*", a union, would take all of Svazijsko. A few names are just such words: Island, Ý."""
    names, wording = translated(language), vocabulary(language).index.wording
    listed = [*((code, names.places[code]) for code in all_countries()), *names.rarer.items()]
    swallowed = {code for code, texts in listed for text in texts if not wording.phrase(words_of(text)).core}
    assert swallowed <= {"ARE", "DZA", "GBR", "ISL", "ITA", "USA"}


def test_a_vowel_sign_in_hindi_makes_another_word():
    assert [code_of(text, "hi") for text in ("चीन", "चना", "मूली")] == ["CHN", None, None]


@pytest.mark.parametrize(
    ("language", "text", "code"),
    [
        ("hi", "फीजी", "FJI"),
        ("hi", "इरान", "IRN"),
        ("bn", "টোংগা", "TON"),
        ("ja", "ケニヤ", "KEN"),
        ("ar", "سيشيل", "SYC"),
        ("ar", "جامبيا", "GMB"),
        ("he", "סנגאל", "SEN"),
        ("ar", "قطار", None),
        ("ar", "سيارة", None),
        ("hi", "गाना", None),
        ("hi", "मैली", None),
    ],
)
def test_a_name_spelt_another_way_by_ear_is_read_and_another_word_is_not(language, text, code):
    assert code_of(text, language) == code


@pytest.mark.parametrize(
    ("language", "text", "code"),
    [
        ("ur", "جمهورية غانا", "GHA"),
        ("ur", "زیمباوه", "ZWE"),
        ("vi", "Republik Dominika", "DOM"),
        ("de", "Turkmeense Republiek", "TKM"),
        ("sv", "Repubblica sudafricana", "ZAF"),
    ],
)
def test_a_name_in_a_language_that_is_not_chosen_is_its_own_country_or_none(language, text, code):
    assert code_of(text, language) in (code, None)


def test_the_word_for_republic_allows_no_more_slips_in_the_name():
    assert [code_of(text, "cs") for text in ("Hezká republika", "Čeaká republika")] == [None, "CZE"]


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "de", "pl"])
def test_no_name_of_another_language_is_read_as_a_wrong_country(language):
    names = set()
    for other in OTHERS:
        with speaking(other):
            names |= {(place.shown, code) for code, place in all_countries().items()}
    meant = {text: {code for name, code in names if name == text} for text, _ in names}
    with speaking(language):
        found = {text: reading.place for text in meant if isinstance(reading := read(text), Found)}
    wrong = {
        text for text, place in found.items() if place.kind == "country" and place.code not in meant[text]
    }
    assert wrong == set()


def test_two_chinese_characters_get_suggestions_and_a_shared_name_a_question():
    with speaking("zh-Hans"):
        assert "巴西" in suggest("巴西")
        assert set(suggest("巴基")) == {"巴基斯坦"}
        assert isinstance(read("刚果"), Ambiguous)


def test_capitals_states_regions_and_features_are_read():
    assert code_of("Каліфорнія", "uk", "usa") == find("California", "usa").code
    assert code_of("Baviera", "es", "germany") == find("Bavaria", "germany").code
    assert code_of("Nilo", "es", "africa-physical") == find("Nile", "africa-physical").code
    assert code_of("Varsovie", "fr", "europe-capitals") == find("Warsaw", "europe-capitals").code


def test_only_the_chosen_languages_file_is_opened():
    watching = """
import sys
sys.addaudithook(lambda event, what: event == "open" and "languages" in str(what[0]) and print(what[0]))
from geoplay import find
find("Polnad"), find("Polska", language="pl")
"""
    opened = subprocess.run([sys.executable, "-c", watching], capture_output=True, text=True, check=True)
    assert [line[-7:] for line in opened.stdout.splitlines() if line.endswith(".json")] == ["pl.json"]
