"""A control on a page, without a browser."""

import html
import re


class Shown:
    def __init__(self, control):
        self.control, self.step, self.replies = control, -1, []
        control._stage.send = self._receive
        self.do("hello")

    def _receive(self, message):
        self.step = message.get("step", self.step)
        self.replies += [message] if "reply" in message else []

    def do(self, act, value="", step=None):
        step = self.step if step is None else step
        message = {"act": act, "value": str(value), "step": step, "viewer": str(id(self))}
        self.control._stage._handle_custom_msg(message, [])

    def press(self):
        """Its first button."""
        act, value = re.search(r'data-act="(\w+)"(?: data-value="(\w*)")?', self.html).groups("")
        self.do(act, value)

    @property
    def html(self):
        return "\n".join(self.control._stage.lines)

    @property
    def text(self):
        return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", self.html)).split())
