"""All that is known of one pupil: what they know, how that has grown, and what to work on."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta, tzinfo
from functools import cached_property

from geoplay.atlas.maps import Map
from geoplay.engine.answers import Answer, Topic
from geoplay.learning.confusions import confusions
from geoplay.learning.map_choice import map_for
from geoplay.learning.memory import Mastery, Memory, growth, memories
from geoplay.learning.results import shown_name
from geoplay.school.assignments import Assignment
from geoplay.school.library import MAP, Library
from geoplay.school.marks import Cell, average, cells_of
from geoplay.store import Store, StoreError, results
from geoplay.store.classes import Pupil
from geoplay.store.results import Source

#: The chart goes back a school year at most.
MOST_WEEKS = 52
TO_WORK_ON, MIX_UPS = 10, 4


@dataclass(frozen=True)
class Record:
    """A pupil's own answers, with those of the homework that they did elsewhere and handed in."""

    #: Oldest first.
    answers: Sequence[Answer]
    #: The title of the assignment that an answer was given in.
    titles: Mapping[Answer, str]
    #: The teacher's own maps, and the names of places that are in no atlas.
    maps: Sequence[Map]
    names: Mapping[str, str]

    @classmethod
    def of(cls, store: Store, pupil: Pupil) -> Record:
        library, answers = Library(store), store.answers(pupil.learner)
        titles = {one.code: one.title for one in Assignment.begun_by(store, pupil)}
        goes = sorted(results.of_pupil(store.database, pupil.id, whole=True), key=lambda go: len(go.answers))
        for go in {go.identity: go for go in goes if go.source is Source.HANDED_IN}.values():
            answers += go.answers
        maps = []
        for id in {*(item.id for item in library.items(MAP)), *(go.map for go in goes if go.map)}:
            with suppress(StoreError):
                maps.append(library.map(id))
        names = {code: place.name for map in maps for code, place in map.places.items()}
        return cls(
            sorted(answers, key=lambda answer: answer.at),
            {one: titles[go.code] for go in goes if go.code in titles for one in (*go.answers, *go.ending)},
            maps,
            names | {code: name for go in goes for code, name in go.names.items()},
        )


@dataclass(frozen=True)
class Week:
    monday: date
    #: How many places, flags and capitals had been met, and how many of those stood mastered, at its end.
    met: int
    mastered: int
    #: The average of the work that was finished in it.
    mark: float | None


class Progress:
    def __init__(self, store: Store, pupil: Pupil, now: float, zone: tzinfo | None) -> None:
        self.pupil, self._now, self._zone = pupil, now, zone
        self._record = Record.of(store, pupil)
        self.cells = cells_of(store, pupil, now)
        #: Those that they have met, the one with most answers first.
        self.topics = [
            topic for topic, _ in Counter(Topic.of(one.skill) for one in self._record.answers).most_common()
        ] or [Topic.PLACE]
        self._known = {topic: memories(self._record.answers, now, topic) for topic in self.topics}

    def map(self, topic: Topic) -> tuple[Map, Mapping[str, Memory]]:
        """The smallest map that holds most of what they have met, and their memory of each of its places."""
        known = self._known[topic]
        map = map_for(set(known), self._record.maps)
        return map, {code: known.get(code, Memory()) for code in map.codes}

    @cached_property
    def weeks(self) -> list[Week]:
        """From that of their first answer or mark, to this one."""
        done = [(self._monday(cell.go.at), cell) for cell in self.cells if cell.go and cell.is_done]
        firsts = [*(self._monday(one.at) for one in self._record.answers[:1]), *(week for week, _ in done)]
        if not firsts:
            return []
        last = self._monday(self._now)
        count = min(max((last - min(firsts)).days // 7 + 1, 1), MOST_WEEKS)
        mondays = [last - timedelta(weeks=back) for back in reversed(range(count))]
        midnight = datetime.min.time()
        ends = [datetime.combine(one + timedelta(7), midnight, self._zone).timestamp() for one in mondays]
        counts = growth(self._record.answers, [min(end, self._now) for end in ends])
        return [
            Week(monday, met, mastered, average(cell for week, cell in done if week == monday))
            for monday, (met, mastered) in zip(mondays, counts, strict=True)
        ]

    def to_work_on(self) -> dict[Topic, list[str]]:
        """The names of what went wrong at its last sitting, the most often missed first."""
        misses = Counter(
            (Topic.of(one.skill), one.code) for one in reversed(self._record.answers) if not one.right
        )
        worst = [
            (topic, code) for (topic, code), _ in misses.most_common() if self._known[topic][code].stumbled
        ]
        found: dict[Topic, list[str]] = {}
        for topic, code in worst[:TO_WORK_ON]:
            found.setdefault(topic, []).append(self._name(code))
        return found

    def mix_ups(self) -> list[tuple[str, str, int]]:
        """The pairs that they have not outgrown, and how often each was mixed up."""
        shaky = (
            one
            for one in self._record.answers
            if self._known[Topic.of(one.skill)][one.code].mastery is Mastery.SHAKY
        )
        pairs = confusions(shaky)[:MIX_UPS]
        return [(self._name(pair.codes[0]), self._name(pair.codes[1]), pair.times) for pair in pairs]

    @property
    def work(self) -> list[Cell]:
        """The latest first, without a paper test or a live quiz that they were not at."""
        return [cell for cell in reversed(self.cells) if cell.go or cell.assignment.is_played]

    def _name(self, code: str) -> str:
        return shown_name(code, self._record.names.get(code))

    def _monday(self, moment: float) -> date:
        day = datetime.fromtimestamp(moment, self._zone).date()
        return day - timedelta(day.weekday())
