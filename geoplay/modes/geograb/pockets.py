"""Land areas and pockets: the geometry of boxing in, on nothing but a table of neighbours."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

Neighbours = Mapping[str, Sequence[str]]


def outwards(start: Iterable[str], neighbours: Neighbours, within: Collection[str]) -> list[str]:
    """The places reached from `start` over land borders without leaving `within`, nearest first."""
    reached = list(start)
    seen = set(reached)
    for code in reached:
        for other in neighbours[code]:
            if other not in seen and other in within:
                seen.add(other)
                reached.append(other)
    return reached


def groups(codes: Sequence[str], neighbours: Neighbours) -> Iterator[list[str]]:
    """Split places into the groups that land borders join."""
    left = set(codes)
    for code in codes:
        if code in left:
            group = outwards([code], neighbours, left)
            left.difference_update(group)
            yield group


def pockets(player: str, owners: Mapping[str, str], neighbours: Neighbours) -> set[str]:
    """The open places in this player's pockets."""
    found: set[str] = set()
    for land_area in groups(list(neighbours), neighbours):
        if len({owners[code] for code in land_area if code in owners}) < 2:
            continue
        for group in groups([code for code in land_area if code not in owners], neighbours):
            around = {owners[other] for code in group for other in neighbours[code] if other in owners}
            if around == {player}:
                found.update(group)
    return found


def boxed_in(player: str, claim: str, owners: Mapping[str, str], neighbours: Neighbours) -> set[str]:
    """The places that would be in the player's pockets after this claim, and are not before it."""
    land_area = {code: neighbours[code] for code in outwards([claim], neighbours, neighbours)}
    after = pockets(player, {**owners, claim: player}, land_area)
    return after and after - pockets(player, owners, land_area)
