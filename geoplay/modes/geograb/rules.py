"""GeoGrab: Red and Blue claim a map by naming places and boxing in."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import filterfalse
from statistics import median

from geoplay.atlas.maps import Map, MapError, load_map
from geoplay.atlas.names import Ambiguous, Found, read
from geoplay.atlas.own_codes import OWN_PREFIX
from geoplay.engine.captions import map_title, once_written
from geoplay.engine.game import IllegalMove, NotCounted, OnAMap, action, new_seed
from geoplay.engine.typed import names_no_place, off_the_map
from geoplay.modes.geograb.events import (
    USUAL,
    Claimed,
    Deal,
    Event,
    GeoGrabRules,
    Hinted,
    Missed,
    Offered,
    Passed,
    Phase,
    Player,
    Revealed,
    Stopped,
)
from geoplay.modes.geograb.pockets import boxed_in, outwards
from geoplay.pictures.svg import map_svg
from geoplay.text import commas, tr
from geoplay.text.initials import initial
from geoplay.text.phrases import phrase

HINTS, SECONDS = USUAL.hints, USUAL.seconds
#: The two wrong names of a multiple choice are drawn from this many nearest places.
NEAR = 5
#: On a teacher's map, a place of middling size is worth at least this.
LEAST_USUAL_WORTH = 5
FILLS = {Player.RED: "#ee6a5c", Player.BLUE: "#4b90e2", "glowing": "#ffd23f"}


def worth(area: float) -> int:
    """A place is worth the square root of its area, and at least 1."""
    return max(1, round(math.sqrt(area)))


def worths(map: Map) -> dict[str, int]:
    """Small wards would all be worth 1 or 2, so a teacher's map is measured in a unit that suits it."""
    areas, scale = {code: map.area(code) for code in map.codes}, 1
    if areas and all(code.startswith(OWN_PREFIX) for code in areas):
        while 0 < median(areas.values()) * scale < LEAST_USUAL_WORTH**2:
            scale *= 100
    return {code: worth(area * scale) for code, area in areas.items()}


@dataclass(frozen=True)
class View:
    """The board as a seat sees it. `glowing` stands for a shape: a page is sent its number, not its code."""

    seat: str
    map_name: str
    phase: Phase
    turn: Player
    worth: Mapping[str, int]
    neighbours: Mapping[str, tuple[str, ...]]
    owners: Mapping[str, Player]
    open: tuple[str, ...]
    scores: Mapping[Player, int]
    hints_left: Mapping[Player, int]
    can_hint: bool
    letter: str | None
    glowing: str | None
    boxed_in: tuple[str, ...]
    choices: tuple[str, ...]
    winner: Player | None
    #: The places that somebody was asked and did not know, and how many turns were missed or passed.
    missed: tuple[str, ...] = ()
    lost_turns: int = 0

    @cached_property
    def map(self) -> Map:
        """No part of the data, but at hand for a bot."""
        return load_map(self.map_name)


