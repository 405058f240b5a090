"""What a class is given to do. Each is a column of its gradebook, and its results are found by its code."""

from __future__ import annotations

import math
import secrets
import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta, tzinfo

from geoplay.engine.answers import Answer
from geoplay.engine.game import Word
from geoplay.school import attempts, codes
from geoplay.school.library import Library
from geoplay.school.pupil_names import full_name, unlike
from geoplay.school.set_games import SetGame
from geoplay.store import Store, assignments, classes, codec, results
from geoplay.store.classes import Pupil
from geoplay.store.database import Row
from geoplay.store.results import Go, Source
from geoplay.table.scoring import full_marks
from geoplay.text import commas, tr

#: The letters in the code of an assignment that is no set game.
CODE_LENGTH = 9
MOST_MARKS = 10_000
YEARS = range(2000, 2200)


class Kind(Word):
    #: A set game, which has the assignment's code.
    GAME = "game"
    #: Its code deals nothing by itself, so that nobody can try its questions as an ordinary game.
    TEST = "test"
    LIVE = "live"
    PAPER = "paper"


@dataclass
class Assignment:
    """Work for a class. What is refused raises ValueError, with words for the teacher."""

    id: str = field(repr=False)
    class_id: str = field(repr=False)
    kind: Kind = field(repr=False)
    title: str
    #: What opens it under "Join with a code".
    code: str
    _game: str = field(repr=False)
    #: Full marks, if there is such a thing.
    out_of: float | None = field(repr=False)
    due: date | None
    #: When the due day ends for the teacher, in seconds since 1970.
    deadline: float | None = field(repr=False)
    closed: bool = field(repr=False)
    created: float = field(repr=False)
    #: Whatever its kind keeps for the whole class, such as a test's minutes.
    settings: str = field(repr=False)
    store: Store = field(repr=False, compare=False)

    @classmethod
    def of_game(
        cls,
        store: Store,
        class_id: str,
        game: SetGame,
        title: str = "",
        *,
        due: date | str | None = None,
        test: bool = False,
        zone: tzinfo | None = None,
        settings: str = "",
    ) -> Assignment:
        """Set a game for a class. `zone` is the teacher's, if it is not this computer's."""
        mode, library = game.its_mode, Library(store)
        if test and not mode.test:
            raise ValueError(tr("{game} cannot be set as a test.", game=mode.shown))
        game = _unused(store, game)
        made = cls._new(store, class_id, Kind.TEST if test else Kind.GAME, title, due, zone)
        made.title = made.title or made._numbered(game.shown(library))
        made.code = made.code if test else game.code
        made.out_of, made.settings = full_marks(game.deal(library, "Pupil")[0]), settings
        made._game = codec.dumps(game)
        made._add()
        if not test:
            game.announce(store, (classes.class_with(store, class_id) or ("", ""))[0])
        return made

    @classmethod
    def of_marks(
        cls,
        store: Store,
        class_id: str,
        kind: Kind,
        title: str,
        *,
        out_of: float | None,
        code: str = "",
        on: date | str | None = None,
    ) -> Assignment:
        """A column with no game behind it, for `record` to fill. A title that is in use gets a number.

        With the `code` of one that is there already, such as a room's round, it gives that one.
        """
        if code and (earlier := cls.with_code(store, code)):
            return earlier
        made = cls._new(store, class_id, kind, "", on, None)
        made.title, made.code, made.out_of = made._numbered(title), code or made.code, checked_maximum(out_of)
        made.deadline = None
        made._add()
        return made

    @classmethod
    def of_class(cls, store: Store, class_id: str) -> list[Assignment]:
        """The oldest first."""
        return [cls._of(store, row) for row in assignments.rows_with(store, "class_id", class_id)]

    @classmethod
    def begun_by(cls, store: Store, pupil: Pupil) -> list[Assignment]:
        """Those of any class in which a pupil has a result."""
        return [cls._of(store, row) for row in assignments.rows_begun_by(store, pupil.id)]

    @classmethod
    def with_id(cls, store: Store, id: str) -> Assignment | None:
        """Whoever's it is, so check its `class_id` if the id came from a page."""
        return next((cls._of(store, row) for row in assignments.rows_with(store, "id", id)), None)

    @classmethod
    def with_code(cls, store: Store, code: str) -> Assignment | None:
        """By its code as it is written, or as it is typed."""
        spellings = dict.fromkeys([code, codes.grouped(codes.tidy(code))])
        rows = (row for each in spellings for row in assignments.rows_with(store, "code", each))
        return next((cls._of(store, row) for row in rows), None)

    @property
    def test(self) -> bool:
        return self.kind is Kind.TEST

    @property
    def is_played(self) -> bool:
        """Whether pupils do it in their own time, from their home page."""
        return bool(self._game)

    @property
    def game(self) -> SetGame | None:
        """What is played. A paper test and a live quiz have none."""
        found: SetGame | None = codec.loads(SetGame, self._game) if self._game else None
        return found

    def edit(self, title: str, due: date | str | None, *, zone: tzinfo | None = None) -> None:
        """Give it another title and due day."""
        title, day = full_name(title), checked_day(due)
        deadline = self.deadline if day == self.due else _end_of(day, zone) if self._game else None
        with self.store.database.transaction(self.class_id):
            self._check_title(title)
            assignments.change(self.store, self.id, title=title, due=str(day or ""), deadline=deadline)
        self.title, self.due, self.deadline = title, day, deadline

    def close(self) -> None:
        """Take it off the pupils' home pages. A test's attempts end, and its pupils get their marks."""
        self._change(closed=True)
        if self.test:
            attempts.close(self.store, self.code)

    def reopen(self) -> None:
        """Undo `close`."""
        self._change(closed=False)
        if self.test:
            attempts.reopen(self.store, self.code)

    def delete(self) -> None:
        """Its marks go with it. What the pupils have learnt stays on their maps."""
        assignments.delete(self.store, self.id, self.code, with_games=self.test)

    def keep_settings(self, settings: str) -> None:
        self._change(settings=settings)

    def mark_out_of(self, most: float) -> None:
        self._change(out_of=checked_maximum(most))

    def arrangements(self) -> dict[str, str]:
        """What is kept for single pupils, such as more time, by each one's id."""
        return assignments.arrangements(self.store, self.id)

    def arrange(self, pupil: str, change: Callable[[str], str]) -> None:
        """Change what is kept for the pupil with this id. At first it is ""."""
        with self.store.database.transaction(self.id):
            assignments.arrange(self.store, self.id, pupil, change(self.arrangements().get(pupil, "")))

    def record(
        self,
        pupil: Pupil | str,
        score: float,
        *,
        finished: bool = True,
        at: float | None = None,
        seconds: float | None = None,
        answers: Iterable[Answer] = (),
        names: Mapping[str, str] | None = None,
    ) -> None:
        """Give a pupil, or the one with this id, a mark in place of any other. It may be in a transaction.

        `names` are those of places on a teacher's own map. The answers are not added to the pupil's memory.
        """
        if not 0 <= score <= (self.out_of or MOST_MARKS):
            raise ValueError(tr("A mark is from 0 to {most}.", most=commas(self.out_of or MOST_MARKS)))
        known = classes.pupil_with(self.store, pupil.id if isinstance(pupil, Pupil) else pupil)
        if not known:  # They have been erased since the game began.
            return
        given, at = tuple(answers), time.time() if at is None else at
        go = Go(
            *(self._recorded_id(known.id), Source.RECORDED, None, self.code, known.id, known.owner, ""),
            mode=given[0].mode if given else "",
            score=score,
            out_of=self.out_of,
            finished=finished,
            seconds=seconds,
            began=min((answer.at for answer in given), default=at),
            at=at,
            answers=given,
            names=names or {},
        )
        results.keep(self.store.database, go)

    def unrecord(self, pupil: Pupil | str) -> None:
        """Take back what `record` gave."""
        id = pupil.id if isinstance(pupil, Pupil) else pupil
        results.delete(self.store.database, self._recorded_id(id))

    def counted(self, goes: Iterable[Go]) -> dict[str, Go]:
        """Of its results, the one that counts for each pupil's id.

        A recorded mark comes first. Then it is the latest attempt at a test, and at a game the first go.
        """

        def rank(go: Go) -> tuple[object, ...]:
            order = (go.began,) if self.test else (go.finished, -go.at if go.finished else go.at)
            return go.source is Source.RECORDED, *order, go.id

        return {go.pupil: go for go in sorted(goes, key=rank) if go.pupil}

    @classmethod
    def _of(cls, store: Store, row: Row) -> Assignment:
        id, class_id, kind, title, code, game, out_of, due, deadline, closed, created, settings = row
        day = date.fromisoformat(due) if due else None
        rest = out_of, day, deadline, bool(closed), created, settings
        return cls(id, class_id, Kind(kind), title, code, game, *rest, store)

    @classmethod
    def _new(
        cls, store: Store, class_id: str, kind: Kind, title: str, due: date | str | None, zone: tzinfo | None
    ) -> Assignment:
        id, day = secrets.token_hex(8), checked_day(due)
        while SetGame.settings_in(code := codes.grouped(codes.fresh(CODE_LENGTH))):
            pass
        rest = None, day, _end_of(day, zone), False, time.time(), ""
        return cls(id, class_id, kind, full_name(title), code, "", *rest, store)

    def _add(self) -> None:
        with self.store.database.transaction(self.class_id):
            self._check_title(self.title)
            assignments.add(
                *(self.store, self.id, self.class_id, self.kind.value, self.title, self.code, self._game),
                *(self.out_of, str(self.due or ""), self.deadline, self.closed, self.created, self.settings),
            )

    def _change(self, **columns: object) -> None:
        assignments.change(self.store, self.id, **columns)
        vars(self).update(columns)

    def _recorded_id(self, pupil: str) -> str:
        return f"{self.id}/{pupil}"

    def _other_titles(self) -> set[str]:
        return {one.title.casefold() for one in self.of_class(self.store, self.class_id) if one.id != self.id}

    def _numbered(self, title: str) -> str:
        return unlike(full_name(title), self._other_titles())

    def _check_title(self, title: str) -> None:
        if not title:
            raise ValueError(tr("Give it a title."))
        if title.casefold() in self._other_titles():
            raise ValueError(tr("This class already has “{title}”. Choose another title.", title=title))


def _unused(store: Store, game: SetGame) -> SetGame:
    """The game, dealt afresh if its code has been given out, since results are found by their code."""
    for _ in range(100):
        code = game.code
        if not (SetGame.announced(code, store) or store.tagged(f"class/{code}")):
            return game
        game = replace(game, seed=SetGame(game.mode, option=game.option).seed)
    raise ValueError(tr("This game has been set too often. Change one of its settings."))


def checked_day(given: date | str | None) -> date | None:
    if not given:
        return None
    try:
        day = date.fromisoformat(given.strip()) if isinstance(given, str) else given
        if day.year in YEARS:
            return date(day.year, day.month, day.day)
    except (AttributeError, ValueError):
        pass
    raise ValueError(tr("“{text}” is not a date. Write it as in 2027-03-25.", text=str(given)[:40]))


def _end_of(day: date | None, zone: tzinfo | None) -> float | None:
    return datetime.combine(day + timedelta(1), datetime.min.time(), zone).timestamp() if day else None


def checked_maximum(most: float | None) -> float | None:
    if most is not None and not (math.isfinite(most) and 0 < most <= MOST_MARKS):
        raise ValueError(tr("Full marks must be above 0, and at most {most}.", most=commas(MOST_MARKS)))
    return most
