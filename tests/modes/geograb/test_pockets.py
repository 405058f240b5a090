from geoplay.modes.geograb.pockets import boxed_in, pockets
from tests.modes.geograb import pocket_oracle
from tests.modes.geograb.random_boards import random_board


def test_pockets_and_boxing_in_agree_with_the_oracle_on_made_up_boards() -> None:
    quizzes = 0
    for seed in range(300):
        borders, owners = random_board(seed)
        for player in ("red", "blue"):
            assert pockets(player, owners, borders) == pocket_oracle.pockets(player, owners, borders)
            for claim in borders.keys() - owners.keys():
                expected = pocket_oracle.boxed_in(player, claim, owners, borders)
                assert boxed_in(player, claim, owners, borders) == expected, (seed, player, claim)
                quizzes += bool(expected)
    assert quizzes > 100
