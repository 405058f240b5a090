"""Setting a game, and showing its code or its homework link."""

from __future__ import annotations

from geoplay.app.map_picker import PicksAMap
from geoplay.app.teacher.page import TeacherPage
from geoplay.engine.mode import Race
from geoplay.school.set_games import SetGame, settable_modes
from geoplay.school.site_address import remember_site, remembered_site
from geoplay.widgets.screen import Host
from geoplay.widgets.stage import Action


class SetAGame(TeacherPage, PicksAMap):
    template = "teacher_set.html"

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        # A race is a puzzle for one, which is what is set most.
        self._mode = next(mode for mode in settable_modes().values() if isinstance(mode.room, Race))

    @property
    def needs_borders(self) -> bool:
        return self._mode.needs_borders

    def context(self) -> dict[str, object]:
        return super().context() | {
            "modes": settable_modes(),
            "mode": self._mode,
            "offered": self._mode.offered,
            "subjects": self.app.session.library.choices(self._mode.subject),
        }

    def on_mode(self, action: Action) -> None:
        self._mode = settable_modes().get(action.value, self._mode)

    def on_set(self, action: Action) -> None:
        game = self._chosen(action)
        game.announce(self.app.session.store, self.app.session.owner)
        self.app.show(ShowCode(self.app, game))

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

    def __init__(self, app: Host, game: SetGame, *, for_home: bool = False) -> None:
        super().__init__(app)
        self._game, self._for_home = game, for_home or app.session.visitor.on_site

    @property
    def address(self) -> str:
        return f"show={self._game.code}{'&link=1' * self._for_home}"

    def context(self) -> dict[str, object]:
        game = self._game
        return super().context() | {
            "game": game,
            "about": game.title(self.app.session.library),
            "link": self.app.link(game.code),
            "shared": bool(self.app.session.visitor.address),
            "for_home": self._for_home,
            **(self._homework() if self._for_home else {}),
        }

    def on_home_link(self, action: Action) -> None:
        self.app.show(ShowCode(self.app, self._game, for_home=action.value == "show"))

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


def show_code(app: Host, code: str, *, for_home: bool = False) -> None:
    """Put a set game's code back on the board. Anybody but a teacher gets the gate, whatever the code."""
    if game := SetGame.find(code, app.session.store) if app.session.is_teacher else None:
        app.show(ShowCode(app, game, for_home=for_home))
    else:
        app.go_to("teacher")