class GeoGrab(OnAMap[Event]):
    """A game of GeoGrab on one map. Red starts.

    Each player has `hints`. `move_seconds` is the time to name a place, `quiz_seconds` the time for each
    boxed-in place or steal, and `choice_seconds` the time for a multiple choice.
    """

    mode = "geograb"
    moves = frozenset({"answer", "pass_turn", "hint", "pick"})
    card_bonus = 3
    deal_type, event_type = Deal, Event
    usual_rules = USUAL
    deal: Deal

    def __init__(
        self,
        map: str | Map = "world",
        seed: int | str | None = None,
        *,
        hints: int = USUAL.hints,
        move_seconds: float = USUAL.move_seconds,
        quiz_seconds: float = USUAL.quiz_seconds,
        choice_seconds: float = USUAL.choice_seconds,
    ) -> None:
        self.map = load_map(map) if isinstance(map, str) else map
        if not self.map.has_borders:
            raise MapError(
                tr(
                    "GeoGrab needs places that share borders, and “{map}” has none. "
                    "Play this map in Quiz or Practice.",
                    map=self.map.shown,
                )
            )
        deal = Deal(
            map=self.map.name,
            seed=new_seed(seed),
            worth=worths(self.map),
            neighbours={code: tuple(self.map.neighbours[code]) for code in self.map.codes},
            rules=GeoGrabRules(hints, move_seconds, quiz_seconds, choice_seconds),
        )
        super().__init__(deal)

    def _lay_out(self) -> None:
        #: "move", "quiz", "steal", "choice" or "over".
        self.phase = Phase.MOVE
        self._turn = Player.RED
        self._owners: dict[str, Player] = {}
        self._hints_left = dict.fromkeys(Player, self.deal.rules.hints)
        self._hint: Hinted | None = None
        self._passes = self._lost_turns = 0
        self._missed: dict[str, None] = {}
        self._quiz: tuple[str, ...] = ()
        self._offer: Offered | None = None

    @property
    def caption(self) -> str:
        if self.over:
            red, blue = self.scores.values()
            return _result(map_title(self.map), red, blue)
        return _progress(map_title(self.map), len(self._owners), len(self.deal.worth))

    def score(self, seat: str) -> int:
        return self.scores[Player(seat)]

    @property
    def seats(self) -> tuple[Player, ...]:
        return tuple(Player)

    @property
    def turn(self) -> Player:
        return self._turn

    @property
    def over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def seconds(self) -> float | None:
        return self.deal.rules.seconds.get(self.phase)

    @property
    def owners(self) -> dict[str, Player]:
        """Who has claimed each place, by its code."""
        return dict(self._owners)

    @property
    def open(self) -> tuple[str, ...]:
        """The places that nobody owns."""
        return tuple(filterfalse(self._owners.__contains__, self.deal.worth))

    @property
    def hints_left(self) -> dict[Player, int]:
        """How many hints each player still has."""
        return dict(self._hints_left)

    @property
    def scores(self) -> dict[Player, int]:
        """The worth of each player's places."""
        scores = dict.fromkeys(Player, 0)
        for code, owner in self._owners.items():
            scores[owner] += self.deal.worth[code]
        return scores

    @property
    def winner(self) -> Player | None:
        """``None`` until the game is over, and for a draw."""
        scores = self.scores
        if not self.over or scores[Player.RED] == scores[Player.BLUE]:
            return None
        return max(Player, key=scores.__getitem__)

    @property
    def glowing(self) -> str | None:
        """The code of the place that is asked about, or that a second hint shows."""
        return self._asked or (self._hint.code if self._hint and self._hint.glows else None)

    @property
    def choices(self) -> tuple[str, ...]:
        """The three codes of a multiple choice, and otherwise none."""
        return self._offer.choices if self._offer else ()

    @action
    def answer(self, text: str) -> Claimed | Missed | NotCounted:
        """Name a place: any open one on a move, the glowing one in a quiz or a steal."""
        if not isinstance(text, str):
            raise IllegalMove(f"An answer is the name of a {self.map.noun}, as text.")
        reading = read(text, self.map)
        if isinstance(reading, Ambiguous) and self.phase is not Phase.CHOICE:
            reading = reading.when_asked(self._asked)
        if not isinstance(reading, Found):
            return names_no_place(reading, self.map.noun)
        code = reading.place.code
        if self.phase is Phase.CHOICE:
            raise IllegalMove(tr("Pick one of the three names."))
        if self.phase is not Phase.MOVE:
            return self._claim(code) if code == self._asked else self._miss(code)
        if code not in self.deal.worth:
            return off_the_map(reading.place, self.map)
        return self._miss(code) if code in self._owners else self._claim(code)

    @action
    def pick(self, code: str) -> Claimed | Missed:
        """Pick one of `choices`."""
        if self.phase is not Phase.CHOICE:
            raise IllegalMove(tr("There is nothing to pick from now."))
        if code not in self.choices:
            raise IllegalMove(f"{code!r} is not one of the choices: {', '.join(self.choices)}.")
        return self._claim(code) if code == self._asked else self._miss(code)

    @action
    def pass_turn(self) -> Passed | Missed:
        """Pass a move, or give up on the glowing place of a quiz."""
        if self.phase is Phase.CHOICE:
            raise IllegalMove(tr("Pick one of the three names."))
        return self._no_answer(timed_out=False)

    @action
    def time_out(self) -> Passed | Missed:
        """A pass on a move, a miss in a quiz or a steal, and a wrong pick in multiple choice."""
        return self._no_answer(timed_out=True)

    @action
    def hint(self) -> Hinted:
        """Spend a hint. One with nothing to add raises `IllegalMove` and costs nothing."""
        if refusal := self._why_no_hint():
            raise IllegalMove(refusal)
        code = self._asked or (self._hint.code if self._hint else self._place_to_hint_at())
        glows = self._hint is not None or not self._initial(code)
        hint = Hinted(self._turn, code, self.map.places[code].name[0].upper(), glows)
        self._record(hint)
        return hint

    @action
    def stop(self) -> None:
        """Stop early and count up."""
        self._record(Stopped())

    def view(self, seat: str) -> View:
        view = View(
            seat=seat,
            map_name=self.deal.map,
            phase=self.phase,
            turn=self._turn,
            worth=self.deal.worth,
            neighbours=self.deal.neighbours,
            owners=self.owners,
            open=self.open,
            scores=self.scores,
            hints_left=self.hints_left,
            can_hint=not self.over and not self._why_no_hint(),
            letter=(self._initial(self._hint.code) or None) if self._hint else None,
            glowing=self.glowing,
            boxed_in=self._quiz,
            choices=self.choices,
            winner=self.winner,
            missed=tuple(self._missed),
            lost_turns=self._lost_turns,
        )
        vars(view)["map"] = self.map  # A teacher's own map cannot be loaded by its name.
        return view

    def __repr__(self) -> str:
        red, blue = self.scores.values()
        return f"<GeoGrab on {self.map.title}: red {red}, blue {blue}, {self.phase}>"

    def _repr_svg_(self) -> str:
        fills = {code: FILLS[owner] for code, owner in self._owners.items()}
        if self.glowing:
            fills[self.glowing] = FILLS["glowing"]
        return map_svg(self.map, fills)

    @property
    def _asked(self) -> str | None:
        """The place that a quiz, a steal or a multiple choice is asking about."""
        if self._offer:
            return self._offer.code
        return self._quiz[0] if self._quiz else None

    def _why_no_hint(self) -> str | None:
        if self.phase is Phase.CHOICE:
            return tr("There are no hints in multiple choice.")
        if not self._hints_left[self._turn]:
            return tr("You have no hints left.")
        if self._hint and (self._hint.glows or self.phase is not Phase.MOVE):
            return tr("Another hint would have nothing to add.")
        if self._asked and not self._initial(self._asked):
            return tr("This name is too short for a hint.")
        return None

    def _place_to_hint_at(self) -> str:
        return self._dice().choice([*filter(self._initial, self.open)] or self.open)

    def _initial(self, code: str) -> str:
        return initial(self.map.places[code].shown)

    def _claim(self, code: str) -> Claimed:
        quiz = set() if self._quiz else boxed_in(self._turn, code, self._owners, self.deal.neighbours)
        # The quiz spreads out from the claim. The shuffle keeps its order from hinting at names.
        dice = self._dice()
        borders = {
            at: dice.sample(near := self.deal.neighbours[at], len(near)) for at in [code, *sorted(quiz)]
        }
        claim = Claimed(self._turn, self.phase, code, tuple(outwards([code], borders, quiz)[1:]))
        self._record(claim)
        return claim

    def _miss(self, said: str | None, *, timed_out: bool = False) -> Missed:
        miss = Missed(self._turn, self.phase, self._asked, said, timed_out)
        self._record(miss)
        if miss.asked and miss.phase is not Phase.QUIZ:
            facts = len(self.map.places[miss.asked].facts)
            self._record(Revealed(miss.asked, said, self._dice().randrange(facts or 1)))
        if miss.phase is Phase.CHOICE:
            self._offer_a_choice(avoiding=miss.asked)
        return miss

    def _no_answer(self, *, timed_out: bool) -> Passed | Missed:
        if self.phase is not Phase.MOVE:
            return self._miss(None, timed_out=timed_out)
        passed = Passed(self._turn, timed_out)
        self._record(passed)
        if self._passes == 2:
            self._offer_a_choice()
        return passed

    def _offer_a_choice(self, avoiding: str | None = None) -> None:
        dice = self._dice()
        code = dice.choice([code for code in self.open if code != avoiding] or self.open)
        anchors = {shape.code: shape.anchor for shape in self.map.drawing.shapes}
        near = sorted(
            (other for other in self.deal.worth if other != code),
            key=lambda other: (
                other not in self.deal.neighbours[code],
                math.dist(anchors[code], anchors[other]),
            ),
        )[:NEAR]
        choices = [code, *dice.sample(near, min(2, len(near)))]
        dice.shuffle(choices)
        self._record(Offered(code, tuple(choices)))

    def _apply(self, event: Event) -> None:
        self._lost_turns += isinstance(event, Missed | Passed)
        if isinstance(event, Missed) and event.asked:
            self._missed[event.asked] = None
        match event:
            case Claimed(player, phase, code, boxed):
                self._owners[code] = player
                self._passes = 0
                self._quiz = self._quiz[1:] or boxed
                if not self.open:
                    self._ask(Phase.OVER, player)
                elif self._quiz:
                    self._ask(Phase.STEAL if phase is Phase.STEAL else Phase.QUIZ, player)
                else:
                    self._ask(Phase.MOVE, player if phase is Phase.STEAL else player.opponent)
            case Missed(player, Phase.QUIZ):
                hint = self._hint
                self._ask(Phase.STEAL, player.opponent)
                self._hint = hint  # The place is the same, and its letter has been seen by both.
            case Missed(player, phase):
                self._passes = 0
                self._ask(Phase.MOVE, player if phase is Phase.STEAL else player.opponent)
            case Passed(player):
                self._passes += 1
                self._ask(Phase.MOVE, player.opponent)
            case Offered():
                self._ask(Phase.CHOICE, self._turn)
                self._offer = event
            case Hinted(player):
                self._hints_left[player] -= 1
                self._hint = event
            case Stopped():
                self._ask(Phase.OVER, self._turn)

    def _ask(self, phase: Phase, player: Player) -> None:
        self.phase, self._turn = phase, player
        self.question += 1
        self._hint = self._offer = None
        if phase not in (Phase.QUIZ, Phase.STEAL):
            self._quiz = ()


@phrase("geograb.result")
def _result(map: str, red: int, blue: int) -> str:
    # Translators: {red} and {blue} are the two players' scores.
    return tr("{map}, {red} to {blue}", map=map, red=commas(red), blue=commas(blue))


@phrase("geograb.progress")
def _progress(map: str, claimed: int, places: int) -> str:
    return tr("{map}, {claimed} of {places} claimed", map=map, claimed=claimed, places=places)


once_written(r"(?P<map>.+), (?P<red>\d[\d,]*) to (?P<blue>\d[\d,]*)", _result)
once_written(r"(?P<map>.+), (?P<claimed>\d+) of (?P<places>\d+) claimed", _progress)
