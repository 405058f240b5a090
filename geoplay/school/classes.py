"""A teacher's class and its pupils."""

from __future__ import annotations

import json
import secrets
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from geoplay.atlas.maps import Map
from geoplay.engine.game import Game
from geoplay.school import codes, mark_tables, paper_tests
from geoplay.school.accounts import account_name
from geoplay.school.assignments import Assignment
from geoplay.school.classroom import chosen_game
from geoplay.school.exams import limit_of
from geoplay.school.marks import Marks
from geoplay.school.pupil_names import full_name, short_name, unlike, unnumbered
from geoplay.store import Store, classes
from geoplay.store.classes import Pupil
from geoplay.store.store import default_url, shared_store
from geoplay.text import listed, tr, trn

if TYPE_CHECKING:
    import pandas as pd

    from geoplay.importing.rosters import Roster

MOST_PUPILS = 200
#: So many names are spelt out in a note.
FEW = 6


@dataclass
class SchoolClass:
    """A class. What is refused raises ValueError, with words for the teacher, and changes nothing."""

    id: str = field(repr=False)
    name: str
    #: The account of its teacher on a hub. Anywhere else there is one teacher, who is "".
    teacher: str = field(repr=False)
    store: Store = field(repr=False, compare=False)
    #: What was chosen, and what was left out, in reading its roster.
    notes: tuple[str, ...] = field(default=(), repr=False, compare=False)

    @classmethod
    def create(
        cls, name: str, pupils: Iterable[str] = (), *, teacher: str = "", store: Store | None = None
    ) -> SchoolClass:
        """A new class, in which each of the names gets a personal code."""
        group = cls(secrets.token_hex(8), full_name(name), teacher, store or shared_store(default_url()))
        with group.store.database.transaction("classes"):
            group._check_name(group.name)
            classes.add_class(group.store, group.id, teacher, group.name)
            group._add(_lines(pupils))
        return group

    @classmethod
    def from_file(
        cls,
        path: str | PathLike[str],
        name: str | None = None,
        *,
        teacher: str = "",
        store: Store | None = None,
    ) -> SchoolClass:
        """A new class from a roster in CSV or Excel. It takes its name from the roster, or else the file.

        From a roster of several classes, `name` picks one. Any other name puts them all in one class.
        """
        from geoplay.importing.lists import show_notes
        from geoplay.importing.rosters import read_roster

        roster = read_roster(path)
        found, notes = ", ".join(filter(None, roster.groups)), roster.notes
        if len(roster.groups) > 1:
            if name is None:
                raise ValueError(f"The roster has several classes: {found}. Choose one with name=.")
            notes += () if roster.only(name).lines else (f"The pupils of {found} are all in {name}.",)
            roster = roster.only(name) if roster.only(name).lines else roster
        name = name or found or Path(path).stem.replace("_", " ")
        (group,) = cls.from_rosters(
            {name: roster}, teacher=teacher, store=store or shared_store(default_url())
        )
        group.notes = notes + group.notes
        show_notes(group.notes)
        return group

    @classmethod
    def from_rosters(
        cls, rosters: Mapping[str, Roster], *, teacher: str, store: Store, adding: bool = False
    ) -> list[SchoolClass]:
        """A class for each name, all or none. When `adding`, one that exists gets the pupils it lacks."""
        groups = []
        with store.database.transaction("classes"):
            for name, roster in rosters.items():
                known = {one.name.casefold(): one for one in cls.all(teacher=teacher, store=store) if adding}
                if not (group := known.get(full_name(name).casefold())):
                    group = cls(secrets.token_hex(8), full_name(name), teacher, store)
                    group._check_name(group.name)
                    classes.add_class(store, group.id, teacher, group.name)
                group.notes = tuple(group._enrol(roster))
                groups.append(group)
        return groups

    @classmethod
    def load(cls, name: str, *, teacher: str = "", store: Store | None = None) -> SchoolClass:
        """The class with this name, whether it was made in a notebook or on the dashboard."""
        known = cls.all(teacher=teacher, store=store)
        for group in known:
            if group.name.casefold() == full_name(name).casefold():
                return group
        names = ", ".join(group.name for group in known) or "none yet"
        raise ValueError(f"There is no class called {name!r}. The classes are: {names}.")

    @classmethod
    def all(cls, *, teacher: str = "", store: Store | None = None) -> list[SchoolClass]:
        """A teacher's classes, by name."""
        store = store or shared_store(default_url())
        found = (cls(id, name, teacher, store) for id, name in classes.classes_of(store, teacher).items())
        return sorted(found, key=lambda group: group.name.casefold())

    @classmethod
    def with_id(cls, store: Store, id: str) -> SchoolClass | None:
        """Whoever its teacher is. For an id that came from a page, use `Session.school_class`."""
        found = classes.class_with(store, id)
        return cls(id, found[1], found[0], store) if found else None

    @property
    def pupils(self) -> list[Pupil]:
        """In the order of the roster. Each has a `name` and a `code`."""
        return [pupil for pupil in classes.pupils_of(self.store, self.id) if not pupil.removed]

    @property
    def assignments(self) -> list[Assignment]:
        """The oldest first. Each has a `title`, a `code` and a `due` day, and can `close` and `delete`."""
        return Assignment.of_class(self.store, self.id)

    def assign(
        self,
        mode: str,
        subject: str | Map | Game[Any] | None = None,
        *,
        title: str = "",
        due: date | str | None = None,
        test: bool = False,
        option: str | None = None,
        clock: str = "normal",
        minutes: int | None = None,
    ) -> Assignment:
        """Put a game on every pupil's home page. `minutes` limits a test. The rest is as in `set_game`."""
        if minutes is not None and not test:
            raise ValueError("Only a test has minutes. Add test=True.")
        settings = limit_of(minutes) if test else ""
        game = chosen_game(self.store, mode, subject, option, clock, None)
        return Assignment.of_game(self.store, self.id, game, title, due=due, test=test, settings=settings)

    @property
    def removed(self) -> list[Pupil]:
        """Those who are off the list, and whose work is still kept."""
        return [pupil for pupil in classes.pupils_of(self.store, self.id) if pupil.removed]

    def pupil(self, who: Pupil | str) -> Pupil:
        """One of this class as they are now, by their name. The methods below take either."""
        wanted = who.id if isinstance(who, Pupil) else full_name(who).casefold()
        for pupil in classes.pupils_of(self.store, self.id):
            if wanted in (pupil.id, pupil.name.casefold()):
                return pupil
        raise ValueError(tr("That pupil is not in {group}.", group=self.name))

    def add(self, names: Iterable[str]) -> list[Pupil]:
        """The second of two with one name is numbered, as in "Sam Lee (2)"."""
        with self.store.database.transaction("classes"):
            return self._add(_lines(names))

    def rename(self, name: str) -> None:
        """Give the class another name."""
        with self.store.database.transaction("classes"):
            self._check_name(name := full_name(name))
            classes.rename_class(self.store, self.id, name)
        self.name = name

    def rename_pupil(self, who: Pupil | str, name: str) -> Pupil:
        """They keep their code and their work."""
        with self.store.database.transaction("classes"):
            pupil = self.pupil(who)
            renamed = self._fitted(replace(pupil, name=_checked(name)))
            if renamed.name != full_name(name):
                raise ValueError(tr("{name} is in {group} already.", name=full_name(name), group=self.name))
            return self._keep(renamed)

    def move(self, who: Pupil | str, to: SchoolClass) -> Pupil:
        """They keep their code, their games and their map."""
        with self.store.database.transaction("classes"):
            pupil = self.pupil(who)
            to._check_room(1)
            return self._keep(to._fitted(replace(pupil, class_id=to.id)))

    def remove(self, who: Pupil | str) -> Pupil:
        """Take a pupil off the list. Their code stops working, and their work is kept."""
        with self.store.database.transaction("classes"):
            return self._signed_out(replace(self.pupil(who), removed=True))

    def put_back(self, who: Pupil | str) -> Pupil:
        """Undo `remove`."""
        with self.store.database.transaction("classes"):
            self._check_room(1)
            return self._keep(replace(self.pupil(who), removed=False))

    def renew_code(self, who: Pupil | str) -> Pupil:
        """The old code stops working, and whoever used it is signed out."""
        with self.store.database.transaction("classes"):
            return self._signed_out(replace(self.pupil(who), code=self._fresh_code()))

    def set_account(self, who: Pupil | str, account: str) -> Pupil:
        """Say which account on a hub a pupil is, or with "" that it is not known."""
        with self.store.database.transaction("classes"):
            pupil, account = self.pupil(who), account_name(account)
            if account != pupil.account and classes.pupil_with_account(self.store, account):
                raise ValueError(tr("The account {account} is another pupil’s.", account=account))
            return self._keep(replace(pupil, account="" if pupil.removed else account))

    def export(self, who: Pupil | str | None = None) -> str:
        """All that is kept about a pupil, or about the whole class, as JSON."""
        from geoplay.store.exporting import about_class, about_pupil

        kept = about_class(self.store, self.id) if who is None else about_pupil(self.store, self.pupil(who))
        return json.dumps(kept, ensure_ascii=False, indent=1)

    def erase_pupil(self, who: Pupil | str) -> None:
        """Delete a pupil and all their work, for good."""
        from geoplay.store.erasing import erase_pupil

        erase_pupil(self.store, self.pupil(who))

    def erase(self) -> None:
        """Delete the class, its pupils and all their work, for good."""
        from geoplay.store.erasing import erase_class

        erase_class(self.store, self.id)

    def enter_marks(
        self, title: str, marks: Mapping[str, float | None], *, out_of: float, on: date | str | None = None
    ) -> Assignment:
        """Add a paper test to the gradebook. `marks` has pupils' names, and ``None`` for one who was away."""
        named = {pupil.name: pupil for pupil in self.pupils}
        if unknown := [name for name in dict(marks) if name not in named]:
            raise ValueError(f"{self.name} has no pupil called {unknown[0]!r}.")
        sheet = paper_tests.Sheet(title, out_of, {named[name]: mark for name, mark in marks.items()}, on)
        return paper_tests.enter(self.store, self.id, sheet)

    def gradebook(self, *, percent: bool = False) -> pd.DataFrame:
        """A row a pupil and a column a title: the score so far, or NaN if it is not begun.

        A quiz's score is a percentage. With `percent`, so is every other that has full marks.
        """
        return mark_tables.marks_frame(self._marks(), percent=percent)

    def answers(self) -> pd.DataFrame:
        """A dated row for each answer of each pupil, with its assignment if it was given in one."""
        return mark_tables.answers_frame(self.store, self.pupils)

    def save_gradebook(self, path: str | PathLike[str]) -> None:
        """Write the gradebook as a .csv or an .xlsx file, in which no text can be a formula."""
        file = Path(path)
        if file.suffix.lower() == ".xlsx":
            file.write_bytes(mark_tables.marks_workbook(self._marks(), None))
        elif file.suffix.lower() == ".csv":
            file.write_bytes(mark_tables.marks_csv(self._marks(), None).encode())
        else:
            raise ValueError(f"A gradebook is saved as .csv or .xlsx, which {file.name!r} is not.")

    def _marks(self) -> Marks:
        return Marks.read(self.store, self.id, self.assignments, time.time())

    def _check_name(self, name: str) -> None:
        others = classes.classes_of(self.store, self.teacher)
        if not name:
            raise ValueError(tr("Give the class a name."))
        if any(id != self.id and other.casefold() == name.casefold() for id, other in others.items()):
            raise ValueError(tr("You already have a class called {name}.", name=name))

    def _check_room(self, newcomers: int) -> None:
        if len(self.pupils) + newcomers > MOST_PUPILS:
            raise ValueError(
                tr("That is too many pupils. The limit for a class is {most}.", most=MOST_PUPILS)
            )

    def _enrol(self, roster: Roster) -> Iterator[str]:
        """Add those who are not here yet, and say what came of it. Only a hub keeps accounts."""
        here = Counter(unnumbered(one.name).casefold() for one in classes.pupils_of(self.store, self.id))
        lines, known = [], []
        for line in roster.lines:
            here[name := full_name(line.name).casefold()] -= 1
            if here[name] >= 0:
                known.append(line.name)
            elif name:
                lines.append((line.name, account_name(line.account) if self.teacher else ""))
        added = list(zip(self._add(lines), lines, strict=True))
        yield trn(
            "{n} pupil was added to {group}.",
            "{n} pupils were added to {group}.",
            len(added),
            group=self.name,
        )
        if known:
            yield tr("In the class already: {names}.", names=listed(known, FEW))
        if twins := [pupil.name for pupil, (name, _) in added if pupil.name != full_name(name)]:
            yield tr("Namesakes were numbered, and you can rename them: {names}.", names=listed(twins, FEW))
        if taken := [account for pupil, (_, account) in added if pupil.account != account]:
            yield tr(
                "These accounts are in another class, so they need their cards: {names}.",
                names=listed(taken, FEW),
            )

    def _add(self, lines: Sequence[tuple[str, str]]) -> list[Pupil]:
        """Each is a name and an account. An account that is another pupil's stays theirs."""
        self._check_room(len(lines))
        added = []
        for name, account in lines:
            free = "" if classes.pupil_with_account(self.store, account) else account
            pupil = Pupil(secrets.token_hex(8), self.id, _checked(name), "", self._fresh_code(), free)
            added.append(self._keep(self._fitted(pupil)))
        return added

    def _fitted(self, pupil: Pupil) -> Pupil:
        """With a name and a nickname that nobody else here has."""
        others = [other for other in classes.pupils_of(self.store, self.id) if other.id != pupil.id]
        name = unlike(pupil.name, {other.name.casefold() for other in others})
        return replace(
            pupil, name=name, nickname=short_name(name, {one.nickname.casefold() for one in others})
        )

    def _fresh_code(self) -> str:
        while classes.pupil_with_code(self.store, code := codes.fresh_personal()):
            pass
        return code

    def _signed_out(self, pupil: Pupil) -> Pupil:
        classes.sign_out_everywhere(self.store, pupil)
        return self._keep(replace(pupil, account=""))

    def _keep(self, pupil: Pupil) -> Pupil:
        classes.keep_pupil(self.store, pupil)
        return pupil


def _lines(names: Iterable[str]) -> list[tuple[str, str]]:
    if isinstance(names, str):
        raise ValueError(f"Give the names as a list, as in [{names[:40]!r}].")
    return [(name, "") for name in islice(names, MOST_PUPILS + 1)]


def _checked(typed: str) -> str:
    if not (isinstance(typed, str) and (name := full_name(typed))):
        raise ValueError(tr("Every pupil needs a name."))
    return name
