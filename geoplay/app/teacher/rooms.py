"""The rooms that are open, and opening one for the class."""

from geoplay.app.teacher.page import TeacherPage
from geoplay.rooms.room import Room
from geoplay.widgets.stage import Action


class Rooms(TeacherPage):
    template = "teacher_rooms.html"

    def context(self) -> dict[str, object]:
        session = self.app.session
        return super().context() | {
            "rooms": Room.all(session.store),
            "shared": bool(session.visitor.address),
            "can_invite": session.visitor.can_invite,
        }

    def on_open(self, _: Action) -> None:
        if self.app.session.visitor.can_invite:
            self.app.enter_room(Room.open(self.app.session.store, for_class=True), None)

    def on_enter(self, action: Action) -> None:
        if room := Room.find(self.app.session.store, action.value):
            self.app.enter_room(room, None)
