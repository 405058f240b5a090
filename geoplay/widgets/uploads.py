"""Files that a page sends, gathered from their pieces."""

from dataclasses import dataclass

from geoplay.text import tr


@dataclass(frozen=True)
class Upload:
    #: As the page gave it, so it is text to show and never a path to open.
    name: str
    content: bytes


class Inbox:
    def __init__(self) -> None:
        self._files: dict[str, bytearray] = {}
        self._too_large = False

    def start(self, *, too_large: bool) -> None:
        self._files, self._too_large = {}, too_large

    def add(self, key: str, piece: bytes, limit: int) -> None:
        held = sum(len(name) + len(content) for name, content in self._files.items())
        if self._too_large or held + len(piece) > limit:
            self.start(too_large=True)
        else:
            self._files.setdefault(key[:300], bytearray()).extend(piece)

    def take(self, limit: int) -> list[Upload]:
        """The files that were just sent. Raises ValueError if they were past the limit."""
        files, too_large = self._files, self._too_large
        self.start(too_large=False)
        if too_large:
            raise ValueError(tr("That is too large. The limit is {size} MB.", size=limit // 1_000_000))
        return [Upload(key.partition("/")[2], bytes(content)) for key, content in files.items()]
