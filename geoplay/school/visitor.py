"""Who is at this kernel's page, as far as the server that started the kernel could tell."""

import hmac
import json
import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from geoplay.school import codes


@dataclass(frozen=True)
class Visitor:
    """The default is somebody in a notebook. They can run any code, so nothing is kept from them."""

    #: Whose nicknames and games these are: "" for this computer's own.
    owner: str = ""
    #: Which browser or account this is. A seat in a room belongs to it.
    device: str = ""
    #: Who is counted for wrong codes. Unlike `owner`, a visitor cannot simply get another.
    source: str = ""
    teacher: bool = True
    #: The code that makes this visitor a teacher, or "" if none does.
    teacher_code: str = ""
    #: Where other devices reach this server, if they can.
    address: str = ""
    #: The title and the address of each notebook that the teacher has published.
    notebooks: Sequence[tuple[str, str]] = field(default=(), hash=False)
    #: Whether this is the site that needs no server, where Python runs in the visitor's own browser.
    on_site: bool = False
    #: The languages that the browser asks for, as its Accept-Language header lists them.
    languages: str = ""
    #: The account that a hub has signed in.
    account: str = ""

    @classmethod
    def of_this_kernel(cls) -> "Visitor":
        """A kernel starts before its page is asked for, so the server leaves word in a file."""
        if "GEOPLAY_VISITOR" not in os.environ:
            return cls()
        return cls(**json.loads(Path(os.environ["GEOPLAY_VISITOR"]).read_bytes()))

    @property
    def can_invite(self) -> bool:
        """The site has no server. On Binder each person has their own, which lets nobody else in."""
        return not self.on_site and "BINDER_LAUNCH_HOST" not in os.environ

    def is_teacher_code(self, typed: str) -> bool:
        wanted = codes.tidy(self.teacher_code)
        return bool(wanted) and hmac.compare_digest(codes.tidy(typed).encode(), wanted.encode())
