"""What a live quiz's log holds. A contestant is a member's id, or with no devices a team's number."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Seated:
    stored_as = "seated"
    teams: Mapping[str, int]


@dataclass(frozen=True)
class Asked:
    """`present` are the contestants whose pages were open."""

    stored_as = "asked"
    at: float
    present: tuple[str, ...]


@dataclass(frozen=True)
class Answered:
    """`given` is the code that was tapped or picked, or the text. `events` are JSON of the game's own."""

    stored_as = "answered"
    contestant: str
    given: str
    right: bool
    #: The place on the map that was taken for the right one.
    said: str | None
    points: int
    events: str


@dataclass(frozen=True)
class Revealed:
    stored_as = "revealed"
    at: float


@dataclass(frozen=True)
class LeadersShown:
    stored_as = "leaders-shown"


@dataclass(frozen=True)
class Ended:
    stored_as = "ended"


Event = Seated | Asked | Answered | Revealed | LeadersShown | Ended
