"""A page without a browser: it speaks to an app as the real one does, and keeps all that it is sent."""

import html
import json
import re
from urllib.parse import parse_qsl, urlencode

from geoplay.app.app import App
from geoplay.school.session import Session
from geoplay.store import Store
from tests.fake_clock import FakeClock


class KernelPage:
    def __init__(
        self, first="home", setup=None, *, store=None, address="", visitor=None, clock=None, language=""
    ):
        """`first` is a mode's name, a game or an `Opening`. `address` is the query of the page's address."""
        self.clock = clock or FakeClock()
        self.store = store or Store("sqlite://")

        def show(app):
            return app.go_to(first) if isinstance(first, str) else app.play(first, setup)

        session = Session(self.store, visitor)
        session.language_choice.asked_for = language or session.language_choice.asked_for
        self.app = App(first if callable(first) else show, clock=self.clock, session=session)
        self.lines, self.step, self.sent = [], -1, []
        self.address, self.tabs_player = address, ""
        self.app.stage.send = self._receive
        self.do("hello", **dict(parse_qsl(address, keep_blank_values=True)))

    def _receive(self, message):
        self.sent.append(json.dumps(message, ensure_ascii=False))
        if "patch" in message:
            pieces = message["patch"]
            self.lines = [
                x for p in pieces for x in (self.lines[p[0] : p[1]] if isinstance(p, list) else [p])
            ]
            self.step, self.address = message["step"], message["address"] or self.address
        if message.get("reply") == "player":
            self.tabs_player = message["detail"]

    def do(self, act, value="", step=None, **form):
        self.say({"act": act, "value": str(value), "step": self.step if step is None else step, "form": form})
        assert "gp-trouble" not in self.html

    def say(self, message, buffers=()):
        self.app.stage._handle_custom_msg(message, buffers)

    def upload(self, act, files, **form):
        """`files` maps names to bytes."""
        self.say({"act": "upload-start"})
        for number, (name, content) in enumerate(files.items()):
            self.say({"act": "upload-piece", "value": f"{number}/{name}"}, [memoryview(content)])
        self.do(act, **form)

    @property
    def downloads(self):
        replies = map(json.loads, self.sent)
        return [reply["detail"] for reply in replies if reply.get("reply") == "download"]

    def reloaded(self):
        """The page in a new kernel, which knows only the store, the address and what the tab remembers."""
        address = f"{self.address}&{urlencode({'player': self.tabs_player})}"
        return KernelPage(store=self.store, address=address, visitor=self.app.session.visitor)

    def back_to(self, address):
        self.do("revisit", **dict(parse_qsl(address, keep_blank_values=True)))

    def type(self, *texts):
        for text in texts:
            self.do("answer", text)

    def give_up(self):
        """At a Top 10 that asks first."""
        self.do("give_up")
        self.do("really_give_up")

    def tap(self, code):
        self.do("tap", [shape.code for shape in self.paint.map.drawing.shapes].index(code))

    @property
    def html(self):
        return "\n".join(self.lines)

    @property
    def text(self):
        return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", self.html)).split())

    @property
    def paint(self):
        return self.app.screen.paint()

    @property
    def game(self):
        return self.app.screen.table.game
