"""Rules 10 to 12 read word for word, one place at a time, sharing no code with the game."""

from collections.abc import Collection, Mapping

Borders = Mapping[str, Collection[str]]


def _grow(code: str, borders: Borders, barred: Collection[str]) -> set[str]:
    group, edge = {code}, {code}
    while edge := {near for inside in edge for near in borders[inside] if near not in barred} - group:
        group |= edge
    return group


def pockets(player: str, owners: Mapping[str, str], borders: Borders) -> set[str]:
    def in_pocket(code: str) -> bool:
        bordering = {owners.get(near) for inside in _grow(code, borders, owners) for near in borders[inside]}
        if bordering - {None} != {player}:
            return False
        return {"red", "blue"} <= {owners.get(place) for place in _grow(code, borders, ())}

    return {code for code in borders if code not in owners and in_pocket(code)}


def boxed_in(player: str, claim: str, owners: Mapping[str, str], borders: Borders) -> set[str]:
    return pockets(player, {**owners, claim: player}, borders) - pockets(player, owners, borders)
