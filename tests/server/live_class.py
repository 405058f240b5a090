"""A class at a live quiz, the teacher and each pupil a thread with a device of their own."""

import random
import re
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from urllib.parse import parse_qs

import geoplay
from geoplay.rooms.live_quiz import LiveQuiz
from geoplay.rooms.room import Room
from geoplay.store import Store
from tests.browser.harness import Server, eventually
from tests.server.client import Device, Page
from tests.server.pupils import LOST, TEACHER_CODE

MAP = "world"


class Participant:
    """Loads the page again whenever its kernel has gone."""

    page: Page

    def __init__(self, server: Server, **session: str) -> None:
        self.device, self.session, self.reloads = Device(server.origin), session, 0

    @property
    def phase(self) -> str:
        return next(iter(re.findall(r'data-phase="(\w+)"', self.page.html)), "")

    @property
    def number(self) -> int:
        return int(next(iter(re.findall(r"Question (\d+) of", self.page.html)), 0))

    def play(self, bell: threading.Event) -> None:
        while not bell.is_set():
            try:
                with suppress(TimeoutError):
                    self.page.receive(0.25)
                self.turn()
            except LOST:
                self._reload()

    def turn(self) -> None:
        raise NotImplementedError

    def _reload(self) -> None:
        self.page.socket.close()
        for _ in range(3):
            with suppress(*LOST):
                self.page = self.device.open(self.page.address, **self.session)
                assert self.phase, self.page.text
                self.reloads += 1
                return
        raise AssertionError("The page could not be loaded again")


class Teacher(Participant):
    def __init__(self, server: Server, pause: float) -> None:
        super().__init__(server, teacher=TEACHER_CODE)
        self.pause = pause
        #: When each question was called for, by its number.
        self.asked_at: dict[int, float] = {}
        self.page = self.device.open("mode=teacher-live", **self.session)
        self.page.act("start", form={"subject": MAP, "way": "find", "length": "0", "seconds": "20"})

    def turn(self) -> None:
        if self.phase in ("ready", "revealed", "leaders"):
            self.page.watch(self.pause)
            if self.phase != "revealed":
                self.asked_at[self.number + 1] = time.monotonic()
            self.page.act("next")


class Contestant(Participant):
    def __init__(self, server: Server, name: str, thinking: float) -> None:
        super().__init__(server)
        self.name, self.thinking, self.dice = name, thinking, random.Random(name)
        #: When each question was first on this page, and the answers that the page showed as taken.
        self.seen_at: dict[int, float] = {}
        self.answers: dict[int, str] = {}
        self._shapes = [
            (n, one.code) for n, one in enumerate(geoplay.load_map(MAP).drawing.shapes) if one.code
        ]

    def join(self, code: str) -> None:
        self.page = self.device.open(f"code={code}")
        self.page.act("join", form={"code": code, "nickname": self.name})
        assert self.phase == "ready", self.page.text

    def turn(self) -> None:
        if "gp-live-asking" not in self.page.html:
            return
        number, (shape, code) = self.number, self.dice.choice(self._shapes)
        self.seen_at.setdefault(number, self.page.drawn_at)
        self.page.watch(self.thinking * self.dice.uniform(0.5, 1.5))
        if self.number == number:
            self.page.act("tap", str(shape))
            if self.number == number and re.search("Answer sent|Right!|Not this time", self.page.text):
                self.answers[number] = code


class LiveLesson:
    """The server must have been given `TEACHER_CODE`. Every device is this computer, at 127.0.0.1."""

    def __init__(self, server: Server, size: int, thinking: float) -> None:
        self.server = server
        self.pupils = [Contestant(server, f"Pupil{n}", thinking) for n in range(size)]
        self.teacher = Teacher(server, pause=max(0.7, thinking / 2))
        (self.code,) = parse_qs(self.teacher.page.address)["room"]

    def join(self) -> None:
        """All in the same instant."""
        with ThreadPoolExecutor(len(self.pupils)) as threads:
            list(threads.map(lambda pupil: pupil.join(self.code), self.pupils))

    def start(self) -> None:
        page = self.teacher.page
        page.until(lambda: all(pupil.name in page.text.split() for pupil in self.pupils))

    def play(self, meanwhile: Callable[[], object]) -> None:
        bell, everyone = threading.Event(), [self.teacher, *self.pupils]
        with ThreadPoolExecutor(len(everyone)) as threads:
            playing = [threads.submit(one.play, bell) for one in everyone]
            try:
                meanwhile()
            finally:
                bell.set()
                for one in playing:
                    one.result()

    def everyone_moves(self) -> None:
        """Wait until each pupil has answered once more."""
        before = [len(pupil.answers) for pupil in self.pupils]
        eventually(lambda: all(len(one.answers) > n for one, n in zip(self.pupils, before, strict=True)), 90)

    def delays(self) -> list[float]:
        """Seconds from each press of the teacher's to the question's showing on each pupil's page."""
        return [at - self.teacher.asked_at[n] for pupil in self.pupils for n, at in pupil.seen_at.items()]

    def moves_shown(self) -> set[tuple[str, int, str]]:
        return {(pupil.name, *answer) for pupil in self.pupils for answer in pupil.answers.items()}

    def lost_moves(self) -> list[tuple[str, int, str]]:
        """The answers that a page showed as taken and the store does not hold."""
        with closing(Store(f"sqlite:///{self.server.log.with_name('geoplay.db').as_posix()}")) as store:
            live = LiveQuiz(Room.find(store, self.code))
        polls = dict(enumerate(live.polls, 1)) | ({live.number: live.poll} if live.poll else {})
        saved = {
            (live.room.everyone[id].nickname, number, answer.given)
            for number, poll in polls.items()
            for id, answer in poll.answers.items()
        }
        return sorted(self.moves_shown() - saved)
