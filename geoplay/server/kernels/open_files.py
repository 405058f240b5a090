"""Enough open files for a whole class's kernels."""

import sys
from contextlib import suppress

OPEN_FILES = 10_000


def allow_many_sockets() -> None:
    """A page and its kernel hold about twenty files open, and macOS allows a process 256 at first."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if most == resource.RLIM_INFINITY else min(OPEN_FILES, most)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))
