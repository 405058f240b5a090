import pytest
from fsrs import Scheduler

from geoplay.engine.answers import Skill
from geoplay.learning.confusions import Confusion, confusions
from geoplay.learning.memory import Topic, memories
from tests.learning.history import day, miss, right

TWO_DAYS = [right("PER", 0), right("PER", 1)]


def peru(answers, when, topic=Topic.PLACE):
    return memories(answers, day(when), topic)["PER"]


def test_a_place_is_unseen_then_shaky_then_mastered():
    assert [peru(TWO_DAYS[:n], 1).mastery for n in range(3)] == ["unseen", "shaky", "mastered"]


def test_cramming_masters_nothing_and_lengthens_no_rest():
    crammed = [right("PER", n / 86_400) for n in range(60)]
    assert peru(crammed, 0.01).mastery == "shaky"
    assert peru(crammed, 9.5).recall == peru(crammed[:1], 9.5).recall


@pytest.mark.parametrize("skill", [Skill.RECALL, Skill.FACT, Skill.PICK])
def test_weak_evidence_never_masters_a_place(skill):
    weak = [right("PER", n, skill) for n in range(30)]
    assert peru(weak, 30).mastery == "shaky"
    assert peru([*weak, right("PER", 30)], 30).mastery == "shaky"


@pytest.mark.parametrize("skill", [Skill.FIND, Skill.NAME, Skill.PICK, Skill.FACT])
def test_a_miss_of_any_kind_makes_a_mastered_place_due_at_once(skill):
    memory = peru([*TWO_DAYS, miss("PER", 2, skill)], 2)
    assert (memory.mastery, memory.missed, memory.due) == ("shaky", True, True)


@pytest.mark.parametrize(("skill", "mastery"), [(Skill.FACT, "mastered"), (Skill.NAME, "shaky")])
def test_one_right_answer_makes_up_for_a_missed_fact_but_not_for_a_missed_place(skill, mastery):
    assert peru([*TWO_DAYS, miss("PER", 2, skill), right("PER", 2.01)], 2.02).mastery == mastery


def test_a_mastered_place_rests_then_falls_due_then_fades():
    stages = [peru(TWO_DAYS, when) for when in (2, 12, 200)]
    assert [(m.mastery, m.due) for m in stages] == [("mastered", False), ("mastered", True), ("shaky", True)]


def test_a_place_right_once_is_due_the_next_day():
    assert [peru(TWO_DAYS[:1], when).due for when in (0.01, 0.9)] == [False, True]


def test_flags_are_remembered_apart_from_places():
    flags = [right("PER", when, Skill.FLAG) for when in (0, 1)]
    assert [peru(flags, 1, topic).mastery for topic in Topic] == ["unseen", "mastered", "unseen"]


def test_the_order_of_the_answers_does_not_matter():
    answers = [miss("PER", -1), *TWO_DAYS]
    assert peru(answers[::-1], 2) == peru(answers, 2)


def test_repeats_in_a_sitting_cost_no_work(monkeypatch):
    reviews, review = [], Scheduler.review_card
    monkeypatch.setattr(Scheduler, "review_card", lambda *given: reviews.append(1) or review(*given))
    peru([right("PER", n // 2000 + n % 2000 / 86_400) for n in range(20_000)], 10)
    assert len(reviews) == 10


def test_a_pair_counts_either_way_round_and_the_commonest_is_first():
    answers = [miss("SVN", 0, said="SVK"), miss("SVK", 1, said="SVN"), miss("NER", 2, said="NGA")]
    assert confusions([*answers, miss("PER", 3)]) == [
        Confusion(("SVK", "SVN"), 2),
        Confusion(("NER", "NGA"), 1),
    ]
