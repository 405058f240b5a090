"""Electoral votes worked out from the 2020 populations, as a check on the table."""

from functools import cache
from math import sqrt

from geoplay.atlas.places import all_states

_REPRESENTATIVES = 435
_SENATORS = 2


@cache
def electoral_votes() -> dict[str, int]:
    """By the method of equal proportions, which shares out the seats of the House."""
    seats = dict.fromkeys(all_states(), 1)

    def claim(code: str) -> float:
        return all_states()[code].population / sqrt(seats[code] * (seats[code] + 1))

    for _ in range(_REPRESENTATIVES - len(seats)):
        seats[max(seats, key=claim)] += 1
    return {code: count + _SENATORS for code, count in seats.items()}
