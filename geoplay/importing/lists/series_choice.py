"""Which figures to rank by: those asked for, or the one measure in its latest well-filled year."""

import re
from collections.abc import Callable, Sequence
from datetime import date

from geoplay.importing.lists.effort import check_effort
from geoplay.importing.lists.entries import Entrant
from geoplay.importing.lists.headings import year_in
from geoplay.importing.lists.messages import ListError, a_few, choose_with, quoted
from geoplay.importing.lists.ranking import TEN
from geoplay.importing.lists.series import Series
from geoplay.importing.lists.vocabulary import plain
from geoplay.text import tr, trn

#: A year is well filled when it has this share of the figures of the fullest year.
WELL_FILLED = 0.9


def choose(series: Sequence[Series], wanted: str | None) -> tuple[Series, list[str]]:
    """`wanted` is a measure, a year, or both."""
    if wanted is not None:
        if not (found := _called(wanted, series)):
            options = _options(series, lambda each: each.measure or each.label)
            raise ListError(
                tr("No figures are headed {heading}.", heading=quoted(wanted))
                + choose_with("column", a_few(options, 20)),
                options,
            )
        series = found
    elif sum(not each.measure for each in series) > 1:
        series = [each for each in series if each.year] or series
    places = sum(isinstance(each, Entrant) for each in series[0].layout.entries.values())
    if len({each.measure for each in series}) > 1 and places >= TEN:
        dated = wanted is not None and len({each.year for each in series}) == 1
        options = _options(series, lambda each: each.label if dated or not each.measure else each.measure)
        raise ListError(
            tr("Which figures should rank the list?") + choose_with("column", a_few(options, 20)), options
        )
    if len(series) == 1:
        return series[0], _own_years(series[0])
    past = [each for each in series if each.year[:4] <= str(date.today().year)] or series
    fullest = max(each.filled for each in past)
    chosen = max((each for each in past if each.filled >= WELL_FILLED * fullest), key=lambda each: each.year)
    note = _used(chosen)
    # Translators: how many figures a later year has. A list of these makes a sentence.
    later = [
        tr("{year} has {number}", year=each.year, number=each.filled)
        for each in past
        if each.year > chosen.year
    ]
    return chosen, [f"{note} {a_few(later, 3)}." if later else note]


def _used(chosen: Series) -> str:
    if chosen.year:
        return trn(
            "Used {year}, the latest well-filled year, with {n} figure.",
            "Used {year}, the latest well-filled year, with {n} figures.",
            chosen.filled,
            year=chosen.year,
        )
    return trn(
        "Used the rows that give no year, with {n} figure.",
        "Used the rows that give no year, with {n} figures.",
        chosen.filled,
    )


def _options(series: Sequence[Series], name: Callable[[Series], str]) -> list[str]:
    """Only those that can make a ten, if any can."""
    return list(dict.fromkeys(map(name, [each for each in series if each.filled >= TEN] or series)))


def _called(wanted: str, series: Sequence[Series]) -> list[Series]:
    """Those with just this name, or else with all its words: "Rainfall" finds "Rainfall (mm)"."""
    key, said = plain(wanted), _terms(wanted)
    tests: list[Callable[[Series], bool]] = [
        lambda each: wanted in (each.measure, each.label),
        lambda each: (
            key in map(plain, filter(None, (each.measure, each.label, each.year, str(each.heading))))
        ),
        lambda each: (
            key in map(plain, (_without_unit(each.measure), f"{_without_unit(each.measure)} {each.year}"))
        ),
        lambda each: bool(said) and said <= _terms(each.label),
    ]
    for test in tests:
        found = []
        for each in series:
            check_effort()
            if test(each):
                found.append(each)
        if found:
            return found
    return []


def _without_unit(measure: str) -> str:
    return measure.partition(" (")[0]


def _terms(text: str) -> set[str]:
    return set(re.findall(r"[a-z\d]+", plain(text)))


def _own_years(series: Series) -> list[str]:
    if series.years is None:
        return []
    years = sorted(filter(None, (year_in(row.text(series.years)) for row in series.rows)))
    return [tr("Each row has its own year, from {first} to {last}.", first=years[0], last=years[-1])]
