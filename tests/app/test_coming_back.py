import time
from datetime import UTC, date, datetime, timedelta, timezone

import pytest

from geoplay import Drill, GeoGrab
from geoplay.engine.answers import Answer, Skill
from geoplay.engine.levels import Level
from geoplay.learning.routine import run_of_days
from geoplay.store import Learner, Store
from geoplay.table import Seat, Setup
from tests.app.kernel_page import KernelPage

DAY = 24 * 60 * 60
GUEST = Learner("", "Guest")


def right(code, at, skill=Skill.FIND):
    return Answer(code, skill, True, None, "drill", at)


def home_after(*answers):
    store = Store("sqlite://")
    store.add_answers(GUEST, answers)
    page = KernelPage(store=store)
    page.clock.advance(1)
    return page


@pytest.mark.parametrize(
    ("days", "run"), [([], 0), ([10], 1), ([8, 9], 2), ([8, 9, 10, 10], 3), ([6, 7, 9, 10], 2), ([7, 8], 0)]
)
def test_a_run_of_days_reaches_today_or_yesterday(days, run):
    answers = [right("POL", datetime(2030, 3, day, 12, tzinfo=UTC).timestamp()) for day in days]
    assert run_of_days(answers, date(2030, 3, 10), UTC) == run


def test_a_day_is_the_players_own():
    answers = [right("POL", datetime(2030, 3, 10, hour, tzinfo=UTC).timestamp()) for hour in (1, 22)]
    zones = (UTC, timezone(timedelta(hours=-8)))
    assert [run_of_days(answers, date(2030, 3, 10), zone) for zone in zones] == [1, 2]
    assert KernelPage(address="east=-480").app.session.zone == zones[1]
    assert KernelPage(address="east=99999").app.session.zone is None


def test_home_shows_the_run_and_what_is_due_and_drills_that():
    now = time.time()
    page = home_after(right("KEN", now - DAY), right("TCD", now - DAY), right("MLI", now))
    assert "2 days in a row 2 places due today Africa" in page.text
    page.do("due")
    assert {"KEN", "TCD"} <= {question.code for question in page.game.deal.questions}
    assert (page.game.map.name, page.clock.alarms) == ("africa", [])


def test_a_broken_run_is_not_mentioned_and_another_player_gets_their_own():
    now = time.time()
    page = home_after(*(right(code, now - days * DAY, Skill.FLAG) for code, days in (("KEN", 5), ("TCD", 4))))
    assert ("2 flags due today" in page.text, "in a row" in page.text) == (True, False)
    page.do("become", nickname="Fox")
    assert "due today" not in page.text
    page.do("become", "Guest")
    page.clock.advance(1)
    assert "2 flags due today" in page.text


def test_a_perfect_first_drill_is_progress_and_turns_shaky_only_when_it_is_due():
    page = KernelPage(Drill("europe", [("name", "POL"), ("name", "ESP")]))
    page.type("Poland", "Spain")
    page.do("my_map")
    assert "2 learnt 44 unseen You’ve learnt 2 places!" in page.text
    assert (page.paint.tones, "shaky" in page.text) == ({"POL": "right", "ESP": "right"}, False)
    later = home_after(right("POL", time.time() - DAY))
    later.do("go", "my-map")
    assert "1 shaky 45 unseen" in later.text


def test_a_persons_verdict_has_a_sound_and_nothing_else_does():
    def tune(page):
        return page.html.partition('tune="')[2][:5]

    drill = KernelPage(Drill("europe", [("name", "POL"), ("name", "ESP"), ("name", "ITA")]))
    heard = [(drill.type(text), tune(drill))[1] for text in ("Poland", "qqqq", "Malta")]
    assert (heard, tune(drill.reloaded())) == (["right", "", "wrong"], "")
    duel = KernelPage(GeoGrab("europe", seed=1), Setup({"blue": Seat("Atlas", Level.HARD)}))
    duel.type("Iceland")
    duel.clock.advance(2)
    assert (duel.game.scores["blue"] > 0, tune(duel)) == (True, "")
