"""From the bytes of a GeoJSON or KML file to its text."""

import json
from contextlib import suppress

from geoplay.text import translatable

GUESSED = translatable("The names were read as Windows-1252. If they look wrong, export the file as UTF-8.")


def decoded(content: bytes, notes: list[str], stated: str | None = None) -> str:
    """Unicode is tried first: an editor that saves a file again leaves what it states unchanged."""
    for encoding in filter(None, (json.detect_encoding(content), stated)):
        with suppress(ValueError, LookupError):
            return content.decode(encoding)
    notes.append(GUESSED)
    return content.decode("cp1252", "replace")
