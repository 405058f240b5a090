"""A teacher's class and its pupils."""

from __future__ import annotations

import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from geoplay.atlas.maps import Map
from geoplay.engine.game import Game
from geoplay.school import codes
from geoplay.school.assignments import Assignment
from geoplay.school.classroom import chosen_game
from geoplay.school.pupil_names import full_name, short_name, unlike
from geoplay.store import Store, classes
from geoplay.store.classes import Pupil
from geoplay.store.store import default_url, shared_store
from geoplay.text import tr

MOST_PUPILS = 200


@dataclass
class SchoolClass:
    """A class. What is refused raises ValueError, with words for the teacher, and changes nothing."""

    id: str = field(repr=False)
    name: str
    #: The account of its teacher on a hub. Anywhere else there is one teacher, who is "".
    teacher: str = field(repr=False)
    store: Store = field(repr=False, compare=False)

    @classmethod
    def create(
        cls, name: str, pupils: Iterable[str] = (), *, teacher: str = "", store: Store | None = None
    ) -> SchoolClass:
        """A new class, in which each of the names gets a personal code."""
        group = cls(secrets.token_hex(8), full_name(name), teacher, store or shared_store(default_url()))
        with group.store.database.transaction("classes"):
            group._check_name(group.name)
            classes.add_class(group.store, group.id, teacher, group.name)
            group._add(pupils)
        return group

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
    ) -> Assignment:
        """Put a game on every pupil's home page. The other arguments are those of `set_game`."""
        game = chosen_game(self.store, mode, subject, option, clock, None)
        return Assignment.of_game(self.store, self.id, game, title, due=due, test=test)

    def _check_name(self, name: str) -> None:
        others = classes.classes_of(self.store, self.teacher)
        if not name:
            raise ValueError(tr("Give the class a name."))
        if any(id != self.id and other.casefold() == name.casefold() for id, other in others.items()):
            raise ValueError(tr("You already have a class called {name}.", name=name))

    def _add(self, names: Iterable[str]) -> None:
        known = classes.pupils_of(self.store, self.id)
        for typed in names:
            name = unlike(full_name(typed), {pupil.name.casefold() for pupil in known})
            short = short_name(name, {pupil.nickname.casefold() for pupil in known})
            known.append(Pupil(secrets.token_hex(8), self.id, name, short, codes.fresh_personal()))
            classes.keep_pupil(self.store, known[-1])
