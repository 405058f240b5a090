from geoplay import Drill, load_map
from geoplay.engine.questions import DrillKind
from geoplay.learning.answers import Skill, answers_in
from geoplay.modes.practice.plan import LENGTH, NEW, next_places, shaky_places
from geoplay.modes.practice.progress import gains
from tests.learning.history import day, miss, right

WORLD, EUROPE = load_map("world"), load_map("europe")


def test_a_beginner_gets_well_known_places():
    codes = next_places([], WORLD, DrillKind.FIND, day(0))
    assert len(codes) == LENGTH
    assert {"CHN", "USA", "BRA", "IND", "RUS"} <= set(codes)


def test_missed_places_come_first_then_due_ones_and_resting_ones_wait():
    answers = [right("TUV", 0), miss("NRU", 9, Skill.FACT), right("CHN", 8), right("CHN", 9)]
    codes = next_places(answers, WORLD, DrillKind.FIND, day(10))
    assert codes[:2] == ["NRU", "TUV"]
    assert "CHN" not in codes


def test_a_backlog_leaves_room_for_a_few_new_places():
    missed = WORLD.codes[:40]
    codes = next_places([miss(code, 0) for code in missed], WORLD, DrillKind.NAME, day(1))
    assert [code in missed for code in codes] == [True] * (LENGTH - NEW) + [False] * NEW


def test_a_miss_elsewhere_brings_forward_a_places_flag():
    assert next_places([miss("TUV", 0, Skill.FACT)], WORLD, DrillKind.FLAG, day(1))[0] == "TUV"


def test_a_mastered_map_can_still_be_drilled():
    answers = [right(code, when) for code in EUROPE.codes for when in (0, 1)]
    assert len(next_places(answers, EUROPE, DrillKind.FIND, day(1))) == LENGTH


def test_a_drill_of_the_shaky_ones_holds_no_others():
    answers = [right("FRA", 0), right("FRA", 1), right("ESP", 1), miss("SVN", 1), miss("PER", 1)]
    assert shaky_places(answers, EUROPE, DrillKind.FIND, day(1)) == ["SVN", "ESP"]


def test_what_a_drill_improved():
    before = [right("FRA", 0), miss("ESP", 0), right("ITA", -1), right("ITA", 0)]
    drill = Drill(EUROPE, [("find", code) for code in ("FRA", "ESP", "ITA", "POL", "SVN")])
    for code in ("FRA", "ESP", "ITA", "POL", "SVK", "SVK", "SVK"):
        drill.point(code)
    own = [answer for _, answer in answers_in(drill, drill.events, day(1))]
    assert gains(drill.view(), before + own, day(1)) == {
        "mastered": ["FRA"],
        "learnt": ["ESP"],
        "kept": ["ITA"],
        "new": ["POL"],
        "not-yet": ["SVN"],
    }


def test_a_first_drill_on_a_physical_map_mixes_the_kinds():
    map = load_map("africa-physical")
    kinds = {map.places[code].kind for code in next_places([], map, DrillKind.FIND, 0)}
    assert {"river", "lake"} < kinds
