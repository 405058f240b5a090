"""What the teacher's pages share, and the gate in front of them."""

from __future__ import annotations

from collections.abc import Callable

from geoplay.text import tr, translatable
from geoplay.widgets.screen import Host, Screen
from geoplay.widgets.stage import Action

TABS = {
    "teacher-classes": translatable("Classes"),
    "teacher": translatable("Set a game"),
    "teacher-live": translatable("Live quiz"),
    "teacher-rooms": translatable("Rooms"),
    "teacher-results": translatable("Results"),
    "teacher-shelf": translatable("Maps and lists"),
    "teacher-paper": translatable("Print"),
}


class TeacherPage(Screen):
    for_teacher = True
    #: What the last action did, and why it could not, until the next one.
    notes: tuple[str, ...] = ()
    problem = ""

    def context(self) -> dict[str, object]:
        has_rooms = self.app.session.visitor.can_invite
        return super().context() | {
            "tabs": {mode: title for mode, title in TABS.items() if has_rooms or mode != "teacher-rooms"},
            "here": self.app.mode,
            "notes": self.notes,
            "problem": self.problem,
            "can_lock": not self.app.session.visitor.teacher,
        }

    def handle(self, action: Action) -> None:
        """Bad input raises ValueError with words for the teacher, and those are shown."""
        self.notes, self.problem = (), ""
        try:
            super().handle(action)
        except ValueError as problem:
            self.problem = str(problem)
        except ModuleNotFoundError as missing:
            self.problem = tr(
                "This needs {package}, which could not be installed on this computer.", package=missing.name
            )

    def on_lock(self, _: Action) -> None:
        self.app.session.lock()
        self.app.reply("remember", "")
        self.app.go_to("home")


class TeacherLogin(Screen):
    """Stands in for a teacher's page until the teacher's code is given."""

    template = "teacher_gate.html"

    def __init__(self, app: Host, go_on: Callable[[], None], address: str) -> None:
        super().__init__(app)
        self._go_on, self._address = go_on, address
        self._problem = ""

    @property
    def address(self) -> str:
        return self._address

    def context(self) -> dict[str, object]:
        return {"problem": self._problem, "has_code": bool(self.app.session.visitor.teacher_code)}

    def on_unlock(self, action: Action) -> None:
        typed = action.form.get("code", "")
        try:
            self.app.session.unlock(typed)
        except ValueError as problem:
            self._problem = str(problem)
        else:
            self.app.reply("remember", typed)
            self._go_on()
