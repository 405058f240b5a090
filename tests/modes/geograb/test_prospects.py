from geoplay.modes.geograb.prospects import prospects
from tests.modes.geograb import pocket_oracle
from tests.modes.geograb.random_boards import random_board


def test_prospects_are_exactly_what_each_claim_would_box_in() -> None:
    for seed in range(300):
        borders, owners = random_board(seed)
        # Powers of two, so that a total tells which places went into it.
        worth = {code: 2**index for index, code in enumerate(borders)}
        expected = {
            claim: (len(quiz), sum(worth[code] for code in quiz))
            for claim in borders.keys() - owners.keys()
            if (quiz := pocket_oracle.boxed_in("red", claim, owners, borders))
        }
        assert prospects("red", owners, borders, worth) == expected, seed


def test_a_chain_of_thousands_of_places_is_walked_without_recursion() -> None:
    count = 3000
    chain = {str(at): [str(near) for near in (at - 1, at + 1) if 0 <= near < count] for at in range(count)}
    found = prospects("red", {"0": "blue"}, chain, dict.fromkeys(chain, 1))
    assert found["1"] == (count - 2, count - 2)
