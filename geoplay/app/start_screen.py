"""The screen before a game, which opens with a notebook's settings chosen."""

from collections.abc import Sequence
from typing import ClassVar

from geoplay.atlas.maps import Map
from geoplay.school.library import MAP, Item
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
        return {"rules": self.settings.rules, "pace": self.settings.pace}

    def more_maps(self) -> list[Item]:
        """The notebook's own, and then the library's."""
        given = [Item(id, MAP, map.title) for id, map in self.app.given_maps.items()]
        return [*given, *self.app.session.library.more_maps()]

    def offered_map(self, id: str) -> Map | None:
        library = self.app.session.library
        return library.map(id) if library.offers(MAP, id) else self.app.given_maps.get(id)
