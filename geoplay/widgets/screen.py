"""What a screen is: a template, what fills it, and a method for each thing that a player can do."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Mapping
from datetime import date
from typing import Any, ClassVar, Protocol

from geoplay.atlas.maps import Map
from geoplay.atlas.names import suggest
from geoplay.engine.game import Game
from geoplay.rooms.attendance import Attendance
from geoplay.rooms.room import Member, Room
from geoplay.school.session import Session
from geoplay.table import Clock, Setup
from geoplay.widgets.map_pane import Paint, tapped_place
from geoplay.widgets.stage import Action
from geoplay.widgets.uploads import Inbox, Upload


class Host(Protocol):
    """What a screen may ask of the app that shows it. `App` says what each does."""

    session: Session
    clock: Clock | None
    today: date
    inbox: Inbox
    screen: Screen
    attendance: Attendance | None
    given_maps: Mapping[str, Map]

    @property
    def mode(self) -> str: ...
    @property
    def is_watched(self) -> bool: ...
    def watch(self, viewer: str, is_looking: bool) -> None: ...
    def reply(self, name: str, detail: object) -> None: ...
    def link(self, code: str) -> str: ...
    def start_screen(self, mode: str) -> Screen: ...
    def go_to(self, mode: str) -> None: ...
    def show(self, screen: Screen, attendance: Attendance | None = None) -> None: ...
    def draw(self, *, whole: bool = False, at_once: bool = False) -> None: ...
    def play(self, game: Game[Any], setup: Setup | None = None) -> None: ...
    def resume(self, id: str) -> None: ...
    def enter_room(self, room: Room, member: Member | None) -> None: ...
    def become(self, nickname: str) -> None: ...
    def sign_in(self, code: str) -> None: ...
    def sign_out(self) -> None: ...
    def forget_player(self) -> None: ...


class Screen:
    """A press on ``data-act="hint"`` calls ``on_hint``, and the screen is drawn again."""

    template: ClassVar[str]
    #: Whether the app keeps this screen from anybody but a teacher.
    for_teacher: ClassVar[bool] = False
    #: The bytes that this screen takes from a file input.
    upload_limit: ClassVar[int] = 0

    def __init__(self, app: Host) -> None:
        self.app = app

    @property
    def step(self) -> int:
        """What the page must quote with its next action."""
        return 0

    @property
    def address(self) -> str:
        """The query that brings a reloaded page back here. A mode's start screen is known to the app."""
        return ""

    @property
    def unsaved(self) -> str:
        """Why what happens here is not being saved, if it is not."""
        return ""

    def handle(self, action: Action) -> None:
        if handler := getattr(self, f"on_{action.name}", None):
            handler(action)

    def on_go(self, action: Action) -> None:
        self.app.go_to(action.value)

    def context(self) -> dict[str, object]:
        """The values in the template."""
        return {}

    def paint(self) -> Paint | None:
        """The map, on a screen that has one."""
        return None

    def watched(self, watched: bool) -> None:
        """Told whenever the screen comes on to a page or leaves the last one."""

    def close(self) -> None:
        """Told when the screen is replaced."""

    def uploads(self) -> list[Upload]:
        """The files behind this action. Raises ValueError if they are past `upload_limit`."""
        return self.app.inbox.take(self.upload_limit)

    def download(self, action: Action, name: str, media_type: str, text: str | bytes) -> None:
        """Save a file on the device that this action came from."""
        body = {"text": text} if isinstance(text, str) else {"base64": b64encode(text).decode()}
        self.app.reply("download", {"name": name, "type": media_type, **body, "viewer": action.viewer})

    def tapped(self, action: Action, wanted: str | None = None) -> str | None:
        """The code of the place that a "tap" was on. Of several, it is `wanted` or else the smallest."""
        paint = self.paint()
        return tapped_place(paint.map, action, wanted) if paint and paint.tappable else None

    def suggestions(self, text: str) -> tuple[str, ...]:
        paint = self.paint()
        return suggest(text, paint.map) if paint else ()
