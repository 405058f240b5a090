"""Filling an `Output` widget in the kernel.

In Jupyter the page does that, from all that the kernel prints, and sends it back. Ours may do neither.
"""

import sys
import time
from contextvars import ContextVar
from types import TracebackType
from typing import Any, TextIO
from weakref import WeakSet

from IPython.core.getipython import get_ipython
from ipywidgets import Output

from geoplay.server import internals

#: Every change sends all of a widget's outputs, so lines that are printed in a rush go together.
GATHER_SECONDS = 0.1

_captures: ContextVar[tuple["Capture", ...]] = ContextVar("captures", default=())
#: Those that are to be cleared when their next output comes.
_stale: WeakSet[Output] = WeakSet()


class Capture:
    """One `with output:`."""

    def __init__(self, widget: Output) -> None:
        self.widget, self._printed, self._sent_at = widget, "", 0.0

    def write(self, text: str) -> None:
        self._printed += text
        if text.endswith("\n") and time.monotonic() - self._sent_at > GATHER_SECONDS:
            self.flush()

    def flush(self) -> None:
        text, self._printed = self._printed, ""
        if text:
            kept = self._kept()
            if kept and kept[-1].get("name") == "stdout":
                text = kept.pop()["text"] + text
            self.widget.outputs = [*kept, {"output_type": "stream", "name": "stdout", "text": text}]
            self._sent_at = time.monotonic()

    def take(self, kind: str, content: dict[str, Any]) -> None:
        self.flush()
        if kind == "clear_output":
            _stale.add(self.widget)
            if not content["wait"]:
                self.widget.outputs = self._kept()
            return
        output = {"output_type": "display_data", **content}
        if kind == "display_data":
            self.widget.outputs = [*self._kept(), output]
        else:
            shown = self.widget.outputs
            self.widget.outputs = [output if o.get("transient") == output["transient"] else o for o in shown]

    def _kept(self) -> list[dict[str, Any]]:
        kept = [] if self.widget in _stale else list(self.widget.outputs)
        _stale.discard(self.widget)
        return kept


class RoutedStream:
    """Stands in for stdout."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        self._target().write(text)
        return len(text)

    def flush(self) -> None:
        self._target().flush()

    def _target(self) -> Capture | TextIO:
        return captures[-1] if (captures := _captures.get()) else self._stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


def _take(message: dict[str, Any]) -> dict[str, Any] | None:
    # The hook is the whole thread's, and another task may be the one that is capturing.
    if not (captures := _captures.get()):
        return message
    captures[-1].take(message["msg_type"], message["content"])
    return None


def _enter(widget: Output) -> None:
    sys.stdout.flush()
    _captures.set((*_captures.get(), Capture(widget)))
    internals.display_publisher().register_hook(_take)


def _exit(_: Output, kind: object, error: BaseException | None, traceback: TracebackType | None) -> bool:
    internals.display_publisher().unregister_hook(_take)
    *outer, capture = _captures.get()
    _captures.set(tuple(outer))
    capture.flush()
    if error:
        shell: Any = get_ipython()
        shell.showtraceback((kind, error, traceback))
    return True


def capture_in_kernel() -> None:
    sys.stdout = RoutedStream(sys.stdout)
    Output.__enter__, Output.__exit__ = _enter, _exit
