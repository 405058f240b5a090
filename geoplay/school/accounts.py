"""How a hub's account comes to be a pupil of a class: by the roster, or by their code, typed once."""

from dataclasses import replace

from geoplay.store import Store, classes
from geoplay.store.classes import Pupil
from geoplay.text import tr


def account_name(typed: str) -> str:
    """As JupyterHub writes one."""
    return typed[:200].strip().lower()


def claim(store: Store, pupil: Pupil, account: str) -> Pupil:
    """An account is one pupil. It may move to another teacher's class, but never take a classmate's card."""
    with store.database.transaction("classes"):
        wanted, before = (
            classes.pupil_with_code(store, pupil.code),
            classes.pupil_with_account(store, account),
        )
        if not wanted or wanted.account not in ("", account):
            raise ValueError(tr("That card is somebody else’s. Ask your teacher for yours."))
        if before and before.id != wanted.id:
            if _teacher(store, before) == _teacher(store, wanted):
                raise ValueError(tr("You’re already signed in as {name}.", name=before.name))
            classes.keep_pupil(store, replace(before, account=""))
        classes.keep_pupil(store, claimed := replace(wanted, account=account))
    return claimed


def _teacher(store: Store, pupil: Pupil) -> str:
    teacher, _ = classes.class_with(store, pupil.class_id) or ("", "")
    return teacher
