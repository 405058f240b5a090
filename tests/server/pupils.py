"""A class that joins a room and plays GeoGrab in pairs, each pupil a thread with a device of their own."""

import random
import re
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from http.client import HTTPException
from urllib.parse import parse_qs

from websockets.exceptions import WebSocketException

import geoplay
from geoplay.atlas.places import Place
from geoplay.rooms import rounds
from geoplay.rooms.room import Room
from geoplay.store import Store
from tests.browser.harness import Server, eventually
from tests.server.client import Device, NoGame, Page

TEACHER_CODE = "K7M-X2Q-9TD"
CLAIM = re.compile(r"(Pupil\d+) takes (.+?)(?:!| and boxes in)")
LOST = (WebSocketException, ConnectionError, HTTPException, NoGame)


@dataclass(frozen=True)
class Claim:
    """A move that the mover's page showed as made."""

    place: Place
    sent_at: float


class Pupil:
    def __init__(self, server: Server, name: str, thinking: float) -> None:
        self.device, self.name, self.thinking = Device(server.origin), name, thinking
        self.dice = random.Random(name)
        self.claims: list[Claim] = []
        #: When this page first showed each claim of the other seat, by the mover's and the place's name.
        self.seen: dict[tuple[str, str], float] = {}
        self.reloads = 0
        self._unsaid = list(geoplay.load_map("world").places.values())
        self._unsaid.sort(key=lambda place: place.code)
        self.dice.shuffle(self._unsaid)

    def join(self, code: str) -> None:
        self.page = self.device.open(f"code={code}")
        self.page.act("join", form={"code": code, "nickname": self.name})
        assert "You’re in!" in self.page.text, self.page.text

    def play(self, bell: threading.Event) -> None:
        while not bell.is_set():
            try:
                self._turn()
            except LOST:
                self._reload()

    def _reload(self) -> None:
        self.page.socket.close()
        for _ in range(3):
            try:
                self.page = self.device.open(self.page.address)
            except LOST:
                continue
            assert "gp-duel" in self.page.html and self.name in self.page.text, self.page.text
            self.reloads += 1
            return
        raise AssertionError(f"{self.name} could not load the page again")

    def _my_turn(self) -> bool:
        return bool(re.search(r'data-act="(pass|pick)"(?![^>]*disabled)', self.page.html))

    def _turn(self) -> None:
        page = self.page
        try:
            page.receive(0.25)
        except TimeoutError:
            pass
        else:
            if claim := CLAIM.search(page.news):
                self.seen.setdefault((claim[1], claim[2]), page.drawn_at)
        if not self._my_turn():
            return
        page.watch(self.thinking * self.dice.uniform(0.5, 1.5))
        if 'data-phase="move"' in page.html and self._unsaid:
            self._say(self._unsaid.pop())
        elif 'data-act="pick"' in page.html:
            page.act("pick", "0")
        else:
            page.act("pass")

    def _say(self, place: Place) -> None:
        # The text box asks for suggestions as the name is typed.
        for letters in range(2, min(len(place.name), 6)):
            self.page.act("suggest", place.name[:letters])
        sent_at = time.monotonic()
        self.page.act("answer", place.name)
        if (claim := CLAIM.search(self.page.news)) and claim.groups() == (self.name, place.the_name):
            self.claims.append(Claim(place, sent_at))


class Lesson:
    """The server must have been given `TEACHER_CODE`. Every device is this computer, at 127.0.0.1."""

    def __init__(self, server: Server, size: int, thinking: float) -> None:
        self.server = server
        self.pupils = [Pupil(server, f"Pupil{n}", thinking) for n in range(size)]
        self.projector: Page = Device(server.origin).open("mode=teacher-rooms", teacher=TEACHER_CODE)
        self.projector.act("open")
        (self.code,) = parse_qs(self.projector.address)["room"]

    def join(self) -> None:
        """All in the same instant."""
        with ThreadPoolExecutor(len(self.pupils)) as threads:
            list(threads.map(lambda pupil: pupil.join(self.code), self.pupils))

    def start(self) -> None:
        self.projector.until(lambda: all(pupil.name in self.projector.text.split() for pupil in self.pupils))
        self.projector.act("mode", "geograb")
        self.projector.act("start", form={"subject": "world"})
        for page in (pupil.page for pupil in self.pupils):
            page.until(lambda page=page: "gp-duel" in page.html)

    def play(self, meanwhile: Callable[[], object]) -> None:
        bell = threading.Event()
        with ThreadPoolExecutor(len(self.pupils)) as threads:
            playing = [threads.submit(pupil.play, bell) for pupil in self.pupils]
            try:
                meanwhile()
            finally:
                bell.set()
                for pupil in playing:
                    pupil.result()

    def everyone_moves(self) -> None:
        """Wait until each pupil has made one more claim."""
        before = [len(pupil.claims) for pupil in self.pupils]
        eventually(lambda: all(len(one.claims) > n for one, n in zip(self.pupils, before, strict=True)), 90)

    def delays(self) -> list[float]:
        """Seconds from each claim being sent to its showing at the other seat."""
        seen = {key: at for pupil in self.pupils for key, at in pupil.seen.items() if key[0] != pupil.name}
        return [
            seen[key] - claim.sent_at
            for pupil in self.pupils
            for claim in pupil.claims
            if (key := (pupil.name, claim.place.the_name)) in seen
        ]

    def moves_shown(self) -> set[tuple[str, str]]:
        return {(pupil.name, claim.place.code) for pupil in self.pupils for claim in pupil.claims}

    def lost_moves(self) -> list[tuple[str, str]]:
        """The claims that a page showed and the saved games do not hold."""
        store = Store(f"sqlite:///{self.server.log.with_name('geoplay.db').as_posix()}")
        room = Room.find(store, self.code)
        saves = [rounds.game_of(room, table) for table in room.round.tables]
        store.close()
        saved = {
            (save.setup.seats[seat].player, code) for save in saves for code, seat in save.game.owners.items()
        }
        return sorted(self.moves_shown() - saved)
