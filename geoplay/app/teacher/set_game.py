"""Setting a game, and showing its code or its homework link."""

from __future__ import annotations

from geoplay.app.map_picker import PicksAMap
from geoplay.app.teacher.page import TeacherPage
from geoplay.engine.mode import Race
from geoplay.school.assignments import Assignment
from geoplay.school.session import Session
from geoplay.school.set_games import SetGame, settable_modes
from geoplay.school.site_address import remember_site, remembered_site
from geoplay.text import tr
from geoplay.widgets.screen import Host
from geoplay.widgets.stage import Action


class SetAGame(TeacherPage, PicksAMap):
    template = "teacher_set.html"
    #: The class that it is for, or "" for anybody with the code. Until one is chosen it is the first.
    class_id: str | None = None

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        # A race is a puzzle for one, which is what is set most.
        self._mode = next(mode for mode in settable_modes().values() if isinstance(mode.room, Race))

    @property
    def needs_borders(self) -> bool:
        return self._mode.needs_borders

    def context(self) -> dict[str, object]:
        groups = self.app.session.classes()
        if self.class_id not in ("", *(group.id for group in groups)):
            self.class_id = next((group.id for group in groups), None)
        return super().context() | {
            "classes": groups,
            "class_id": self.class_id,
            "today": self.app.today,
            "modes": settable_modes(),
            "mode": self._mode,
            "offered": self._mode.offered,
            "subjects": self.app.session.library.choices(self._mode.subject),
        }

    def on_mode(self, action: Action) -> None:
        self._mode = settable_modes().get(action.value, self._mode)

    def on_class(self, action: Action) -> None:
        self.class_id = action.form.get("class", "")

    def on_set(self, action: Action) -> None:
        session, form, game = self.app.session, action.form, self._chosen(action)
        if not form.get("class"):
            game.announce(session.store, session.visitor.owner)
            self.app.show(ShowCode(self.app, game))
            return
        if not (group := session.school_class(form["class"])):
            raise ValueError(tr("That class is no longer here."))
        is_test = "test" in form and not session.visitor.on_site
        made = Assignment.of_game(
            session.store,
            group.id,
            game,
            form.get("title", ""),
            due=form.get("due"),
            test=is_test,
            zone=session.zone,
        )
        show_code(self.app, made.code)
        if is_test:  # Its time limit is set there, before anybody begins.
            self.app.screen.handle(Action("marks"))

    def _chosen(self, action: Action) -> SetGame:
        form = action.form
        return SetGame(
            self._mode.name,
            form.get("subject", ""),
            form.get("option", self._mode.options[0].name),
            form.get("clock", "normal"),
        )


class ShowCode(TeacherPage):
    template = "teacher_code.html"

    def __init__(
        self, app: Host, game: SetGame, assignment: Assignment | None = None, *, for_home: bool = False
    ) -> None:
        super().__init__(app)
        self._game, self._assignment = game, assignment
        self._code, self._is_test = (assignment.code, assignment.test) if assignment else (game.code, False)
        self._for_home = (for_home or app.session.visitor.on_site) and not self._is_test

    @property
    def address(self) -> str:
        return f"show={self._code}{'&link=1' * self._for_home}"

    def context(self) -> dict[str, object]:
        game, work = self._game, self._assignment
        return super().context() | {
            "code": self._code,
            "assignment": work,
            "group": work and self.app.session.school_class(work.class_id),
            "is_test": self._is_test,
            "game": game,
            "about": game.title(self.app.session.library),
            "link": self.app.link(self._code),
            "shared": bool(self.app.session.visitor.address),
            "for_home": self._for_home,
            **(self._homework() if self._for_home else {}),
        }

    def on_home_link(self, action: Action) -> None:
        self.app.show(ShowCode(self.app, self._game, self._assignment, for_home=action.value == "show"))

    def on_marks(self, _: Action) -> None:
        self.app.go_to("teacher-results")
        self.app.screen.handle(Action("open", self._code))

    def on_site(self, action: Action) -> None:
        remember_site(self.app.session.store, action.form.get("site", ""))

    def _homework(self) -> dict[str, object]:
        from geoplay.school.homework import link_to

        session = self.app.session
        site = session.page if session.visitor.on_site else remembered_site(session.store)
        try:
            link, refusal = link_to(self._game, session.library, site) if site else None, ""
        except ValueError as problem:
            link, refusal = None, str(problem)
        return {"site": site, "homework": link, "refusal": refusal}


def own_assignment(session: Session, code: str) -> Assignment | None:
    """The assignment with a code that may have come from a page, if it is for a class of this teacher's."""
    found = Assignment.with_code(session.store, code) if code and session.is_teacher else None
    return found if found and session.school_class(found.class_id) else None


def show_code(app: Host, code: str, *, for_home: bool = False) -> None:
    """Put a set game's code back on the board. Anybody but a teacher gets the gate, whatever the code."""
    session = app.session
    work = own_assignment(session, code)
    if game := work.game if work else SetGame.find(code, session.store) if session.is_teacher else None:
        app.show(ShowCode(app, game, work, for_home=for_home))
    else:
        app.go_to("teacher")
