"""Reading a guess at a teacher's list of any names. Of most, only the spelling is known."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from rapidfuzz import fuzz

from geoplay.atlas.names import slips
from geoplay.atlas.names.features import NAMES_FILE
from geoplay.atlas.names.lexicon import lexicon
from geoplay.atlas.names.spelling import Words, by_ear, key_of, without_the, words_of
from geoplay.atlas.names.vocabulary import kinds_in, vocabulary
from geoplay.atlas.shipped import read_json
from geoplay.atlas.translated import name_language, translated
from geoplay.text import plural

#: The words that say what a thing is, and that a player may add or leave out.
_KINDS = """river lake mount mountain peak range desert sea ocean gulf bay strait island isle peninsula
volcano waterfall falls canal city town capital"""
KINDS = frozenset(form for kind in _KINDS.split() for form in (kind, plural(kind)))
_SPELT_OUT = {"mt": "mount", "mts": "mountains", "st": "saint"}
_NUMBER = re.compile(r"\d+|(?<= )[ivx]+$")
#: Out of 100, how alike a guess must be to a name, to be taken for a try at spelling it.
_ALIKE = 70


@dataclass(frozen=True)
class Guess:
    """`names` are those that it surely means. If it means none it may yet be `close` to some."""

    names: tuple[str, ...] = ()
    close: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Wording:
    name: str
    words: Words
    as_typed: Words = ()
    """Before its words for a kind were put into English: 冰岛 is Iceland, though it ends in "island"."""

    @property
    def whole(self) -> str:
        return "".join(self.words)

    @property
    def core(self) -> str:
        return "".join(word for word in self.words if word not in KINDS and word != "of") or self.whole

    @property
    def kinds(self) -> set[str]:
        """Their first letters, so that a mount is a mountain."""
        return {word[:3] for word in self.words if word in KINDS}

    @cached_property
    def meanings(self) -> set[str]:
        """The places in geoplay's own atlas that go by it."""
        return {
            *_features(name_language()).get(self.core, ()),
            *filter(None, [_meaning(self.words) or _meaning(self.as_typed)]),
        }

    @property
    def numbers(self) -> list[str]:
        return _NUMBER.findall(" ".join(self.words))


def read_guess(text: str, names: Iterable[str]) -> Guess:
    typed = _Wording(text, _words(text), words_of(text))
    known = [_Wording(name, words) for name in names for words in map(_words, _alternatives(name)) if words]
    # The Red Sea is not the Red River.
    alike = [each for each in known if not (each.kinds and typed.kinds) or each.kinds & typed.kinds]
    found = (
        [each for each in known if key_of(each.name) == key_of(text)]
        or [each for each in known if each.whole == typed.whole]
        or [each for each in alike if each.core == typed.core]
        or [each for each in alike if each.meanings & typed.meanings]
        # The Rhone is no typo of the Rhine.
        or ([] if typed.meanings else _misspelt(typed, alike))
    )
    return Guess(_names(found)) if found else Guess(close=_names(it for it in known if _is_close(typed, it)))


def _alternatives(name: str) -> Iterator[str]:
    """Brackets or a slash give a second name, as in "Mumbai (Bombay)". But Paris (France) is no France."""
    yield name
    head = re.split(r"[,(]", name)[0]
    yield from (head, *re.split(r"[/;–—]| - | or ", head))
    for aside in re.findall(r"\((?:or )?([^()]*)\)", name):
        if not any(code.isalpha() for code in (_meaning(_words(aside)) or "").split()):
            yield aside


def _words(text: str) -> Words:
    words = kinds_in(name_language()).in_english(words_of(text))
    return tuple(_SPELT_OUT.get(word, word) for word in without_the(words))


def _meaning(words: Words) -> str | None:
    indexes = filter(None, (vocabulary(name_language()).index, lexicon().index))
    return next(filter(None, (index.as_known(words) for index in indexes)), None) if words else None


@cache
def _features(language: str) -> Mapping[str, set[str]]:
    """The codes of the shipped features and capitals, by the core of each of their names."""
    codes = defaultdict(set)
    for record in (*read_json(f"physical/{NAMES_FILE}"), *read_json(f"capitals/{NAMES_FILE}")):
        spoken = translated(language).places.get(record["code"], ())
        for name in (record["name"], *record.get("aliases", ()), *spoken):
            codes[_Wording(name, _words(name)).core].add(record["code"])
    return dict(codes)


def _misspelt(typed: _Wording, known: Sequence[_Wording]) -> list[_Wording]:
    costs = {
        each: cost
        for each in known
        if each.numbers == typed.numbers
        and (cost := min(_cost(typed.core, each.core), _cost(typed.whole, each.whole, each.core))) <= 1
    }
    return [each for each, cost in costs.items() if cost == min(costs.values())]


def _cost(typed: str, name: str, core: str = "") -> float:
    """As a share of what is allowed. Only the `core` of a name earns any: "Lake Erie" is a short name."""
    letters = len(core or name)
    if letters < 4 or abs(len(typed) - len(name)) > 4:
        return 2
    allowed = max(slips.allowance(letters), slips.SWAPPED) + slips.leeway(typed, name) * (letters > 5)
    return min(slips.cost(typed, name) / allowed, 1 if by_ear(typed) == by_ear(name) else 2)


def _is_close(typed: _Wording, known: _Wording) -> bool:
    """A try at its spelling, or a part of it."""
    if typed.numbers and typed.numbers != known.numbers:
        return False
    is_part = set(typed.words) <= set(known.words) or set(known.words) <= set(typed.words)
    is_begun = len(typed.core) >= 3 and known.core.startswith(typed.core)
    return is_part or is_begun or fuzz.ratio(by_ear(typed.core), by_ear(known.core)) >= _ALIKE


def _names(wordings: Iterable[_Wording]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each.name for each in wordings))
