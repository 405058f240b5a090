"""A pupil's way into a room or a set game: a code or a homework link, and a nickname."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from geoplay.app.seats import own_name
from geoplay.rooms.room import Room
from geoplay.school.nicknames import NAME_LENGTH, nickname
from geoplay.school.set_games import SetGame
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
        return {
            "form": self._form,
            "homework": self._homework,
            "problem": self._problem,
            "name_length": NAME_LENGTH,
            "can_invite": self.app.session.visitor.can_invite,
        }

    def on_join(self, action: Action) -> None:
        self._try(self._join, action)

    def on_host(self, action: Action) -> None:
        if self.app.session.visitor.can_invite:
            self._try(self._host, action)

    def _try(self, way_in: Callable[[str, str], None], action: Action) -> None:
        code, name = action.form.get("code", ""), nickname(action.form.get("nickname", ""))
        self._form, self._problem = {"code": code[:CODE_LENGTH], "nickname": name}, ""
        knower = (
            "your teacher knows" if self._homework or self.app.session.visitor.on_site else "the others know"
        )
        try:
            if not name:
                raise ValueError(f"Type a nickname, so that {knower} who you are.")
            way_in(code, name)
        except ValueError as problem:
            self._problem = str(problem)

    def _join(self, code: str, name: str) -> None:
        session = self.app.session
        homework = self._homework
        if not homework and ("#" in code or (len(code) > CODE_LENGTH and is_link(code))):
            homework = self._read(code)
        if homework and homework.is_carried and not session.may_keep_homework():
            raise ValueError("That’s a lot of links! Wait a minute, then try again.")
        found = homework or session.try_code(
            lambda: self._look_up(code[:CODE_LENGTH]), "That code doesn’t open a game here."
        )
        if isinstance(found, Room):
            self._enter(found, name)
        else:
            self.app.become(name)
            game, setup = found.deal(session.library, session.player)
            self.app.play(game, setup)
            if len(game.seats) > 1:  # A code passes over the start screen, and so over its rules.
                self.app.screen.handle(Action("menu"))

    def _read(self, link: str) -> Homework:
        from geoplay.school.homework import Homework

        return Homework.read(link, self.app.session.store)

    def _look_up(self, code: str) -> Room | SetGame | None:
        return Room.find(self.app.session.store, code) or SetGame.find(code, self.app.session.store)

    def _host(self, _: str, name: str) -> None:
        session = self.app.session
        if not session.may_open_room():
            raise ValueError("That’s a lot of rooms! Wait a minute, then try again.")
        self._enter(Room.open(session.store, for_class=False), name)

    def _enter(self, room: Room, name: str) -> None:
        session = self.app.session
        member = room.join(session.device, session.owner, name)
        self.app.become(name)
        self.app.enter_room(room, member)
