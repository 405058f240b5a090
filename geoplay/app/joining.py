"""A pupil's way into a room or a set game: a code, and a nickname."""

from __future__ import annotations

from collections.abc import Callable

from geoplay.app.seats import own_name
from geoplay.rooms.room import Room
from geoplay.school.nicknames import NAME_LENGTH, nickname
from geoplay.school.set_games import SetGame
from geoplay.widgets.screen import Host, Screen
from geoplay.widgets.stage import Action


class Joining(Screen):
    template = "joining.html"

    def __init__(self, app: Host, code: str = "") -> None:
        super().__init__(app)
        self._form = {"code": code[:20], "nickname": own_name(app.session)}
        self._problem = ""

    def context(self) -> dict[str, object]:
        return {
            "form": self._form,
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
        code, name = action.form.get("code", "")[:20], nickname(action.form.get("nickname", ""))
        self._form, self._problem = {"code": code, "nickname": name}, ""
        try:
            if not name:
                raise ValueError("Type a nickname, so that the others know who you are.")
            way_in(code, name)
        except ValueError as problem:
            self._problem = str(problem)

    def _join(self, code: str, name: str) -> None:
        session = self.app.session
        found = session.try_code(lambda: self._look_up(code), "That code doesn’t open a game here.")
        if isinstance(found, Room):
            self._enter(found, name)
        else:
            self.app.become(name)
            game, setup = found.deal(session.library, session.player)
            self.app.play(game, setup)
            if len(game.seats) > 1:  # A code passes over the start screen, and so over its rules.
                self.app.screen.handle(Action("menu"))

    def _look_up(self, code: str) -> Room | SetGame | None:
        return Room.find(self.app.session.store, code) or SetGame.find(code, self.app.session.store)

    def _host(self, _: str, name: str) -> None:
        session = self.app.session
        if not session.may_open_room():
            raise ValueError("That’s a lot of rooms! Wait a minute, then try again.")
        self._enter(Room.open(session.store, for_class=False), name)

    def _enter(self, room: Room, name: str) -> None:
        session = self.app.session
        member = room.join(session.visitor.device, session.owner, name)
        self.app.become(name)
        self.app.enter_room(room, member)
