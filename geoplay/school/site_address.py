"""The address of the site that pupils open homework on. A teacher gives it once."""

import re

from geoplay.store import Header, Store
from geoplay.text import tr

_LOG = Header("setting/site", "setting", "", tag="setting")
_ADDRESS = re.compile(
    r"(https?://)?((?:[\w-]+\.)*[\w-]+|\[[0-9a-f:]+\])(:\d{1,5})?(/[^<>\"\\]*)?", re.IGNORECASE
)


def remembered_site(store: Store) -> str:
    return store.notes(_LOG.id)


def remember_site(store: Store, typed: str) -> str:
    """The address as it is kept: with no query or fragment, so any link to the site will do."""
    found = _ADDRESS.fullmatch(bare := re.split("[?#]", typed.strip())[0])
    if not (found and len(bare) <= 300 and bare.isprintable() and (found[1] or "." in found[2])):
        raise ValueError(
            tr(
                "That is not a web address. Give one such as {example}",
                example="https://school.example/geoplay/",
            )
        )
    scheme, host, port, path = found.groups("")
    address = f"{scheme.lower() or 'https://'}{host}{port}{path.replace(' ', '%20') or '/'}"
    store.create(_LOG, "")
    store.keep_notes(_LOG.id, address)
    return address
