"""The one widget that a notebook shows: a screen at a time, and its map."""

from __future__ import annotations

import logging
import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date, timedelta, timezone
from functools import partial
from typing import Any

import ipywidgets

from geoplay.app.arrival import arrive, needs_store, without_personal_code
from geoplay.app.home import WhoIsIt
from geoplay.app.pages import new_page, page_names
from geoplay.app.rooms.follower import RoomFollower
from geoplay.app.start_screen import StartScreen
from geoplay.app.teacher.page import TeacherLogin
from geoplay.atlas.maps import Map
from geoplay.engine.game import Game
from geoplay.engine.registry import all_modes
from geoplay.rooms.attendance import Attendance
from geoplay.rooms.room import Member, Room
from geoplay.school.languages import browsers_language
from geoplay.school.nicknames import GUEST, nickname
from geoplay.school.session import Session
from geoplay.school.settings import Settings
from geoplay.store import StoreError
from geoplay.table import Clock, Setup
from geoplay.text import speaking, tr
from geoplay.widgets.base import OwningBox
from geoplay.widgets.live import LiveGame
from geoplay.widgets.map_view import MapView
from geoplay.widgets.rendering import render, styles
from geoplay.widgets.retrying import Retrying
from geoplay.widgets.screen import Screen
from geoplay.widgets.spoken import SpokenClock, spoken
from geoplay.widgets.stage import Action, Stage
from geoplay.widgets.table_screen import screen_of
from geoplay.widgets.uploads import Inbox

log = logging.getLogger("geoplay")

FIRST_SCREEN = "application/vnd.geoplay.first-screen+json"


