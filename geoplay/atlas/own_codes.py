"""Identifiers for what is not shipped. They are digests, so they hold none of a file's text."""

from hashlib import sha256

OWN_PREFIX = "own-"


def own_code(*texts: str) -> str:
    return OWN_PREFIX + sha256("\n".join(texts).encode(errors="replace")).hexdigest()[:12]
