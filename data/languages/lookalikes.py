"""The names in other languages that one language's reader would take for a wrong place."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from geoplay.atlas.names.index import joined
from geoplay.atlas.names.lexicon import OTHER, lexicon
from geoplay.atlas.names.meaning import Interpreter
from geoplay.atlas.names.spelling import key_of, words_of
from geoplay.atlas.names.steps import finished
from geoplay.atlas.names.vocabulary import vocabulary_of
from geoplay.atlas.places import all_countries
from geoplay.atlas.translated import Translated


def every_name(languages: Iterable[Translated]) -> dict[str, str]:
    """Each name of a country in any language, with all that it means in one or another."""
    texts: dict[str, str] = {}
    meanings = defaultdict(list)
    for names in languages:
        everyday = [(code, names.places[code]) for code in all_countries()]
        for meaning, its_names in (*everyday, *names.rarer.items()):
            for name in its_names:
                texts.setdefault(key_of(name), name)
                meanings[key_of(name)].append(meaning)
    return {text: joined(meanings[key]) for key, text in sorted(texts.items())}


def lookalikes(names: Translated, foreign: Mapping[str, str]) -> dict[str, str]:
    spoken = finished(vocabulary_of(names))
    interpreter = Interpreter(lexicon(), tuple(filter(None, (spoken.index, lexicon().index))), spoken)
    found = {}
    for text, meaning in foreign.items():
        # After "republic" a word may be taken for an adjective, as Südafrika would be for one of Sudan.
        forms = [text, f"republic {text}"] if spoken.index and " " not in text else [text]
        is_wrong = any(_is_wrong(interpreter.meaning(form), meaning) for form in forms)
        # Where a name is this language's own for another place, the player's language wins.
        if is_wrong and not any(key_of(text) in index.exact for index in interpreter.indexes):
            found[text] = meaning
    # A lookalike is read after "republic" too, so Republik Dominika must be known beside Dominika.
    cores = {key_of(text): meaning for text, meaning in found.items()}
    for text, meaning in foreign.items() if spoken.index else ():
        if _is_wrong(cores.get(spoken.core_of(words_of(text))), meaning):
            found[text] = meaning
    return found


def _is_wrong(read: str | None, meaning: str) -> bool:
    return bool(read and not read.startswith(OTHER) and set(read.split()).isdisjoint(meaning.split()))
