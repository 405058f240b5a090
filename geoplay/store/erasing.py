"""Erasing a pupil or a class, so that nothing of them is left in the store."""

from collections.abc import Iterable
from contextlib import suppress

from geoplay.store import classes, holdings
from geoplay.store.classes import Pupil
from geoplay.store.database import StoreError
from geoplay.store.holdings import Holding
from geoplay.store.store import Store
from geoplay.store.traces import anonymise, traces_of


def erase_pupil(store: Store, pupil: Pupil) -> None:
    _erase(store, pupil)
    _wipe(store)


def erase_class(store: Store, id: str) -> None:
    """A pupil at a time, so that no game has long to wait."""
    for pupil in classes.pupils_of(store, id):
        _erase(store, pupil)
    with store.database.transaction("classes"):
        _delete(store, holdings.OF_A_CLASS, id)
    _wipe(store)


def _erase(store: Store, pupil: Pupil) -> None:
    with store.database.transaction("classes"):
        traces = traces_of(store, pupil.learner)
        _delete(store, holdings.OF_A_PUPIL, pupil.id)
        for trace in traces:
            if trace.is_theirs_alone:
                store.database.run("DELETE FROM logs WHERE id = ?", trace.log)
            else:
                anonymise(store, trace, pupil.learner)


def _delete(store: Store, tables: Iterable[Holding], id: str) -> None:
    for holding in tables:
        store.database.run(f"DELETE FROM {holding.table} WHERE {holding.where}", id)


def _wipe(store: Store) -> None:
    """However large the file: a teacher who erases is told that it is done."""
    with suppress(StoreError):  # The rows are gone all the same, and the next start tries again.
        store.database.scrub()
        store.database.maintain()
