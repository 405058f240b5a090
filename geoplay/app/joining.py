"""A pupil's way into a room or a set game: a code or a homework link, and a nickname or their own code."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from geoplay.app.exam import open_test
from geoplay.app.seats import own_name
from geoplay.rooms.room import Room
from geoplay.school import codes
from geoplay.school.assignments import Assignment
from geoplay.school.nicknames import NAME_LENGTH, nickname
from geoplay.school.set_games import SetGame
from geoplay.store.classes import has_pupils
from geoplay.text import tr
from geoplay.widgets.screen import Host, Screen
from geoplay.widgets.stage import Action

if TYPE_CHECKING:
    from geoplay.school.homework import Homework

CODE_LENGTH = 20


def is_link(fragment: str) -> bool:
    """Whether an address's fragment is a homework link or what is left of one, and not some anchor."""
    return bool(re.search("^G(P|$)|GPH|[0-9A-Za-z]{20}", fragment))


class Joining(Screen):
    template = "joining.html"

    def __init__(self, app: Host, code: str = "", *, link: str = "") -> None:
        super().__init__(app)
        self._form = {"code": code[:CODE_LENGTH], "nickname": own_name(app.session)}
        self._problem = ""
        self._homework: Homework | None = None
        try:
            self._homework = self._read(link) if link else None
        except ValueError as problem:
            self._problem = str(problem)

    def context(self) -> dict[str, object]:
        session = self.app.session
        return {
            "form": self._form,
            "pupil": session.pupil,
            "can_sign_out": session.can_sign_out,
            "takes_codes": session.takes_personal_codes,
            "homework": self._homework,
            "problem": self._problem,
            "name_length": NAME_LENGTH,
            "can_invite": session.visitor.can_invite,
        }

    def on_join(self, action: Action) -> None:
        code = action.form.get("code", "")
        if not (codes.personal(code) and self._may_be_personal()):
            self._try(self._join, action)
            return
        self._form["code"] = ""
        try:
            self.app.sign_in(code)
        except ValueError as problem:
            self._problem = str(problem)

    def on_sign_out(self, _: Action) -> None:
        self.app.sign_out()
        self.app.show(self)
        self._form["nickname"], self._problem = own_name(self.app.session), ""

    def on_host(self, action: Action) -> None:
        if self.app.session.visitor.can_invite:
            self._try(self._host, action)

    def _may_be_personal(self) -> bool:
        """Where there is no class, eight letters are a game's code with one missing."""
        session = self.app.session
        return not self._homework and bool(session.problem or has_pupils(session.store))

    def _try(self, way_in: Callable[[str, str], None], action: Action) -> None:
        session, code = self.app.session, action.form.get("code", "")
        name = session.player if session.pupil else nickname(action.form.get("nickname", ""))
        self._form, self._problem = {"code": code[:CODE_LENGTH], "nickname": name}, ""
        try:
            if not name:
                raise ValueError(
                    tr("Type a nickname, so that your teacher knows who you are.")
                    if self._homework or session.visitor.on_site
                    else tr("Type a nickname, so that the others know who you are.")
                )
            way_in(code, name)
        except ValueError as problem:
            self._problem = str(problem)

    def _join(self, code: str, name: str) -> None:
        session = self.app.session
        homework = self._homework
        if not homework and ("#" in code or (len(code) > CODE_LENGTH and is_link(code))):
            homework = self._read(code)
        if homework and homework.is_carried and not session.may_keep_homework():
            raise ValueError(tr("That’s a lot of links! Wait a minute, then try again."))
        found = homework or session.try_code(
            lambda: self._look_up(code[:CODE_LENGTH]), tr("That code doesn’t open a game here.")
        )
        if isinstance(found, Room):
            self._enter(found, name)
        elif isinstance(found, Assignment):
            open_test(self.app, found.code)
        else:
            self.app.become(name)
            game, setup = found.deal(session.library, session.player)
            self.app.play(game, setup)
            if len(game.seats) > 1:  # A code passes over the start screen, and so over its rules.
                self.app.screen.handle(Action("menu"))

    def _read(self, link: str) -> Homework:
        from geoplay.school.homework import Homework

        return Homework.read(link, self.app.session.store)

    def _look_up(self, code: str) -> Room | SetGame | Assignment | None:
        store = self.app.session.store
        if (assignment := Assignment.with_code(store, code)) and assignment.test:
            return assignment
        return Room.find(store, code) or SetGame.find(code, store)

    def _host(self, _: str, name: str) -> None:
        session = self.app.session
        if not session.may_open_room():
            raise ValueError(tr("That’s a lot of rooms! Wait a minute, then try again."))
        self._enter(Room.open(session.store, for_class=False), name)

    def _enter(self, room: Room, name: str) -> None:
        session = self.app.session
        member = room.join(session.device, session.owner, name)
        self.app.become(name)
        self.app.enter_room(room, member)
