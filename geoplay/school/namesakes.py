"""Telling apart pupils who gave one nickname on different devices, so that no label ever moves."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import count

from geoplay.store import Header
from geoplay.table.saves import begun_at, is_game


def go_of(header: Header) -> str:
    """The id of the game that a log is, or that it is a handed-in copy of."""
    return header.id if is_game(header) else header.id.split("/")[1]


def numbers(logs: Iterable[Header]) -> dict[str, int]:
    """Each go's number among those of its nickname. It depends on earlier goes alone.

    A device keeps its number from game to game, unless a namesake who began sooner has it.
    """
    found: dict[str, int] = {}
    last: dict[tuple[str, str], int] = {}
    taken: defaultdict[tuple[str, str], set[int]] = defaultdict(set)
    for log in sorted(logs, key=lambda log: (begun_at(log.id) if is_game(log) else log.updated, log.id)):
        name, go = log.player.casefold(), go_of(log)
        if not name or go in found:
            continue
        device, in_use = log.owner if is_game(log) else go, taken[log.tag, name]
        wanted = [last.get((device, name), 1)]
        found[go] = next(n for options in (wanted, count(1)) for n in options if n not in in_use)
        last[device, name] = found[go]
        in_use.add(found[go])
    return found