class App(OwningBox):
    """Holds the screen that is showing, and carries actions to it and its drawing back."""

    def __init__(
        self, first: Callable[[App], object], *, clock: Clock | None = None, session: Session | None = None
    ) -> None:
        """`first` shows the first screen."""
        self.session = session or Session()
        self.clock: Clock | None = SpokenClock(clock, self.session)
        #: The date where the player is, which need not be the date where the kernel is.
        self.today = date.today()
        self._starts: dict[str, Screen] = {}
        #: What a notebook has chosen, by the name of the mode.
        self.settings: dict[str, Settings] = {}
        self.inbox = Inbox()
        #: Maps that a notebook has handed over, beside those in the library.
        self.given_maps: Mapping[str, Map] = {}
        #: The room that this page is in, if any.
        self.attendance: Attendance | None = None
        self.stage = Stage(self._receive, styles())
        #: The map of whichever screen is showing, to add layers to and to observe.
        self.map_view = MapView._for_app()
        self._live: LiveGame | None = None
        super().__init__([ipywidgets.Box([self.stage, self.map_view]).add_class("gp-grid")])
        self.add_class("gp-root").add_class("gp-app")
        self._viewers: set[str] = set()
        #: The address of the first page to show this widget: "" in a notebook.
        self._page: str | None = None
        self._handling = False
        self._trouble = ""
        self._retrying = Retrying(self.session, self.clock, self._store_changed)
        #: An address that was opened while the store was away, and the screen that it got for the time being.
        self._put_off: tuple[Mapping[str, str], Screen] | None = None
        #: The player that the page's tab remembers.
        self._tabs_player = ""
        #: The owner whose work the screens hold: a pupil, or the device.
        self._owner = self.session.owner
        self.screen = Screen(self)
        try:
            with speaking(self.language):
                first(self)
        except Exception:
            self.close()
            raise

    @property
    def mode(self) -> str:
        """The name of the start screen that is showing, if one is."""
        return next((mode for mode, start in self._starts.items() if start is self.screen), "")

    @property
    def language(self) -> str:
        """The tag of the language that it speaks, such as "es"."""
        return self.session.language

    @property
    def is_watched(self) -> bool:
        return bool(self._viewers)

    @property
    def live(self) -> LiveGame:
        """Whichever game is showing, to observe, to drive, and to give more controls."""
        self._live = self._live or LiveGame._of(self)
        return self._live

    @spoken
    def watch(self, viewer: str, is_looking: bool) -> None:
        self._viewers = self._viewers | {viewer} if is_looking else self._viewers - {viewer}
        self.screen.watched(self.is_watched)

    def reply(self, name: str, detail: object) -> None:
        self.stage.reply(name, detail)

    def link(self, code: str) -> str:
        """An address that opens a code, or "" where nobody else could open it."""
        home = self.session.visitor.address or self._page
        return f"{home}?code={code}" if home and self.session.visitor.can_invite else ""

    @spoken
    def start_screen(self, mode: str) -> Screen:
        """A mode's start screen, which remembers what was last chosen on it."""
        if mode not in self._starts:
            self._starts[mode] = new_page(self, mode, self.settings.get(mode))
        return self._starts[mode]

    @spoken
    def go_to(self, mode: str) -> None:
        """Show a page or a mode's start screen. A mode that has none is dealt at once."""
        if mode not in page_names():
            return
        if (known := all_modes().get(mode)) and not known.start:
            self.play(*self.settings.get(mode, Settings.usual(known)).deal(known, self.session))
        else:
            self.show(self.start_screen(mode))

    @spoken
    def play(self, game: Game[Any], setup: Setup | None = None) -> None:
        """Save a new game and show it. A player has one go at a daily puzzle or a set game."""
        setup = setup or Setup()
        if self.mode == game.mode and not (setup.tag or isinstance(self.screen, StartScreen)):
            setup = self.settings.get(self.mode, Settings()).over(game, setup)
        if (
            setup.tag
            and (earlier := self.session.played(game.mode, setup.tag))
            and (earlier.moves or setup.code)
        ):
            self.resume(earlier.id)
        else:
            self.show(screen_of(self, self.session.begin(game, setup)))

    @spoken
    def enter_room(self, room: Room, member: Member | None) -> None:
        RoomFollower(self, room, member).begin()

    @spoken
    def resume(self, id: str) -> None:
        """Go on with a game. If it is another nickname's, ask who is playing."""
        if not (header := self.session.game(id)):
            return
        if not any(map(self.session.is_player, players := self.session.players_of(header))):
            self.show(WhoIsIt(self, players, f"game={id}", lambda: self.resume(id)))
        elif save := self.session.resume(id):
            screen = screen_of(self, save)
            screen.resumed()
            self.show(screen)

    def become(self, nickname: str) -> None:
        self.session.become(nickname)
        self._owner = self.session.owner
        self._drop_other_starts()

    def sign_in(self, code: str) -> None:
        """Raises ValueError if it is nobody's personal code."""
        self.session.sign_in(code)
        self._begin_afresh()

    def sign_out(self) -> None:
        self.session.sign_out()
        self._begin_afresh()

    def _begin_afresh(self) -> None:
        """No screen keeps anything of the last pupil's, and the device's other tabs are told."""
        self._owner, self._starts = self.session.owner, {}
        self.stage.reply("signed", "")
        self.go_to("home")

    def _has_lost_its_player(self, action: Action) -> bool:
        """A game under a nickname goes on when a pupil signs in elsewhere, until it is next left."""
        if self.session.pupil or action.name in ("hello", "revisit", "go"):
            self.session.follow_sign_in()
        is_teaching = self.screen.for_teacher or (self.attendance and not self.attendance.member)
        if self._owner == self.session.owner or is_teaching:
            return False
        self._begin_afresh()
        return True

    def forget_player(self) -> None:
        self.session.forget_player()
        self._drop_other_starts()

    def _recall(self, nickname: str) -> None:
        before, mode = self.session.player, self.mode
        self.session.recall(nickname)
        if self.session.player != before and mode:
            self._starts = {}
            self.go_to(mode)

    def _drop_other_starts(self) -> None:
        """They hold the last player's name."""
        self._starts = {mode: start for mode, start in self._starts.items() if start is self.screen}

    @spoken
    def show(self, screen: Screen, attendance: Attendance | None = None) -> None:
        """`attendance` is given for the screens of a room. Any other screen leaves the room."""
        if self.attendance and self.attendance is not attendance:
            self.attendance.close()
        self.attendance = attendance
        if screen.for_teacher and not self.session.is_teacher:
            screen = TeacherLogin(self, partial(self.show, screen), self._address_of(screen))
        self.screen.close()
        self.screen = screen
        screen.watched(self.is_watched)
        self.draw()

    @spoken
    def draw(self, *, whole: bool = False, at_once: bool = False) -> None:
        """Send the page what has changed. During an action that waits for its end, unless `at_once`."""
        if self._handling and not at_once:
            return
        self.map_view.paint(self.screen.paint())
        screen = self.screen
        try:
            context = screen.context()
        except StoreError as problem:
            self.session.stand_in(problem)
            context = screen.context()
        attendance = self.attendance
        unsaved = self.session.unsaved or screen.unsaved or (attendance.problem if attendance else "")
        notice = {
            "trouble": self._trouble,
            "unsaved": self.session.worded(unsaved),
            "attendance": attendance,
            "on_site": self.session.visitor.on_site,
        }
        address = attendance.address if attendance else self._address_of(screen)
        if self._put_off and self._put_off[1] is screen:
            address = ""  # The page keeps the one that it came with.
        self.stage.draw(render(screen.template, **notice | context), screen.step, address, whole=whole)
        if self._page is not None:
            self._retrying.keep_on()
        player = GUEST if self.session.pupil else self.session.player  # The store remembers a pupil.
        if self._page is not None and self._tabs_player != player and not self.session.problem:
            self._tabs_player = player
            self.stage.reply("player", self._tabs_player)
        if self._live:
            self._live._catch_up()

    def close(self) -> None:
        """Stop the game's clock, and take the widget off every page."""
        if self.comm is None:
            return
        if self.attendance:
            self.attendance.close()
        self.screen.close()
        self._retrying.close()
        if self._live:
            self._live.close()
        super().close()

    def _repr_mimebundle_(self, **options: object) -> dict[str, object]:
        """Under Voilà a start screen also goes into the page itself. A notebook would only grow by it."""
        bundle: dict[str, object] = super()._repr_mimebundle_(**options)
        if "VOILA_KERNEL_ID" in os.environ:
            bundle[FIRST_SCREEN] = self.stage.snapshot() if self.mode and not self.map_view.map else {}
        return bundle

    def _address_of(self, screen: Screen) -> str:
        starts = (f"mode={mode}" for mode, start in self._starts.items() if start is screen)
        return screen.address or next(starts, "")

    def _store_changed(self) -> None:
        if self._put_off and not self.session.problem:
            (address, screen), self._put_off = self._put_off, None
            if screen is self.screen:
                self._act(Action("revisit", form=address))
        self.draw()

    @spoken
    def _arrive(self, address: Mapping[str, str]) -> None:
        arrive(self, address)
        self._put_off = (address, self.screen) if self.session.problem and needs_store(address) else None

    @spoken
    def _receive(self, action: Action) -> None:
        match action.name:
            case "suggest":
                names = self.screen.suggestions(action.value)
                self.stage.reply("suggestions", {"text": action.value, "names": names})
            case "upload-start":
                self.inbox.start(too_large=bool(action.value))
            case "upload-piece":
                self.inbox.add(action.value, action.piece, self.screen.upload_limit)
            case "touch":
                self.map_view._select(action)
            case "tap":
                self._act(action)
                self.map_view._select(action)
            case _:
                self._act(action)

    @spoken
    def _act(self, action: Action) -> None:
        self.today = action.today or self.today
        self._handling, self._trouble = True, ""
        try:
            self._handle(action)
        except StoreError as problem:
            self._trouble = self.session.worded(str(problem))
        except Exception:  # A player gets a kind line, and the log gets the traceback.
            log.exception("The action %r failed", action.name)
            self._trouble = tr("Oops, that didn’t work. Please try again.")
        finally:
            self._handling = False
        self.draw(whole=action.name == "hello")

    def _handle(self, action: Action) -> None:
        if self._has_lost_its_player(action) and action.name not in ("hello", "revisit", "bye"):
            return
        match action.name:
            case "hello":
                with suppress(KeyError, OverflowError, ValueError):
                    self.session.zone = timezone(timedelta(minutes=int(action.form["east"])))
                self.watch(action.viewer, True)
                if self._page is None:
                    if wanted := action.form.get("languages"):
                        self.session.language_choice.browsers = browsers_language(wanted)
                    self._page = self.session.page = action.form.get("page", "")[:300]
                    self._tabs_player = nickname(action.form.get("player", ""))
                    self._recall(self._tabs_player)
                    self._arrive(action.form)
            case "revisit":
                self._arrive(without_personal_code(action.form))
            case "bye":
                self.watch(action.viewer, False)
            case _:
                self.screen.handle(action)
