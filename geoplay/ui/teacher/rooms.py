"""The rooms that are open, and opening one for the class."""

from geoplay.table.room import Room
from geoplay.ui.stage import Action
from geoplay.ui.teacher.page import TeacherPage


class Rooms(TeacherPage):
    template = "teacher_rooms.html"

    def context(self) -> dict[str, object]:
        desk = self.app.desk
        return super().context() | {
            "rooms": Room.all(desk.store),
            "shared": bool(desk.visitor.address),
            "can_invite": desk.visitor.can_invite,
        }

    def on_open(self, _: Action) -> None:
        if self.app.desk.visitor.can_invite:
            self.app.visit_room(Room.open(self.app.desk.store, for_class=True), None)

    def on_enter(self, action: Action) -> None:
        if room := Room.find(self.app.desk.store, action.value):
            self.app.visit_room(room, None)
