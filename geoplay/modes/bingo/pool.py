"""The categories that a board of Bingo is dealt from, when a teacher has chosen some."""

import random
from collections.abc import Sequence

from geoplay.atlas.bingo_categories import BingoCategory, bingo_categories
from geoplay.atlas.places import all_countries
from geoplay.modes.bingo.dealing import SQUARES, one_each
from geoplay.text import (
    tr,
    trn,
)


def pool(seed: str, own: Sequence[BingoCategory]) -> list[BingoCategory]:
    """All the shipped ones, or else just enough beside `own` to fill a board that can be won."""
    shipped = list(bingo_categories().values())
    if not own:
        return shipped
    _check(own)
    board = list(own)
    random.Random(f"{seed}/pool").shuffle(shipped)
    for category in shipped:
        is_new = all(category.name.casefold() != other.name.casefold() for other in board)
        if len(board) < SQUARES and is_new and _can_be_won([*board, category]):
            board.append(category)
    return board


def _can_be_won(squares: Sequence[BingoCategory]) -> bool:
    try:
        one_each(squares, list(all_countries()))
    except ValueError:
        return False
    return True


def _check(own: Sequence[BingoCategory]) -> None:
    from geoplay.importing.lists.messages import ListError, a_few, quoted

    if len(own) > SQUARES:
        raise ListError(
            trn(
                "A board has 16 squares, and there is {n} category.",
                "A board has 16 squares, and there are {n} categories.",
                len(own),
            )
        )
    if len({category.name for category in own}) < len(own):
        raise ListError(tr("Two of the categories have the same name."))
    if _can_be_won(own):
        return
    # Drop each category that is not to blame, so that the message names only those that are.
    crowded = list(own)
    for category in own:
        if not _can_be_won(rest := [other for other in crowded if other is not category]):
            crowded = rest
    countries = [
        each.shown for each in all_countries().values() if any(each.code in c.members for c in crowded)
    ]
    squares = a_few((quoted(category.name) for category in crowded), SQUARES)
    if countries:
        why = tr(
            "Each square needs a country of its own, and {squares} can draw on only {countries}.",
            squares=squares,
            countries=a_few(countries, SQUARES),
        )
    else:
        why = tr("Each square needs a country of its own, and {squares} can draw on none.", squares=squares)
    raise ListError(tr("This board cannot be won. {why} Add more countries.", why=why))
