"""The home page, and choosing who is playing."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from functools import reduce

from geoplay.app.assigned import ShowsAssignments
from geoplay.engine.mode import Revision
from geoplay.engine.registry import all_modes
from geoplay.learning.routine import Due, most_due, run_of_days
from geoplay.rooms.room import Member, Room
from geoplay.school.classes import SchoolClass
from geoplay.school.languages import language_called, offered
from geoplay.school.nicknames import GUEST, NAME_LENGTH, nickname
from geoplay.store import Header, StoreError
from geoplay.table.clock import Alarm, KernelClock
from geoplay.table.setup import Setup
from geoplay.text import day, tr, trn
from geoplay.widgets.screen import Host
from geoplay.widgets.stage import Action

#: So many games or rooms to go back to are on Home itself. A card lists the rest, a page at each press.
AT_HAND, PAGE = 2, 20
#: Seconds by which Home has reached the page.
AFTER_DRAWING = 0.05


class Home(ShowsAssignments):
    template = "home.html"
    _choosing = _signing_in = _choosing_language = False
    _listed = 0
    _problem = ""
    #: Whose record has been gone through, with what is due and their run of days.
    _routine: tuple[str, Due | None, int] | None = None
    _looking: Alarm | None = None

    def context(self) -> dict[str, object]:
        session, today = self.app.session, self.app.today
        tag = Setup(daily=today.isoformat()).tag
        modes = all_modes().values()
        room = next((room for room, _ in self._rooms()), None)
        at_hand = AT_HAND - bool(room)
        shown = max(self._listed, at_hand)
        unfinished = session.unfinished(shown + 1)
        _, due, days = (
            self._routine if self._routine and self._routine[0] == session.player else ("", None, 0)
        )
        return super().context() | {
            "player": session.player,
            "guest": GUEST,
            "pupil": session.pupil,
            "group": SchoolClass.with_id(session.store, session.pupil.class_id) if session.pupil else None,
            "can_sign_out": session.can_sign_out,
            "takes_codes": not session.pupil and session.takes_personal_codes,
            "signing_in": self._signing_in,
            "today": today,
            "due": due,
            "days": days,
            "notice": tr(session.notice),
            "dailies": {mode.name: session.played(mode.name, tag) for mode in modes if mode.daily},
            "modes": [mode for mode in modes if mode.tile],
            "notebooks": session.visitor.notebooks,
            "unfinished": [(game, self._about(game)) for game in unfinished[:shown]],
            "at_hand": at_hand,
            "listing": bool(self._listed),
            "has_more": len(unfinished) > shown,
            "room": room,
            "nicknames": sorted(session.nicknames(), key=str.casefold) if self._choosing else None,
            "name_length": NAME_LENGTH,
            "problem": self._problem,
            "claimants": (),
            "language": language_called(session.language),
            "languages": offered() if self._choosing_language else None,
        }

    def close(self) -> None:
        self._choosing_language = False
        self._listed, self._routine = 0, None
        self.watched(False)

    def watched(self, watched: bool) -> None:
        """A year's record takes a while to go through, so Home is drawn first."""
        super().watched(watched)
        if self._looking:
            self._looking.cancel()
        clock = self.app.clock or KernelClock()
        self._looking = clock.after(AFTER_DRAWING, self._look_back) if watched else None

    def on_due(self, _: Action) -> None:
        answers, now = self.app.session.answers(), time.time()
        if due := most_due(answers, now):
            wish = Revision(answers, due.map, due.topic, now)
            games = (mode.revise(wish) for mode in all_modes().values() if mode.revise)
            if game := next(filter(None, games), None):
                self.app.play(game)

    def _look_back(self) -> None:
        session = self.app.session
        with suppress(StoreError):
            if answers := session.answers():
                days = run_of_days(answers, self.app.today, session.zone)
                self._routine = session.player, most_due(answers, time.time()), days
                self.app.draw()

    def on_continue(self, action: Action) -> None:
        self.app.resume(action.value)

    def on_list(self, action: Action) -> None:
        self._listed = self._listed + PAGE if action.value == "more" else 0

    def on_room(self, _: Action) -> None:
        for room, member in self._rooms()[:1]:
            self.app.enter_room(room, member)

    def on_daily(self, action: Action) -> None:
        """A start screen that deals it too remembers the player's settings."""
        mode, today = all_modes().get(action.value), self.app.today
        if not (mode and mode.daily):
            return
        if mode.start and hasattr(start := self.app.start_screen(mode.name), "on_daily"):
            start.handle(Action("daily"))
        else:
            self.app.play(mode.daily(today), Setup(daily=today.isoformat()))

    def on_languages(self, _: Action) -> None:
        self._choosing_language, self._problem = not self._choosing_language, ""

    def on_language(self, action: Action) -> None:
        if any(language.tag == action.value for language in offered()):
            self.app.session.choose_language(action.value)
            self._choosing_language = self.app.session.language != action.value
            self._problem = tr("That language needs the internet, once.") if self._choosing_language else ""

    def on_who(self, _: Action) -> None:
        self._choosing, self._problem = not self._choosing, ""

    def on_card(self, _: Action) -> None:
        self._signing_in, self._choosing, self._problem = not self._signing_in, False, ""

    def on_sign_in(self, action: Action) -> None:
        try:
            self.app.sign_in(action.form.get("code", ""))
        except ValueError as problem:
            self._problem = str(problem)

    def on_sign_out(self, _: Action) -> None:
        self.app.sign_out()

    def on_become(self, action: Action) -> None:
        is_known = action.value in self.app.session.nicknames()
        if name := action.value if is_known else nickname(action.value or action.form.get("nickname", "")):
            self.app.become(name)
            self._choosing = False
            self.watched(True)
        else:
            self._problem = tr("Type a nickname first.")

    def _rooms(self) -> list[tuple[Room, Member]]:
        """The open rooms that this player is in, the last used first."""
        session = self.app.session
        seats = ((room, room.member(session.device, session.player)) for room in Room.all(session.store))
        return [(room, member) for room, member in seats if member]

    def _about(self, game: Header) -> str:
        """What tells a game from another of its kind."""
        session = self.app.session
        names = [name for name in session.store.seated(game.id) if name != GUEST]
        who = reduce(_against, names) if any(not session.is_player(name) for name in names) else ""
        kind, _, label = game.tag.partition("/")
        what = {"class": tr("code {code}", code=label), "daily": tr("daily puzzle")}.get(kind, "")
        return " · ".join(filter(None, [who, what, _when(game.updated)]))


class WhoIsIt(Home):
    """Stands before another nickname's game, which Back or a bookmark can lead to."""

    def __init__(self, app: Host, claimants: Sequence[str], address: str, go_on: Callable[[], None]) -> None:
        super().__init__(app)
        self._claimants, self._address, self._go_on = claimants, address, go_on

    @property
    def address(self) -> str:
        return self._address

    def context(self) -> dict[str, object]:
        return super().context() | {"claimants": self._claimants}

    def on_claim(self, action: Action) -> None:
        if name := action.among(self._claimants):
            self.app.become(name)
            self._go_on()


def _against(first: str, second: str) -> str:
    # Translators: two players of one game. "v" is "versus".
    return tr("{first} v {second}", first=first, second=second)


def _when(moment: float) -> str:
    """Lately it is told from now, since the kernel's time zone need not be the player's."""
    minutes = int(time.time() - moment) // 60
    if minutes >= 24 * 60:
        return day(date.fromtimestamp(max(moment, 24 * 60 * 60)))
    if minutes >= 60:
        return trn("{n} h ago", "{n} h ago", minutes // 60)
    return trn("{n} min ago", "{n} min ago", minutes) if minutes > 0 else tr("just now")
