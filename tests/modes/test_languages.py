"""The four older games, read in another language than the one that they were saved in."""

import json
import re
from dataclasses import replace
from datetime import date, timedelta
from itertools import islice
from pathlib import Path

import pytest

from data.lines import files
from geoplay import Bingo, GeoChallenge, GeoGrab, IllegalMove, TopTen, load_map
from geoplay.atlas.bingo_categories import bingo_categories, own_bingo_category
from geoplay.atlas.clue_wording import SPELLING
from geoplay.atlas.clues import challenge_deck, clues, shown_clue
from geoplay.atlas.lines import line
from geoplay.atlas.places import Place
from geoplay.atlas.shipped import read_json
from geoplay.atlas.state_cards import state_cards
from geoplay.atlas.top_ten_categories import top_ten_categories
from geoplay.school.library import Library
from geoplay.school.session import Session
from geoplay.store import Header, Store, codec
from geoplay.table import Setup
from geoplay.table.saves import Save
from geoplay.text import MADE_UP, current_language, speaking
from geoplay.text.made_up import OPEN
from geoplay.text.phrases import Phrase, shown
from tests.app.kernel_page import KernelPage
from tests.store.random_games import DEALS, begin, random_moves

SAMPLES = Path(__file__).parents[1] / "samples"
OLD_SAVES = json.loads((SAMPLES / "saves-in-english.json").read_text("utf-8"))
MODES = ("geograb", "geochallenge", "bingo", "top-ten")
TOPICS = sorted({topic for card in challenge_deck() for topic in card.topics})


def sentences(game):
    match game:
        case Bingo():
            reasons = [square.reasons[code] for square in game.squares for code in game.deal.countries]
            return [*reasons, *(text for square in game.squares for text in (square.name, square.meaning))]
        case TopTen():
            return [game.category.name, game.category.rule, *game.category.figures.values()]
        case GeoChallenge():
            given = [event.clue for event in game.events if hasattr(event, "clue")]
            return [*given, *(card.title for card in game.deal.deck)]
    return [game.caption]


def opened(sample, store=None):
    store = store or Store("sqlite://")
    header = Header("old", sample["mode"], "", caption=sample["caption"])
    store.create(header, sample["start"])
    for number, body in enumerate(sample["entries"], 1):
        store.append(replace(header, moves=number), body)
    return Save.load(store, store.header("old"))


@pytest.fixture
def renamed(monkeypatch):
    """Names that places have in every language but English."""
    names = {}

    def name(place):
        return place.name if current_language() == "en" else names.get(place.code, place.name)

    monkeypatch.setattr(Place, "shown", property(name))
    return names


def test_the_built_lines_are_those_of_the_tables():
    assert files() == {name: read_json(name) for name in files()}


def test_every_shipped_sentence_is_a_phrase_that_a_catalogue_words():
    squares, lists = bingo_categories().values(), top_ten_categories().values()
    texts = [
        *(text for each in squares for text in (each.name, each.meaning, *each.reasons.values())),
        *(text for each in lists for text in (each.name, each.rule)),
        *(clue for topic in TOPICS for code in state_cards() for clue in clues(topic, code)),
    ]
    with speaking(MADE_UP):
        assert [text for text in texts if not (text and shown(text).startswith(OPEN))] == []
    assert all(isinstance(figure, Phrase) for each in lists for figure in each.figures.values())


@pytest.mark.parametrize("mode", MODES)
def test_a_save_holds_no_sentence_and_is_the_same_in_any_language(mode):
    logs = []
    for language in ("en", MADE_UP):
        with speaking(language):
            session = Session(Store("sqlite://"))
            save = begin(session, mode, 3)
            list(islice(random_moves(save.game, 3), 12))
        store, id = session.store, save.header.id
        logs.append([store.header(id).caption, json.loads(store.start(id))["deal"], *store.entries(id)])
        assert sentences(session.resume(id).game) == sentences(save.game)
    assert logs[0] == logs[1]
    stored = " ".join(logs[0])
    assert [text for text in sentences(save.game) if " " in text and json.dumps(text) in stored] == []


def test_a_clue_that_is_chosen_by_its_english_is_stored_by_its_id():
    game = DEALS["geochallenge"](0)
    next(None for _ in random_moves(game, 0) if game.choosing == "clue")
    game.choose(json.loads(json.dumps(game.options[0])))
    assert isinstance(game.events[-1].clue, Phrase)


@pytest.mark.parametrize("sample", OLD_SAVES, ids=lambda sample: sample["mode"])
def test_a_save_in_english_has_the_deal_that_its_seed_gives_today_and_plays_on(sample):
    game = opened(sample).game
    assert game.caption == sample["caption"]
    with speaking(MADE_UP):
        today = DEALS[sample["mode"]](int(game.seed))
    assert codec.in_english(today.deal_to_keep) == json.loads(sample["start"])["deal"]
    list(random_moves(game, 1))
    assert game.over


