"""What a teacher asks for in a map, besides the file or the frame."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Request:
    column: str | None = None
    title: str | None = None
    noun: str = "place"
    crs: Any = None
    layer: str | None = None
