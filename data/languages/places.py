"""The names of states, regions and features in one language."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator

from data.languages import cldr
from data.languages.countries import Names
from data.languages.labels import bare_keys, column, labelled
from data.languages.tables import glossary, of_language, several, unique
from geoplay.atlas.languages import name_languages
from geoplay.atlas.names.everyday import parts
from geoplay.atlas.names.glossary import Glossary
from geoplay.atlas.names.spelling import key_of, words_of
from geoplay.atlas.places import all_states, place
from geoplay.text import sentence

_REMARK = re.compile(r"\s*[(（].*|[,،] .*")
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u0301]")
#: Overseas regions that CLDR names as territories.
_TERRITORIES = {"FR-971": "GP", "FR-972": "MQ", "FR-973": "GF", "FR-974": "RE", "FR-976": "YT"}
_A_STATE = re.compile("(?<=..)[州주]$")


def places(language: str) -> Names:
    labels = {code: label for code in labelled() if (label := _label(code, language))}
    names: Names = {}
    for group in _by_map(labels):
        # A name that two shapes of one map share is wrong for one of them at least.
        uses = Counter(key for code, it in group.items() for key in {key_of(it), key_of(place(code).name)})
        known = parts().learning_from(list(group.values()))
        for code, label in group.items():
            if uses[key_of(label)] == 1 or place(code).kind not in ("region", "state"):
                bare = (
                    [" ".join(words) for words in known.bare(label)] if place(code).kind == "region" else []
                )
                names[code] = unique([_shown(code, label, bare), label, *bare, *_without_state(code, label)])
    names |= dict(_with_their_kinds(labels, language))
    names |= {code: cldr.territory(language, letters)[:1] for code, letters in _TERRITORIES.items()}
    names |= {row["code"]: several(row["names"]) for row in of_language("places", language)}
    return {code: its for code, its in sorted(names.items()) if its != [place(code).name]}


def _label(code: str, language: str) -> str:
    """None that is in another script than the language's, or in capitals, as its machine translations are."""
    label = _REMARK.sub(
        "", _INVISIBLE.sub("", unicodedata.normalize("NFC", labelled()[code].get(column(language), "")))
    )
    is_latin = key_of(name_languages()[language]).isascii()
    is_in_script = key_of(label).isascii() if is_latin else not re.search("[a-z]", key_of(label))
    return label.strip() if key_of(label) and is_in_script and not label.isupper() else ""


def _with_their_kinds(labels: dict[str, str], language: str) -> Iterator[tuple[str, list[str]]]:
    """Natural Earth has cut "lago" off Lago Chad. A name that has lost it from its middle is not used."""
    patterns = {row["kind"]: row["pattern"] for row in of_language("patterns", language)}
    kinds = Glossary(glossary("kinds", language))
    for code, label in labels.items():
        feature, words = place(code), words_of(label)
        if feature.kind.title() in feature.name.split() and kinds.in_english(words) == words:
            if feature.name.startswith("Great") and key_of(label).isascii() and len(words) > 1:
                yield code, [feature.name]
            elif feature.kind in patterns:
                yield code, [patterns[feature.kind].format(label), label]


def _shown(code: str, label: str, bare: list[str]) -> str:
    """Our own name where the label only adds its kind: Jalisco, and not "estado de Jalisco"."""
    ours = place(code)
    if ours.kind in ("region", "state") and key_of(ours.name) != key_of(label):
        words = words_of(label)
        if key_of(ours.name) in bare_keys(label) | set(map(key_of, bare)):
            # The label may know better how this language accents it.
            spelt = re.split(r"\s+", label)
            size = len(ours.name.split())
            ends = (" ".join(spelt[-size:]), " ".join(spelt[:size])) if len(words) > size else ()
            return sentence(next((end for end in ends if key_of(end) == key_of(ours.name)), ours.name))
    return sentence(label)


def _without_state(code: str, label: str) -> list[str]:
    return [_A_STATE.sub("", label)] if code in all_states() else []


def _by_map(labels: dict[str, str]) -> Iterator[dict[str, str]]:
    groups: dict[str, dict[str, str]] = defaultdict(dict)
    for code, label in labels.items():
        groups["" if code in all_states() else code.partition("-")[0]][code] = label
    yield from groups.values()
