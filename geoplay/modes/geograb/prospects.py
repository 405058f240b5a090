"""What every possible claim would box in, found in one walk over the map."""

from collections.abc import Mapping
from typing import NamedTuple

from geoplay.modes.geograb.pockets import Neighbours


class Prospect(NamedTuple):
    """The quiz that a claim would start."""

    places: int
    worth: int


def prospects(
    player: str, owners: Mapping[str, str], neighbours: Neighbours, worth: Mapping[str, int]
) -> dict[str, Prospect]:
    """The claims that would box something in for this player.

    A claim boxes in exactly the open places whose every way to the opponent's land runs through it.
    So these claims are the cut vertices of a depth-first search that has that land as its root.
    """
    frontier = dict.fromkeys(
        near
        for code, owner in owners.items()
        if owner != player
        for near in neighbours[code]
        if near not in owners
    )
    found: dict[str, Prospect] = {}
    order: dict[str, int] = {}
    # The earliest place in the walk that a place's branch borders. The opponent's land is 0.
    way_out: dict[str, int] = {}
    walked_worth = 0
    for start in frontier:
        if start in order:
            continue
        order[start], way_out[start] = len(order) + 1, 0
        path = [(start, iter(neighbours[start]), walked_worth)]
        while path:
            code, onwards, worth_before = path[-1]
            for near in onwards:
                if near in order:
                    if order[near] < way_out[code]:
                        way_out[code] = order[near]
                elif near not in owners:
                    order[near] = len(order) + 1
                    way_out[near] = 0 if near in frontier else order[near]
                    path.append((near, iter(neighbours[near]), walked_worth))
                    walked_worth += worth[near]
                    break
            else:
                path.pop()
                if not path:
                    break
                gate = path[-1][0]
                if way_out[code] >= order[gate]:
                    places, total = found.get(gate, (0, 0))
                    found[gate] = Prospect(
                        places + len(order) - order[code] + 1, total + walked_worth - worth_before
                    )
                elif way_out[code] < way_out[gate]:
                    way_out[gate] = way_out[code]
    return found
