"""A pupil's way into a room or a set game: a code, and a nickname."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from geoplay.table.nicknames import NAME_LENGTH, nickname
from geoplay.table.room import TABLE_SIZES, Room
from geoplay.table.set_games import SetGame
from geoplay.ui.screen import Screen
from geoplay.ui.seats import own_name
from geoplay.ui.stage import Action

if TYPE_CHECKING:
    from geoplay.ui.app import App


class Joining(Screen):
    template = "joining.html"

    def __init__(self, app: App, code: str = "") -> None:
        super().__init__(app)
        self._form = {"code": code[:20], "nickname": own_name(app.desk)}
        self._problem = ""

    def context(self) -> dict[str, object]:
        return {
            "form": self._form,
            "problem": self._problem,
            "name_length": NAME_LENGTH,
            "can_invite": self.app.desk.visitor.can_invite,
        }

    def on_join(self, action: Action) -> None:
        self._try(self._join, action)

    def on_host(self, action: Action) -> None:
        if self.app.desk.visitor.can_invite:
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
        desk = self.app.desk
        found = desk.try_code(lambda: self._look_up(code), "That code doesn’t open a game here.")
        if isinstance(found, Room):
            self._enter(found, name)
        else:
            self.app.become(name)
            self.app.play(*found.deal(desk.shelf, desk.player))
            if found.mode in TABLE_SIZES:  # A code passes over the start screen, and so over its rules.
                self.app.screen.handle(Action("menu"))

    def _look_up(self, code: str) -> Room | SetGame | None:
        return Room.find(self.app.desk.store, code) or SetGame.find(code, self.app.desk.store)

    def _host(self, _: str, name: str) -> None:
        desk = self.app.desk
        if not desk.may_open_room():
            raise ValueError("That’s a lot of rooms! Wait a minute, then try again.")
        self._enter(Room.open(desk.store, for_class=False), name)

    def _enter(self, room: Room, name: str) -> None:
        desk = self.app.desk
        member = room.join(desk.visitor.device, desk.owner, name)
        self.app.become(name)
        self.app.visit_room(room, member)
