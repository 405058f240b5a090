"""A time that a player took, as a stopwatch shows it."""

from geoplay.text import decimal


def minutes(seconds: float) -> str:
    """``minutes(65.3)`` is "1:05.3"."""
    whole, tenths = divmod(round(seconds * 10), 600)
    return f"{whole}:{decimal(tenths / 10, fixed=True):0>4}"
