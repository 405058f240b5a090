"""How a quiz stands, in a line."""

from geoplay.engine.times import minutes
from geoplay.modes.quiz.ways import WAYS
from geoplay.text import percent, screen_language, tr
from geoplay.text.language import ENGLISH
from geoplay.text.phrases import phrase


def time_taken(seconds: float | None) -> str:
    # Translators: follows a mark, as in “85% in 1:05.3”.
    return tr("in {time}", time=minutes(seconds)) if seconds else ""


def mark(share: int, seconds: float | None) -> str:
    return f"{percent(share)} {time_taken(seconds)}".strip()


@phrase("quiz.result")
def result(map: str, way: str, share: int, seconds: float) -> str:
    return _caption(map, way, mark(share, seconds))


@phrase("quiz.progress")
def progress(map: str, way: str, done: int, total: int) -> str:
    return _caption(map, way, tr("{done} of {total} asked", done=done, total=total))


def _caption(map: str, way: str, standing: str) -> str:
    label = tr(WAYS[way].label)
    # German would lose its nouns' capitals.
    label = label.lower() if screen_language() == ENGLISH else label
    # Translators: “Africa, name it: 85%”.
    return tr("{map}, {way}: {standing}", map=map, way=label, standing=standing)
