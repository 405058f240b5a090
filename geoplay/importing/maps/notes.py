"""Notes on how a map was made. They stay English, since they are saved with it and are part of its id."""

from collections.abc import Callable

from geoplay.text import speaking, tr
from geoplay.text.language import ENGLISH


class Note(str):
    """English, with the same in the language of whoever made the map. That is never saved."""

    shown: str


def note_of(english: str, shown: str) -> Note:
    note = Note(english)
    note.shown = shown
    return note


def noted(words: Callable[[], str]) -> Note:
    with speaking(ENGLISH):
        english = words()
    return note_of(english, words())


def shown_note(note: str) -> str:
    """One from a saved map is translated only if it holds no name or figure."""
    return note.shown if isinstance(note, Note) else tr(note)
