"""The screen before a game, which opens with a notebook's settings chosen."""

from collections.abc import Sequence
from typing import ClassVar

from geoplay.school.settings import Settings
from geoplay.widgets.screen import Host, Screen


class StartScreen(Screen):
    """It deals its games by `settings`. Its template gets their `rules` and `pace`."""

    #: The seats that a notebook can give to the computer.
    seats: ClassVar[Sequence[str]] = ()

    def __init__(self, app: Host, settings: Settings) -> None:
        super().__init__(app)
        self.settings = settings

    def context(self) -> dict[str, object]:
        return super().context() | {"rules": self.settings.rules, "pace": self.settings.pace}
