"""Playing GeoGrab for pockets: a claim is judged by what it wins, less the opponent's best reply."""

from collections.abc import Mapping, Sequence

from geoplay.modes.geograb.pockets import boxed_in
from geoplay.modes.geograb.prospects import Prospect, prospects
from geoplay.modes.geograb.rules import View

#: The chance of naming one glowing place that is assumed of either player.
RECALL = 0.93
#: Looking ahead from one claim walks the whole map. This many places may be walked for one move.
BUDGET = 3000
FEWEST_LOOKED_AT = 4


def best_claims(view: View, candidates: Sequence[str]) -> list[str]:
    """The candidates, best first. Only the most promising are looked ahead from."""
    gains = _gains(view, view.turn, view.owners)
    ranked = sorted(candidates, key=gains.__getitem__, reverse=True)
    depth = max(FEWEST_LOOKED_AT, BUDGET // len(view.worth))

    def margin(code: str) -> tuple[float, float]:
        won = [code]
        if gains[code] > view.worth[code]:
            won += boxed_in(view.turn, code, view.owners, view.neighbours)
        replies = _gains(view, view.turn.opponent, {**view.owners, **dict.fromkeys(won, view.turn)})
        return gains[code] - max(replies.values(), default=0), gains[code]

    return sorted(ranked[:depth], key=margin, reverse=True) + ranked[depth:]


def _gains(view: View, player: str, owners: Mapping[str, str]) -> dict[str, float]:
    """The points that each open place would bring, with its quiz."""
    gains: dict[str, float] = {code: view.worth[code] for code in view.open if code not in owners}
    for code, prospect in prospects(player, owners, view.neighbours, view.worth).items():
        gains[code] += _expected(prospect)
    return gains


def _expected(quiz: Prospect) -> float:
    """A quiz is won only up to the first miss, so a long one is worth less than its places."""
    named = RECALL * (1 - RECALL**quiz.places) / (1 - RECALL)
    return quiz.worth * named / quiz.places
