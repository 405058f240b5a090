"""Starting a live quiz, in a room of its own."""

from geoplay.app.map_picker import PicksAMap
from geoplay.app.teacher.live_form import live_choices, read_live_form
from geoplay.app.teacher.page import TeacherPage
from geoplay.rooms.room import Room
from geoplay.widgets.stage import Action


class LiveQuizPage(TeacherPage, PicksAMap):
    template = "teacher_live.html"
    map_id = "europe"
    _wants_board = False

    @property
    def _on_board(self) -> bool:
        return self._wants_board or not self.app.session.visitor.can_invite

    def context(self) -> dict[str, object]:
        session = self.app.session
        rooms = Room.all(session.store)
        return super().context() | {
            **live_choices(),
            "on_board": self._on_board,
            "can_invite": session.visitor.can_invite,
            "shared": bool(session.visitor.address),
            "unfinished": [
                (room.code, room.round.game.shown(session.library))
                for room in rooms
                if room.playing and room.round and room.round.live
            ],
        }

    def on_devices(self, action: Action) -> None:
        self._wants_board = action.value == "none"

    def on_start(self, action: Action) -> None:
        session = self.app.session
        self.map_id = action.form.get("subject", self.map_id)
        game, settings = read_live_form(action.form, session.library, on_board=self._on_board)
        room = Room.open(session.store, for_class=True)
        room.start(game, live=settings)
        self.app.enter_room(room, None)

    def on_enter(self, action: Action) -> None:
        if room := Room.find(self.app.session.store, action.value):
            self.app.enter_room(room, None)
