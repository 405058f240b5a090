"""Who gets in: how many pages the server, one address and one device may have open."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from geoplay.school.visitor import Visitor

#: The largest class, with its teacher's pages and some second tabs.
MAX_PLAYERS = 80
PAGES_PER_DEVICE = 4
#: How long a slot is kept after its page closes, since a reload closes the page first.
KEPT_SECONDS = 30


class ServerFull(Exception):
    """There is no slot for a newcomer."""


@dataclass(eq=False)
class PageSlot:
    visitor: Visitor
    kernel_id: str
    kept_until: float | None = None


class PageSlots:
    """Each open page takes a slot.

    Unless told otherwise, one address may take three quarters of them: a whole class can be behind it.
    """

    def __init__(
        self,
        total: int = MAX_PLAYERS,
        per_address: int | None = None,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        quarter = max(1, total // 4)
        self.total = total
        self.per_address = per_address or max(1, total - quarter)
        self.per_device = min(PAGES_PER_DEVICE, quarter)
        self._now = now
        self._taken: list[PageSlot] = []

    def take(self, visitor: Visitor, kernel_id: str, *, local: bool = False) -> str | None:
        """Admit a page, and name the kernel of the same device that must make way for it, if one must.

        A `local` page is on the server's own computer, whose address has no limit.
        """
        now = self._now()
        self._taken = [slot for slot in self._taken if slot.kept_until is None or slot.kept_until > now]
        own = [slot for slot in self._taken if slot.visitor.device == visitor.device]
        reused = next((slot for slot in own if slot.kept_until is not None), None)
        if reused is None and (len(own) >= self.per_device or not self._has_room(visitor.source, local)):
            if not own:
                raise ServerFull
            reused = own[0]
        if reused:
            self._taken.remove(reused)
        self._taken.append(PageSlot(visitor, kernel_id))
        return reused.kernel_id if reused and reused.kept_until is None else None

    def leave(self, kernel_id: str) -> None:
        if slot := self._open(kernel_id):
            slot.kept_until = self._now() + KEPT_SECONDS

    def holder(self, kernel_id: str) -> str | None:
        """The device whose open page has this kernel."""
        slot = self._open(kernel_id)
        return slot.visitor.device if slot else None

    def _open(self, kernel_id: str) -> PageSlot | None:
        return next((p for p in self._taken if p.kernel_id == kernel_id and p.kept_until is None), None)

    def _has_room(self, source: str, local: bool) -> bool:
        neighbours = sum(slot.visitor.source == source for slot in self._taken)
        return len(self._taken) < self.total and (local or neighbours < self.per_address)
