"""GeoChallenge: work out from clues which states your opponents hold."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field

from geoplay.atlas.clues import Challenge, Kind, challenge_deck, clues, fitting
from geoplay.atlas.names import Found, read
from geoplay.atlas.places import all_states
from geoplay.engine.captions import once_written
from geoplay.engine.game import Game, IllegalMove, NotCounted, action, new_seed
from geoplay.engine.typed import names_no_place
from geoplay.modes.geochallenge.events import (
    USUAL,
    Choosing,
    ClueGiven,
    Deal,
    Dealt,
    Drawn,
    Event,
    GeoChallengeRules,
    GuessedRight,
    GuessedWrong,
    Phase,
    PutInPlay,
    RoundWon,
    View,
)
from geoplay.modes.geochallenge.picture import picture
from geoplay.modes.geochallenge.seating import Team, seated, teams_of
from geoplay.text import (
    tr,
    trn,
)
from geoplay.text.phrases import phrase

HAND = 3
ROUND_POINTS = 20
FULL_HAND_POINTS = 10
GOAL = USUAL.target


@dataclass
class InPlay:
    code: str
    clues: list[str] = field(default_factory=list)
    wrong: list[tuple[str, str]] = field(default_factory=list)


def still_fitting(view: View, holder: str) -> list[str]:
    """The states that the holder's card in play could be, by what this view knows."""
    ruled_out = {*view["discards"], *(view["hand"] if view["seat"] != holder else ())}
    possible = set(all_states())
    if card := view["in_play"].get(holder):
        ruled_out.update(code for _, code in card["wrong"])
        possible = possible.intersection(*map(fitting, card["clues"]))
    return sorted(possible - ruled_out)