@pytest.mark.parametrize("sample", OLD_SAVES, ids=lambda sample: sample["mode"])
def test_a_save_in_english_is_shown_translated(sample):
    save = opened(sample)
    page = KernelPage(store=save.store, address="game=old", language=MADE_UP)
    assert page.game.events == save.game.events
    with speaking(MADE_UP):
        assert save.store.header("old").shown_caption == shown(save.game.caption) != sample["caption"]
    assert [text for text in sentences(save.game) if " " in text and f" {text}" in page.text] == []


def test_a_sentence_that_geoplay_no_longer_has_is_shown_as_it_was_saved():
    sample = next(each for each in OLD_SAVES if each["mode"] == "top-ten")
    rule = opened(sample).game.category.rule
    game = opened(sample | {"start": sample["start"].replace(rule, "An older rule.")}).game
    with speaking(MADE_UP):
        assert (shown(game.category.rule), game.category.shown[0]) == ("An older rule.", OPEN)
        assert shown_clue("It is an older clue.") == "It is an older clue."
    assert line("reason/gone") == ""


def test_a_teachers_square_keeps_its_words_and_its_id():
    square = own_bingo_category("In Africa", "", frozenset({"KEN"}), frozenset())
    as_it_was = codec.loads(type(square), codec.in_english(square))
    ids = [Library(Store("sqlite://")).add_bingo("Mine", (each,)) for each in (square, as_it_was)]
    assert ids[0] == ids[1]
    with speaking(MADE_UP):
        (dealt,) = Bingo(1, [as_it_was]).own_categories
        assert shown(dealt.name) == "In Africa"
        assert re.fullmatch(f"{OPEN}Kenya .*“In Africa”.*", shown(dealt.reasons["KEN"]))


@pytest.mark.parametrize(("language", "has_spelling"), [("en", True), (MADE_UP, False)])
def test_spelling_is_dealt_only_to_a_player_of_english(language, has_spelling):
    page = KernelPage("geochallenge", language=language)
    page.do("start", name0="Ana", level0="person", level1="easy")
    topics = {topic for card in page.game.deal.deck for topic in card.topics}
    assert bool(topics & SPELLING) == has_spelling
    assert ("four-letter-countries" in KernelPage("top-ten", language=language).html) == has_spelling


def test_a_shared_deal_says_that_a_clue_is_about_the_english_name_and_shows_it(renamed):
    game = GeoChallenge(["Ana", "Ben"], seed=1)
    code = game.hands["Ana"][0]
    renamed[code] = "Штат"
    with speaking("pl"):
        for topic in SPELLING:
            assert "English name" in shown_clue(clues(topic, "OH")[0])
    page = KernelPage(game, Setup(), language="pl")
    page.do("hand_over")
    assert f"Штат ({state_cards()[code].name})" in page.text


def test_a_daily_list_about_names_says_so_and_shows_the_english_name(renamed):
    renamed["TCD"] = "Czad"
    days = (date(2027, 1, 1) + timedelta(n) for n in range(len(top_ten_categories())))
    with speaking("pl"):
        game = next(game for game in map(TopTen.daily, days) if game.category.id == "four-letter-countries")
    page = KernelPage(game, Setup(), language="pl")
    page.type("Chad")
    assert "Countries with four letters (English names)" in page.text
    assert "Czad (Chad) is one of the ten" in page.text


def test_each_reader_gets_the_first_letter_of_the_name_that_they_see(renamed):
    game = GeoGrab("south-america", 1)
    hint = game.hint()
    for name, letter in {"البرازيل": "ب", "ब्राज़ील": "ब्रा", "Їжак": "Ї", "巴西": None, "阿根廷": "阿"}.items():
        renamed[hint.code] = name
        with speaking(MADE_UP):
            assert game.view("red").letter == letter
    assert game.view("red").letter == hint.letter


def test_a_hint_gives_no_name_of_two_characters_away(renamed):
    codes = load_map("south-america").codes
    renamed |= dict.fromkeys(codes, "智利") | {"ARG": "阿根廷"}
    with speaking(MADE_UP):
        assert {GeoGrab("south-america", seed).hint().code for seed in range(10)} == {"ARG"}
        game = GeoGrab("south-america", 1)
        for name in ("Argentina", "Venezuela", "Brazil"):
            game.answer(name)
        assert game.phase == "quiz" and game.glowing != "ARG"
        with pytest.raises(IllegalMove):
            game.hint()
        assert game.hints_left["red"] == 3
