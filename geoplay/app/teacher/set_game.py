"""Setting a game, and showing its code to the class."""

from __future__ import annotations

from geoplay.app.teacher.page import TeacherPage
from geoplay.engine.mode import Race
from geoplay.school.set_games import SetGame, settable_modes
from geoplay.widgets.screen import Host
from geoplay.widgets.stage import Action


class SetAGame(TeacherPage):
    template = "teacher_set.html"

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        # A race is a puzzle for one, which is what is set most.
        self._mode = next(mode for mode in settable_modes().values() if isinstance(mode.room, Race))

    def context(self) -> dict[str, object]:
        return super().context() | {
            "modes": settable_modes(),
            "mode": self._mode,
            "offered": [
                (option.name, option.label or option.words or option.name) for option in self._mode.options
            ],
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

    def __init__(self, app: Host, game: SetGame) -> None:
        super().__init__(app)
        self._game = game

    @property
    def address(self) -> str:
        return f"show={self._game.code}"

    def context(self) -> dict[str, object]:
        game = self._game
        return super().context() | {
            "game": game,
            "about": game.title(self.app.session.library),
            "link": self.app.link(game.code),
            "shared": bool(self.app.session.visitor.address),
        }


def show_code(app: Host, code: str) -> None:
    """Put a set game's code back on the board. Anybody but a teacher gets the gate, whatever the code."""
    if game := SetGame.find(code, app.session.store) if app.session.is_teacher else None:
        app.show(ShowCode(app, game))
    else:
        app.go_to("teacher")