class GeoChallenge(Game[Event]):
    """A game for two to six players. With `teams`, `players` is reseated so that teams alternate.

    The first to score `target` wins. A round is worth 20 or 30.
    Without `spelling`, no challenge is about the letters of an English name.
    """

    mode = "geochallenge"
    moves = frozenset({"choose", "guess", "pass_turn"})
    deal_type, event_type = Deal, Event
    usual_rules = USUAL
    deal: Deal

    def __init__(
        self,
        players: Sequence[str],
        teams: Sequence[Sequence[str]] | None = None,
        seed: int | str | None = None,
        *,
        target: int = USUAL.target,
        spelling: bool = True,
    ) -> None:
        everyone, rules = teams_of(players, teams), GeoChallengeRules(target)
        deck = tuple(card for card in challenge_deck() if spelling or not card.is_about_spelling)
        super().__init__(Deal(new_seed(seed), seated(players, everyone), everyone, deck, rules))
        self._deal_a_round()

    def _lay_out(self) -> None:
        #: "choose", "guess" or "over".
        self.phase = Phase.CHOOSE
        #: Counted from 1.
        self.round = 0
        #: Whose turn it is to give a clue.
        self.giver = self.drawer = ""
        self._scores = dict.fromkeys(self.players, 0)
        self._hands: dict[str, tuple[str, ...]] = {}
        self._deck: list[int] = []
        self._in_play: dict[str, InPlay] = {}
        self._guessed: list[tuple[str, str]] = []
        self._guessers: list[str] = []

    @property
    def caption(self) -> str:
        return _caption(self.round, len(self.players))

    def score(self, seat: str) -> int:
        return self._scores[seat]

    @property
    def players(self) -> tuple[str, ...]:
        """In their seats, clockwise."""
        return self.deal.players

    seats = players

    @property
    def teams(self) -> tuple[Team, ...]:
        """Every team. A player who is in none is a team of one."""
        return self.deal.teams

    @property
    def over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def turn(self) -> str:
        if self._guessers:
            return self._guessers[0]
        return self.drawer if self.choosing == "topic" else self.giver

    @property
    def challenge(self) -> Challenge:
        """The challenge card of this turn, which has gone to the bottom of the deck."""
        return self.deal.deck[self._deck[-1]]

    @property
    def hands(self) -> dict[str, list[str]]:
        """The codes of each player's states. They are secret: a seat gets only its `view`."""
        return {player: list(hand) for player, hand in self._hands.items()}

    @property
    def in_play(self) -> dict[str, str]:
        """The code of each player's card in play, which is secret too."""
        return {holder: card.code for holder, card in self._in_play.items()}

    @property
    def scores(self) -> dict[str, int]:
        """Each player's points."""
        return dict(self._scores)

    @property
    def winners(self) -> list[str]:
        """Those who have reached the target."""
        return [player for player in self.players if self._scores[player] >= self.deal.rules.target]

    @property
    def choosing(self) -> Choosing | None:
        """What `options` are: the giver's cards, the topics of a You Choose, or the giver's clues."""
        if self.phase is not Phase.CHOOSE:
            return None
        if self.giver not in self._in_play:
            return "card"
        return "topic" if self.challenge.kind is Kind.YOU_CHOOSE else "clue"

    @property
    def options(self) -> list[str]:
        """What can be chosen now. `choosing` says what they are."""
        match self.choosing:
            case "card":
                return list(self._hands[self.giver])
            case "topic":
                return list(self.challenge.topics)
            case "clue":
                card = self._in_play[self.giver]
                true = dict.fromkeys(
                    clue for topic in self.challenge.topics for clue in clues(topic, card.code)
                )
                return [clue for clue in true if clue not in card.clues] or list(true)
        return []

    @action
    def choose(self, option: str) -> None:
        """Choose one of `options`."""
        if self.phase is not Phase.CHOOSE:
            raise IllegalMove(tr("There is nothing to choose now: guess a state, or pass."))
        if option not in self.options:
            raise IllegalMove(f"{option!r} is not one of the options.")
        match self.choosing:
            case "card":
                self._record(PutInPlay(self.giver, option))
                self._give_a_named_clue()
            case "topic":
                self._give_a_clue_on(option)
            case "clue":
                # The caller's text may be the clue's English, and not the phrase.
                self._record(ClueGiven(self.giver, next(clue for clue in self.options if clue == option)))

    @action
    def guess(self, text: str) -> GuessedRight | GuessedWrong | NotCounted:
        """Guess the clue-giver's card in play."""
        self._must_be_guessing()
        reading = read(text, "usa")
        if not isinstance(reading, Found):
            return names_no_place(reading, "state")
        if reading.place.kind != "state":
            return NotCounted(tr("That’s a country. Name a US state!"))
        card = self._in_play[self.giver]
        if reading.place.code == card.code:
            right = GuessedRight(self.turn, self.giver, card.code, tuple(card.clues))
            self._after(right)
            return right
        wrong = GuessedWrong(self.turn, self.giver, reading.place.code)
        self._after(wrong)
        return wrong

    @action
    def pass_turn(self) -> None:
        """Give up one guess."""
        self._must_be_guessing()
        self._after(GuessedWrong(self.turn, self.giver, None))

    def view(self, seat: str | None) -> View:
        """All that this seat may know. ``None`` is an onlooker, who sees only the table."""
        if seat is not None and seat not in self.players:
            raise ValueError(f"{seat!r} is not at this table. The players are: {', '.join(self.players)}.")
        challenge = self.challenge
        return View(
            seat=seat,
            players=list(self.players),
            teams=[list(team) for team in self.teams],
            round=self.round,
            phase=self.phase.value,
            turn=self.turn,
            giver=self.giver,
            drawer=self.drawer,
            choosing=self.choosing,
            challenge={
                "kind": challenge.kind.value,
                "title": challenge.title,
                "topics": list(challenge.topics),
            },
            spelling=any(card.is_about_spelling for card in self.deal.deck),
            scores=self.scores,
            cards_left={player: len(hand) for player, hand in self._hands.items()},
            in_play={
                holder: {"clues": list(card.clues), "wrong": [list(guess) for guess in card.wrong]}
                for holder, card in self._in_play.items()
            },
            discards=[code for _, code in self._guessed],
            winners=self.winners,
            ending=json.loads(json.dumps(asdict(self.events[-1]))) if self.over else None,
            hand=list(self._hands[seat]) if seat else [],
            card=self.in_play.get(seat) if seat else None,
            options=self.options if seat == self.turn or self.choosing == "topic" else [],
        )

    def __repr__(self) -> str:
        return f"<GeoChallenge in round {self.round}: {self._scores}>"

    def _repr_svg_(self) -> str:
        return picture(self.view(None), self.rules.target)

    def _must_be_guessing(self) -> None:
        if self.phase is not Phase.GUESS:
            raise IllegalMove(tr("No clue has been given yet: {player} has to choose.", player=self.turn))

    def _team(self, player: str) -> Team:
        return next(team for team in self.teams if player in team)

    def _clockwise_after(self, player: str) -> tuple[str, ...]:
        at = self.players.index(player) + 1
        return self.players[at:] + self.players[:at]

    def _opponents(self, giver: str) -> list[str]:
        return [player for player in self._clockwise_after(giver) if player not in self._team(giver)]

    def _deal_a_round(self) -> None:
        dice = self._dice()
        cards = dice.sample(sorted(all_states()), HAND * len(self.players))
        hands = {player: tuple(cards[at * HAND : (at + 1) * HAND]) for at, player in enumerate(self.players)}
        self._record(Dealt(hands, tuple(dice.sample(range(len(self.deal.deck)), len(self.deal.deck)))))
        dealer = self.players[(self.round - 1) % len(self.players)]
        self._begin_a_turn(dealer)

    def _begin_a_turn(self, giver: str) -> None:
        self._record(Drawn(giver, self._opponents(giver)[0]))
        self._give_a_named_clue()

    def _give_a_named_clue(self) -> None:
        if self.giver in self._in_play and self.challenge.kind is Kind.NAMED:
            self._give_a_clue_on(self.challenge.topics[0])

    def _give_a_clue_on(self, topic: str) -> None:
        self._record(ClueGiven(self.giver, clues(topic, self._in_play[self.giver].code)[0]))

    def _after(self, guess: GuessedRight | GuessedWrong) -> None:
        self._record(guess)
        if self._guessers:
            return
        holding = [team for team in self.teams if any(self._hands[player] for player in team)]
        if len(holding) == 1:
            self._win_the_round(holding[0])
        else:
            self._begin_a_turn(
                next(player for player in self._clockwise_after(self.giver) if self._hands[player])
            )

    def _win_the_round(self, team: Team) -> None:
        hands = [self._hands[player] for player in team]
        points = ROUND_POINTS + (FULL_HAND_POINTS if any(len(hand) == HAND for hand in hands) else 0)
        held = tuple(code for hand in hands for code in hand)
        self._record(RoundWon(self.round, team, points, held, tuple(self._guessed)))
        if not self.over:
            self._deal_a_round()

    def _apply(self, event: Event) -> None:
        self.question += 1
        match event:
            case Dealt(hands, order):
                self.round += 1
                self._hands, self._deck = dict(hands), list(order)
                self._in_play, self._guessed = {}, []
            case Drawn(giver, drawer):
                self.phase, self.giver, self.drawer = Phase.CHOOSE, giver, drawer
                self._deck.append(self._deck.pop(0))
            case PutInPlay(giver, code):
                self._in_play[giver] = InPlay(code)
            case ClueGiven(giver, clue):
                self._in_play[giver].clues.append(clue)
                self.phase, self._guessers = Phase.GUESS, self._opponents(giver)
            case GuessedWrong(player, giver, code):
                self._guessers.remove(player)
                if code:
                    self._in_play[giver].wrong.append((player, code))
            case GuessedRight(player, giver, code):
                del self._in_play[giver]
                self._hands[giver] = tuple(held for held in self._hands[giver] if held != code)
                self._guessed.append((player, code))
                self._guessers = []
            case RoundWon(team=team, points=points):
                for player in team:
                    self._scores[player] += points
                if self.winners:
                    self.phase = Phase.OVER


@phrase("geochallenge.caption")
def _caption(round: int, players: int) -> str:
    return trn("Round {round}, {n} player", "Round {round}, {n} players", players, round=round)


once_written(r"Round (?P<round>\d+), (?P<players>\d) players", _caption)
