"""The columns that say the names again, in another language, script or form."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from geoplay.atlas.names.spelling import key_of
from geoplay.importing.maps.limits import LONGEST_NAME, MOST_ALIASES

_NAME = re.compile("(name|nombre|nome|nom|naam|navn|namn|nam|nazwa|nazev|nimi|label|nm)")
_ENGLISH = re.compile("en|eng|engl|english|e")
_FORM = re.compile(
    "alt|alternat(e|ive)|var|variant|alias|aka|other|old|former|short|long|full|formal|official|common|"
    "lsad|loc|local|native|nl|int|ascii|lat|latn|latin|roman|romaji|pinyin|hans|hant|kana|"
    "ar|bg|bn|ca|cn|cs|cy|da|de|el|es|et|eu|fa|fi|fr|ga|gd|he|hi|hr|hu|it|ja|jp|ka|ko|kr|lt|lv|mi|ms|pl|pt|"
    "ro|ru|sk|sl|sr|sv|ta|th|tr|uk|ur|vi|zh|zht|f|w|ara|chi|chn|deu|esp|fra|fre|ger|heb|ita|jpn|kor|rus|spa|"
    "arabic|chinese|french|gaeilge|gaelic|german|irish|korean|spanish|welsh"
)
_NO_NAMES = frozenset({"na", "none", "null", "nan"})
# Yichun is two cities once it is in Latin letters. A name that more places share is their province's.
_MOST_SHARERS = 2


def is_second_name(heading: str, first: str) -> bool:
    """Whether the headings name the same things: NL_NAME_1 and NAME_1 do, but NAME_0 and mayor_name don't."""
    subject = _subject(heading)
    says_name = len(subject) < len(_words(heading))
    return (
        heading != first and says_name and (subject in ([], _subject(first)) or _is_numbered(heading, first))
    )


def plainest(headings: Sequence[str]) -> str | None:
    """Of columns that name the same things, the one with no language or form, or else the English one."""
    plain = [each for each in headings if not any(map(_is_variety, _words(each)))]
    chosen = plain or [each for each in headings if _is_english(each)]
    is_plain = len(chosen) == 1 and all(_subject(each) == _subject(chosen[0]) for each in headings)
    return chosen[0] if is_plain else None


def second_names(
    table: Mapping[str, Sequence[str]], column: str, places: Sequence[Sequence[int]]
) -> tuple[list[list[str]], list[str]]:
    """The other names of the places that these rows make, and the columns that gave any."""
    found: list[dict[str, str]] = [{key_of(table[column][rows[0]]): ""} for rows in places]
    used, most = [], 1 + MOST_ALIASES // len(places)
    headings = [heading for heading in table if is_second_name(heading, column)]
    for heading in sorted(headings, key=lambda heading: not _is_english(heading)):
        before = sum(map(len, found))
        for at, name in _names_in(table[heading], table[column], places):
            if len(found[at]) < most:
                found[at].setdefault(key_of(name), name)
        if sum(map(len, found)) > before:
            used.append(heading)
    return [list(filter(None, names.values())) for names in found], used


def _names_in(
    values: Sequence[str], first: Sequence[str], places: Sequence[Sequence[int]]
) -> Iterator[tuple[int, str]]:
    bearers: dict[str, list[int]] = defaultdict(list)
    for at, rows in enumerate(places):
        # Rows that differ name the parts of a place.
        if len(given := {values[row] for row in rows} - {""}) == 1:
            for name in re.split("[|;]", given.pop()):
                if any(map(str.isalpha, name)) and key_of(name) not in _NO_NAMES:
                    bearers[name[:LONGEST_NAME].strip()].append(at)
    sharers = {name: len({first[places[at][0]] for at in its}) for name, its in bearers.items()}
    if sum(count == 1 for count in sharers.values()) > sum(sharers.values()) / 2:
        yield from (
            (at, name) for name, its in bearers.items() if sharers[name] <= _MOST_SHARERS for at in its
        )


def _words(heading: str) -> list[str]:
    spaced = _NAME.sub(r" \1 ", re.sub("(?<=[a-z])(?=[A-Z])", " ", heading).lower())
    return re.findall(r"[^\W\d_]+|\d+", spaced)


def _subject(heading: str) -> list[str]:
    return [word for word in _words(heading) if not (_NAME.fullmatch(word) or _is_variety(word))]


def _is_variety(word: str) -> bool:
    return bool(_ENGLISH.fullmatch(word) or _FORM.fullmatch(word))


def _is_english(heading: str) -> bool:
    return any(map(_ENGLISH.fullmatch, _words(heading)))


def _is_numbered(heading: str, first: str) -> bool:
    """As name2 is beside name."""
    return _subject(heading) == [*_subject(first), "2"]
