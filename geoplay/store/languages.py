"""The language that each player has chosen."""

from geoplay.store.store import Learner, Store


def language_of(store: Store, learner: Learner) -> str:
    """It is "" if they have chosen none."""
    rows = store.database.run("SELECT language FROM languages WHERE owner = ? AND key = ?", *learner.key)
    return next((str(language) for (language,) in rows), "")


def keep_language(store: Store, learner: Learner, language: str) -> None:
    with store.database.transaction(learner.owner):
        store.database.run(
            "INSERT INTO languages VALUES (?, ?, ?) "
            "ON CONFLICT (owner, key) DO UPDATE SET language = excluded.language",
            *(*learner.key, language),
        )
