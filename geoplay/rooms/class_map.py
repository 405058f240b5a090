"""How a whole room did on each place, for the projector once a round is over."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from geoplay.atlas.maps import Map, load_map
from geoplay.engine.game import OnAMap
from geoplay.learning.answers import answers_at_end, answers_in
from geoplay.rooms import rounds
from geoplay.rooms.live_quiz import LiveQuiz
from geoplay.rooms.room import Room

#: A game with no map of its own is shown on the one of these that has most of its places.
GENERAL_MAPS = ("world", "usa")


@dataclass(frozen=True)
class ClassMap:
    map: Map
    right: Counter[str]
    asked: Counter[str]

    @classmethod
    def of(cls, map: Map, verdicts: Iterable[tuple[str, bool]]) -> "ClassMap":
        on_it = [(code, right) for code, right in verdicts if code in map.places]
        return cls(map, Counter(code for code, right in on_it if right), Counter(code for code, _ in on_it))

    @property
    def hardest_first(self) -> list[str]:
        return sorted(self.asked, key=lambda code: (self.right[code] - self.asked[code], code))


def of_race(room: Room) -> ClassMap | None:
    """It holds what the mode's marking finds in each member's game."""
    verdicts: list[tuple[str, bool]] = []
    map = None
    for save in rounds.games_of_race(room):
        found = [one for game, move in save.history() for one in answers_in(game, move, 0)]
        verdicts += ((answer.code, answer.right) for _, answer in found + answers_at_end(save.game, 0))
        map = save.game.map if isinstance(save.game, OnAMap) else None
    codes = {code for code, _ in verdicts}
    map = map or max((load_map(name) for name in GENERAL_MAPS), key=lambda one: len(codes & set(one.places)))
    return ClassMap.of(map, verdicts) if codes & set(map.places) else None


def of_live_quiz(live: LiveQuiz) -> ClassMap:
    verdicts = (
        (poll.question.code, id in poll.answers and poll.answers[id].right)
        for poll in live.polls
        for id in poll.contestants - live.room.removed
    )
    return ClassMap.of(live.map, verdicts)
