"""The app in the browser's worker. scripts/worker.js calls these methods, in its turns at the storage."""

import json
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path

from geoplay import text
from geoplay.app.app import App
from geoplay.atlas.maps import Map
from geoplay.atlas.names import warm_up
from geoplay.engine.mode import resolve
from geoplay.engine.registry import all_modes
from geoplay.school.session import Session
from geoplay.school.visitor import Visitor
from geoplay.site.runtime import messages
from geoplay.site.runtime.clock import WorkerClock
from geoplay.store import Store, StoreError, codec, items
from geoplay.store.database import FORMAT
from geoplay.text import speaking, tr, translatable
from geoplay.widgets import rendering
from geoplay.widgets.table_screen import TableScreen

#: Compiling a template takes long here, so the build has done it.
COMPILED_TEMPLATES = "/lib/templates"
TROUBLES = {
    "": "",
    "full": translatable(
        "This browser’s storage is full. Free some room on this device, and keep this page open."
    ),
    "refused": translatable(
        "This browser lets geoplay store nothing. Save your record from My map before you leave."
    ),
}
NOT_LASTING = translatable(
    "This browser may clear your games one day. To be safe, save your record from My map."
)


class BrowserSession(Session):
    #: Why the browser has not taken what the store has, if it has not.
    trouble = ""

    @property
    def unsaved(self) -> str:
        return super().unsaved or tr(self.trouble)


class Kernel:
    format = FORMAT

    def __init__(self) -> None:
        """All that can be done before the saved games have been read."""
        messages.connect()
        rendering.use_compiled_templates(COMPILED_TEMPLATES)
        self.clock = WorkerClock()
        self._warming = _warm_up()
        self._warmed: Map | None = None

    def start(self, own_before: str, languages: str = "") -> str:
        """`own_before` and the result list the ids of the maps and lists that came with the site."""
        self.session = BrowserSession(visitor=Visitor(on_site=True, languages=languages))
        own = json.loads(Path("/own.json").read_bytes())
        with suppress(StoreError):
            items.replace_listed(self.session.store, json.loads(own_before), own)
        self.app = App(lambda app: app.go_to("home"), clock=self.clock, session=self.session)
        return json.dumps([id for id, *_ in own])

    def shown(self) -> str:
        return json.dumps({"app": self.app.model_id, "stage": self.app.stage.own_id})

    def receive(self, id: str, data: str, piece: object) -> None:
        messages.deliver(id, data, getattr(piece, "to_bytes", bytes)())

    def take_messages(self) -> str:
        return messages.take()

    def has_a_move(self) -> bool:
        return isinstance(screen := self.app.screen, TableScreen) and screen.save.header.moves > 0

    def storage_is(self, trouble: str) -> None:
        self.session.trouble = TROUBLES[trouble]
        self.app.draw()

    def storage_lasts(self, lasts: bool) -> None:
        self.session.notice = "" if lasts else NOT_LASTING
        self.app.draw()

    def move_to(self, path: str) -> None:
        """Another tab has stored its work while ours could not be. Ours is added to that."""
        self.session.store.move_into(Store(f"sqlite:///{path}"))

    def warm_up(self) -> bool:
        """One small step of what a first move would wait for. False when there is none left."""
        if (map := self.app.map_view.map) and map is not self._warmed:
            self._warmed, self._warming = map, chain(warm_up(map), self._warming)
        with speaking(self.app.language):
            return any(True for _ in islice(self._warming, 1))


def _warm_up() -> Iterator[object]:
    for mode in all_modes().values():
        yield from map(resolve, filter(None, (mode.start, mode.screen)))
    yield text.commas(0)
    yield from warm_up()
    yield codec.loads(int, "0")
