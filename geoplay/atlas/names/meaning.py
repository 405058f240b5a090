"""What a text means, whatever the map: the steps from the surest to the boldest."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, islice

from geoplay.atlas.names.index import Index, Meaning, joined
from geoplay.atlas.names.lexicon import OTHER, Lexicon
from geoplay.atlas.names.own import OWN
from geoplay.atlas.names.speller import Near, nearest
from geoplay.atlas.names.spelling import (
    Words,
    accented_key_of,
    marked_key_of,
    without_elision,
    without_the,
    words_of,
)
from geoplay.atlas.names.vocabulary import Vocabulary

_MOST_WORDS = 14
_MOST_WORDS_IN_A_PART = 9
_MOST_MARKS = 3
_NOTE = re.compile(r"[,(\[]")
_BREAK = re.compile(r"[,;:/()\[\]=]| - ")


@dataclass(frozen=True)
class Interpreter:
    lexicon: Lexicon
    indexes: tuple[Index, ...]
    """In order of precedence: a map's own names come first, then the player's language, then English."""
    vocabulary: Vocabulary | None = None

    def meaning(self, text: str) -> Meaning | None:
        words = words_of(text)
        if self._is_ordinary(without_the(words)):
            key = "".join(without_the(words))
            own = next((index.exact[key] for index in self.indexes[:-1] if key in index.exact), None)
            marked = self.lexicon.accented
            return own or marked.get(marked_key_of(text)) or marked.get(accented_key_of(text))
        if len(words) > _MOST_WORDS:
            return self._as_known(words) or self._before_a_note(text)
        return (
            self._as_known(words)
            or self._after_elision(text)
            or self._nearly(words)
            or (self.vocabulary.respelt(words) if self.vocabulary else None)
            or self._run_together(words)
            or self._beside_its_code(words)
            or self._side_by_side(words)
            or self._around_a_break(text)
            or self._before_a_note(text)
        )

    def _is_ordinary(self, words: Words) -> bool:
        """Whether they spell an ordinary word. "Dakota, N." has the letters of "Dakotan", but is a name."""
        if "".join(words) not in self.lexicon.ordinary:
            return False
        spelt_out = self.lexicon.index.wording.spelt_out(words)
        return spelt_out == words or not self._as_known(spelt_out)

    def _one_name(self, words: Words) -> Meaning | None:
        return self._as_known(words) or self._nearly(words)

    def _after_elision(self, text: str) -> Meaning | None:
        bare = without_elision(text)
        return self._plainly(words_of(bare)) if bare != text else None

    def _run_together(self, words: Words) -> Meaning | None:
        apart = self.lexicon.index.wording.apart(words)
        return self._plainly(apart) if apart != words else None

    def _nearly(self, words: Words) -> Meaning | None:
        near = self._near(words)
        if near and near[0].slips > 1 and self._is_a_list(words):
            return self._clipped(words)
        nearly = joined(each.meaning for each in near)
        reformed = self._in_any_form(words)
        if not reformed:
            return nearly or self._clipped(words)
        # "Fr. Sudan" is French Sudan rather than a federal republic.
        reformed = self._clipped(words) or reformed
        # "Dominica Republic" is one letter from a name, which is likelier than Dominica in a new form.
        one_slip = [each.key for each in near if each.slips == 1]
        if any(key.endswith(words[-1]) or reformed.startswith(OTHER) for key in one_slip):
            return nearly
        return reformed

    def _is_a_list(self, words: Words) -> bool:
        """Whether they name several countries or states: "United States, Mexico" is no typo of anything."""
        names = self._names_in(words) if len(words) > 1 else []
        return len(names) > 1 and not any(name.startswith(OTHER) for name in names)

    def _clipped(self, words: Words) -> Meaning | None:
        return next(filter(None, (index.clipped(words) for index in self.indexes)), None)

    def _as_known(self, words: Words) -> Meaning | None:
        for index in self.indexes:
            if meaning := index.as_known(words):
                return meaning
        key = "".join(without_the(words))
        if self.vocabulary:
            if meaning := self.vocabulary.lookalike(without_the(words)):
                return meaning
            if key in self.vocabulary.others:
                return OTHER + self.vocabulary.others[key]
        for each in (key, "".join(self.lexicon.index.wording.spelt_out(without_the(words)))):
            # On a map of Germany, "Belin" is a slip for Berlin and no village in Romania.
            if (other := self.lexicon.other(each)) and (other.well_known or not self._is_near_own(words)):
                return OTHER + each
        return None

    def _is_near_own(self, words: Words) -> bool:
        return any(index.near(words) for index in self.indexes[:-1])

    def _in_any_form(self, words: Words) -> Meaning | None:
        for index in self.indexes:
            for phrase in index.phrases(words):
                if meaning := index.in_any_form(phrase):
                    return meaning
        return None

    def _near(self, words: Words) -> list[Near]:
        near = nearest(each for index in self.indexes for each in index.near(words, self.lexicon.ordinary))
        own = [each for each in near if each.meaning.startswith(OWN)]
        in_play = [each for each in near if not each.meaning.startswith(OTHER)]
        if not own and in_play and self._is_nearer_a_lookalike(words, in_play[0]):
            return []
        return own or in_play or near[:1]

    def _is_nearer_a_lookalike(self, words: Words, near: Near) -> bool:
        """So "Slovinská" is no more Slovakia than "Slovinsko" is."""
        rivals = self.vocabulary.lookalikes.near(words) if self.vocabulary and near.slips > 1 else []
        return any(rival.slips < near.slips and rival.meaning != near.meaning for rival in rivals[:1])

    def _beside_its_code(self, words: Words) -> Meaning | None:
        """A code is no answer by itself, but does no harm beside its name: "Illinois, IL", "FRA France"."""
        for code, name in ((words[-1], words[:-1]), (words[0], words[1:])) if len(words) > 1 else ():
            if len(code) <= 3 and code.upper() in (self._plainly(name) or "").split():
                return code.upper()
        return None

    def _side_by_side(self, words: Words) -> Meaning | None:
        """Names with no typo, one after another: "Burma Myanmar", "Congo, formerly Zaire", "Ohio USA"."""
        asides = self.lexicon.index.wording.asides
        words = tuple(word for word in words if word not in asides)
        names = self._names_in(words) if len(words) > 1 else []
        return self._together(names) if names else None

    def _names_in(self, words: Words) -> list[Meaning]:
        """The words as a run of known names, each as long as it can be. Empty if they are not one."""
        names = []
        while words:
            for size in range(min(len(words), _MOST_WORDS_IN_A_PART), 0, -1):
                part = words[:size]
                # A doubled word is where two names meet: "East Timor Timor-Leste".
                if part[-1:] == part[-2:-1] or self._is_ordinary(part):
                    continue
                if meaning := self._as_known(part):
                    break
            else:
                return []
            names.append(meaning)
            words = words[size:]
        return names

    def _plainly(self, words: Words) -> Meaning | None:
        if self._is_ordinary(words):
            return None
        shipped = (self.vocabulary.index if self.vocabulary else None, self.lexicon.index)
        reformed = (index.in_any_form(index.wording.phrase(words)) for index in shipped if index)
        return self._as_known(words) or next(filter(None, reformed), None)

    def _around_a_break(self, text: str) -> Meaning | None:
        """Two names with punctuation between them, of which one may be misspelt: "Mynamar (Burma)"."""
        parts = list(self._parts(text))
        if len(parts) != 2:
            return None
        plain = [self._plainly(part) for part in parts]
        if not any(plain) or any(map(self._is_ordinary, parts)):
            return None
        first, second = (meaning or self._one_name(part) for meaning, part in zip(plain, parts, strict=True))
        return self._together([first, second]) if first and second else None

    def _before_a_note(self, text: str) -> Meaning | None:
        """A name with a remark after it: "France, including Monaco", "Serbia (2019)"."""
        for mark in islice(_NOTE.finditer(text), _MOST_MARKS):
            note = words_of(text[mark.end() :])
            if not note:
                break
            # Another place in the brackets is no remark: "Lebanon (Ohio)".
            if note[0] in self.lexicon.index.wording.notes or (mark[0] != "," and not self._plainly(note)):
                return self._plainly(words_of(text[: mark.start()]))
        return None

    def _parts(self, text: str) -> Iterator[Words]:
        asides = self.lexicon.index.wording.asides
        for part in _BREAK.split(text):
            for is_aside, words in groupby(words_of(part), key=asides.__contains__):
                if not is_aside:
                    yield tuple(words)

    def _together(self, names: list[Meaning]) -> Meaning | None:
        """The one place that several names agree on, or the smallest where one lies in another."""
        meaning = names[0]
        for name in names[1:]:
            these, those = set(meaning.split()), set(name.split())
            agreed = these & those or self._inside(these, those) or self._inside(those, these)
            if not agreed:
                return None
            meaning = joined(agreed)
        return meaning

    def _inside(self, inner: set[str], outer: set[str]) -> set[str]:
        inside = {one for one in inner if self._within(one) & outer}
        # In "Korea (Seoul)" the city is there to say which Korea.
        if inside and len(outer) > 1 and all(map(_is_country, outer)):
            return {code for one in inside for code in self._within(one) & outer}
        return inside

    def _within(self, one: str) -> frozenset[str]:
        if one.startswith(OTHER):
            other = self.lexicon.other(one.removeprefix(OTHER))
            return other.within if other else frozenset()
        return frozenset({"USA"} if one.isalpha() and not _is_country(one) else ())


def _is_country(one: str) -> bool:
    return one.isalpha() and len(one) == 3
