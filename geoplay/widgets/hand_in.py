"""Handing in a set game: as a text to paste, a QR code or a file."""

from __future__ import annotations

from geoplay.learning.results import Result
from geoplay.widgets.screen import Host, Screen
from geoplay.widgets.stage import Action


class HandIn(Screen):
    template = "hand_in.html"

    def __init__(self, app: Host, game: str, result: Result) -> None:
        super().__init__(app)
        self._game, self._result = game, result

    @property
    def address(self) -> str:
        return f"game={self._game}&hand-in=1"

    def context(self) -> dict[str, object]:
        from geoplay.learning.blocks import TooLarge
        from geoplay.learning.result_texts import text_of

        try:
            text = text_of(self._result)
        except TooLarge:
            text = ""
        return {"result": self._result, "text": text}

    def on_hand_in(self, action: Action) -> None:
        result = self._result
        name = "".join(filter(str.isalnum, result.pupil))
        self.download(action, f"geoplay-{result.code}-{name}.json", "application/json", result.to_json())

    def on_back(self, _: Action) -> None:
        self.app.resume(self._game)
