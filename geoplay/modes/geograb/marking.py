"""What GeoGrab shows of a player's knowledge."""

from collections.abc import Iterator

from geoplay.engine import Finding, Marking, Skill
from geoplay.modes.geograb.events import Claimed, Event, Missed, Phase
from geoplay.modes.geograb.rules import GeoGrab

SKILLS = {Phase.MOVE: Skill.RECALL, Phase.CHOICE: Skill.PICK}


class GeoGrabMarking(Marking):
    def findings(self, game: GeoGrab, event: Event) -> Iterator[Finding]:
        match event:
            case Claimed(player, phase, code):
                yield Finding(player, code, SKILLS.get(phase, Skill.NAME), True)
            case Missed(player, phase, str(code), said):
                yield Finding(player, code, SKILLS.get(phase, Skill.NAME), False, said)
