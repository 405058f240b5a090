"""Every sentence and noun that the games take from a table, under its id. It needs no downloads."""

from collections.abc import Iterator

from babel.numbers import get_currency_name

from data.line_ids import currencies, language_id, note_id, range_id, ruling_id, template
from data.state_cards.facts import states
from data.tabular import Disagreement, rows, write_json
from geoplay.atlas.lines import CURRENCY, ELSEWHERE, LANGUAGE_CODE, term_id
from geoplay.atlas.state_cards import NO_PRESIDENT

Lines = Iterator[tuple[str, str]]


def build() -> None:
    for name, content in files().items():
        write_json(name, content, readable=True)


def files() -> dict[str, dict[str, str]]:
    """Those that translators word, and those that CLDR does."""
    everything = _lines()
    in_cldr = {
        id: text for id, text in everything.items() if id.partition("/")[0] in (LANGUAGE_CODE, CURRENCY)
    }
    return {
        "lines.json": {id: text for id, text in everything.items() if id not in in_cldr},
        "cldr-names.json": in_cldr,
    }


def _lines() -> dict[str, str]:
    found: dict[str, str] = {}
    for id, english in (*_bingo(), *_top_ten(), *_clues(), *_state_cards()):
        if english and found.setdefault(id, english) != english:
            raise Disagreement(f"{id} is both {found[id]!r} and {english!r}.")
    return found


def _terms(kind: str, *names: str) -> Lines:
    return ((term_id(kind, name), name) for name in names)


def _bingo() -> Lines:
    for row in rows("bingo/categories"):
        yield f"square/{row['id']}", row["name"]
        yield f"square-meaning/{row['id']}", row["meaning"]
    yield from ((ruling_id(row), row["reason"]) for row in rows("bingo/rulings"))
    yield from _terms("sea", *(row["sea"] for row in rows("bingo/seas")))
    yield from _terms("colour", *(colour for row in rows("bingo/flags") for colour in row["colours"].split()))
    for row in rows("bingo/countries"):
        yield from ((language_id(name), name) for name in row["languages"].split("/"))
        yield from _terms("city", row["bigger_city"])
        yield from _terms("monarch", row["monarch"])
    for row in rows("places/countries"):
        for code in currencies(row["iso2"]):
            yield f"{CURRENCY}/{code}", f"the {get_currency_name(code, 1, 'en')}".replace("&", "and")


def _top_ten() -> Lines:
    for row in (*rows("top_ten/ranked"), *rows("top_ten/unranked")):
        yield f"list/{row['id']}", template(row, "name")
        yield f"list-rule/{row['id']}", template(row, "rule")
    yield from ((note_id(row), row["note"]) for row in rows("top_ten/continents"))
    yield from _terms(
        "source", *(row["source"].replace(" (model-labelled)", "") for row in rows("top_ten/sources"))
    )


def _clues() -> Lines:
    yield from ((f"challenge/{row['id']}", row["title"]) for row in rows("state_cards/challenges"))
    yield from ((f"topic/{row['id']}", row["label"]) for row in rows("state_cards/clue_topics"))
    yield from ((range_id(row), row["clue"]) for row in rows("state_cards/clue_ranges"))
    for row in rows("state_cards/clue_rulings"):
        if row["id"]:
            yield f"clue/{row['id']}", row["clue"]
            yield f"clue/{row['id']}{ELSEWHERE}", row["elsewhere"]


def _state_cards() -> Lines:
    for state in states():
        card = state.card
        yield from _terms("nickname", card.nickname.removeprefix("The "))
        yield from _terms("bird", card.bird)
        yield from _terms("flower", card.flower)
        yield from _terms("colour", state.flag_colour)
        yield from _terms("us-region", state.region)
        yield from _terms("us-coast", *(coast.title() for coast in state.coasts))
        yield from _terms("time-zone", *card.time_zones)
        yield from _terms("president", "" if card.president == NO_PRESIDENT else card.president)
