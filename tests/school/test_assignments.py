from datetime import UTC, date, datetime, timedelta, timezone

import pytest

from geoplay import SchoolClass
from geoplay.school.assignments import Assignment, Kind
from geoplay.school.set_games import SetGame
from geoplay.store import results


@pytest.fixture
def group(store):
    return SchoolClass.create("7B", ["Ana Silva", "Ben Okoro"], store=store)


def test_an_assignment_is_a_set_game_with_a_title_and_a_due_day(group):
    made = group.assign("quiz", "africa", title=" Week  4 ", due="2027-03-25")
    assert (made.title, made.due, made.out_of, made.test) == ("Week 4", date(2027, 3, 25), 100, False)
    assert SetGame.find(made.code, group.store) == made.game
    assert group.assignments == [made] == [Assignment.with_code(group.store, made.code.lower())]


def test_the_code_of_a_test_deals_no_ordinary_game(group):
    made = group.assign("quiz", "africa", test=True)
    assert (made.test, made.game.subject, SetGame.find(made.code, group.store)) == (True, "africa", None)
    with pytest.raises(ValueError, match="Bingo cannot be set as a test"):
        group.assign("bingo", test=True)


def test_no_two_assignments_share_a_code_or_a_title(group):
    game = SetGame("top-ten", "largest-countries", seed=1)
    first, second = (Assignment.of_game(group.store, group.id, game) for _ in range(2))
    assert (first.code != second.code, second.title) == (True, f"{first.title} (2)")
    with pytest.raises(ValueError, match="already has"):
        group.assign("bingo", title=first.title.upper())
    assert len(group.assignments) == 2


@pytest.mark.parametrize("due", ["25/03/2027", "2027-02-30", "0027-03-25", 5])
def test_a_due_day_that_is_no_date_is_refused(group, due):
    with pytest.raises(ValueError, match="is not a date"):
        group.assign("bingo", due=due)
    assert group.assignments == []


def test_the_due_day_ends_at_the_teachers_midnight(group):
    game, zone = SetGame("bingo"), timezone(timedelta(hours=-8))
    made = Assignment.of_game(group.store, group.id, game, due="2027-03-25", zone=zone)
    assert made.deadline == datetime(2027, 3, 26, 8, tzinfo=UTC).timestamp()


def test_a_recorded_mark_replaces_the_last_and_is_checked(group):
    paper, (ana, _) = (
        Assignment.of_marks(group.store, group.id, Kind.PAPER, "Rivers", out_of=20),
        group.pupils,
    )
    for mark in (12, 17.5):
        paper.record(ana, mark)
    for mark in (-1, 20.5, float("nan")):
        with pytest.raises(ValueError, match="from 0 to 20"):
            paper.record(ana, mark)
    assert [(go.pupil, go.score) for go in results.under(group.store.database, [paper.code])] == [
        (ana.id, 17.5)
    ]
