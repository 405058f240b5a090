"""Dates, as the language of the screens writes them. The digits are Western in every language."""

from __future__ import annotations

import re
from datetime import date, datetime

from geoplay.text.catalogues import screen_locale


def day(when: date, *, long: bool = False, year: bool = False, weekday: bool = False) -> str:
    """By default "5 Mar". With the options, "5 March", "5 Mar 2027" or "Fri 5 Mar"."""
    skeletons = screen_locale().datetime_skeletons
    short, full = (f"{'y' * year}{months}{'E' * weekday}d" for months in ("MMM", "MMMM"))
    pattern = str(skeletons[full if long and full in skeletons else short])
    if long:
        pattern = re.sub("E+", "EEEE", re.sub("M{3,}", "MMMM", pattern))
    return _written(when, pattern)


def month(when: date, *, long: bool = False) -> str:
    """As it stands alone: "Mar", or "March"."""
    return _written(when, "LLLL" if long else "LLL")


def weekday(when: date, *, long: bool = False) -> str:
    """As it stands alone: "Fri", or "Friday"."""
    return _written(when, "cccc" if long else "ccc")


def time_of_day(when: datetime) -> str:
    """On the 24-hour clock, in the moment's own time zone: "14:05"."""
    return f"{when:%H:%M}"


def _written(when: date, pattern: str) -> str:
    from babel.dates import format_date

    locale = screen_locale()
    # British English alone gives one month four letters, "Sept".
    return format_date(when, pattern, "en" if locale.language == "en" else locale)
