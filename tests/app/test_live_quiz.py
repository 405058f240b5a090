"""A live quiz, with a page for the projector and for each device."""

import pytest

from geoplay import SchoolClass
from geoplay.rooms import live_scores
from geoplay.rooms.live_quiz import Phase
from geoplay.school import gradebook
from geoplay.school.visitor import Visitor
from geoplay.store import StoreError
from tests.app.kernel_page import KernelPage
from tests.app.test_rooms import A_MOMENT, School


class Show(School):
    def open(self, *names, **form):
        pages = [self.join(name) for name in names]
        self.teacher.do("pacing", "live")
        self.teacher.do("start", **{"subject": "europe", "way": "find"} | form)
        self.clock.advance(A_MOMENT)
        return pages

    @property
    def live(self):
        return self.teacher.app.screen.live

    @property
    def wanted(self):
        return self.live.poll.question.code

    @property
    def other(self):
        return next(code for code in self.live.map.codes if code != self.wanted)

    def next(self):
        self.clock.advance(1)
        self.teacher.do("next")
        self.clock.advance(0.1)

    def ask(self):
        self.next()
        while self.live.phase is not Phase.ASKING:
            self.next()

    def play(self, right=(), wrong=()):
        """One question, up to its reveal."""
        self.ask()
        for pages, code in ((right, self.wanted), (wrong, self.other)):
            for page in pages:
                page.tap(code)
        self.clock.advance(0.2)
        if self.live.phase is Phase.ASKING:
            self.next()

    def end(self):
        self.teacher.do("finish")
        self.clock.advance(A_MOMENT)

    def scores(self):
        return [(one.rank, one.name, one.score) for one in live_scores.standings(self.live)]

    def marks(self):
        report = gradebook.report(self.store, [f"{self.code}-1"])
        return {result.pupil: result.score for result in report.results}


@pytest.fixture
def show(monkeypatch, store):
    return Show(monkeypatch, store)


def remembered(page):
    return [(answer.code, answer.right, answer.said) for answer in page.app.session.answers()]


def test_the_projector_counts_the_answers_and_then_shows_where_the_class_pointed(show):
    ana, ben, cal = show.open("Ana", "Ben", "Cal")
    show.ask()
    right, wrong = (show.live.map.places[code] for code in (show.wanted, show.other))
    assert all(right.name in page.text for page in (show.teacher, ana, ben, cal))
    ana.tap(right.code)
    ben.tap(wrong.code)
    show.clock.advance(0.1)
    assert "2 of 3 answered" in show.teacher.text
    assert not (show.teacher.paint.tones or show.teacher.paint.glow)
    cal.tap(wrong.code)
    show.clock.advance(0.2)
    assert show.teacher.paint.labels == {right.code: f"{right.name} · 1", wrong.code: f"{wrong.name} · 2"}
    assert "Right! +150" in ana.text and "Not this time" in ben.text


@pytest.mark.parametrize("wait", [0, 0.1, 0.2, 0.3])
def test_a_question_stays_open_for_a_pupil_who_has_only_just_joined(show, wait):
    (ana,) = show.open("Ana")
    show.ask()
    show.clock.advance(wait)
    ben = show.join("Ben")
    ana.tap(show.wanted)
    show.clock.advance(1)
    assert "1 of 2 answered" in show.teacher.text
    ben.tap(show.wanted)
    show.clock.advance(0.2)
    assert "Right!" in ben.text


def test_nothing_gives_a_verdict_before_the_reveal(show):
    ana, ben, _ = show.open("Ana", "Ben", "Cal")
    show.ask()
    ana.tap(show.wanted)
    ben.tap(show.other)
    show.clock.advance(1)
    assert ana.html.replace("Ana", "Ben") == ben.html
    assert (ana.paint.tones, ana.paint.labels) == ({show.wanted: "blue"}, {})
    assert remembered(ana) == remembered(ben) == []
    show.next()
    assert remembered(ana) == [(show.wanted, True, None)]
    assert remembered(ben) == [(show.wanted, False, show.other)]


@pytest.mark.parametrize("way", ["name", "flag", "capital", "capital-choices"])
def test_every_kind_of_question_is_typed_or_picked(show, way):
    (ana,) = show.open("Ana", way=way, seconds="0")
    show.ask()
    question, place = show.live.poll.question, show.live.map.places[show.wanted]
    answer = place.capital if "capital" in way else place.name
    ana.type("qqqq")
    assert not show.live.catch_up()
    if question.choices:
        ana.do("pick", question.choices.index(place.code))
    else:
        assert "Try again" in ana.text
        ana.type(answer)
    show.clock.advance(0.2)
    assert show.scores() == [(1, "Ana", 100)]
    assert answer in show.teacher.text


def test_a_pupil_has_one_try_even_with_two_pages(show):
    ana, _ = show.open("Ana", "Ben")
    twin = show.back(ana)
    show.ask()
    ana.tap(show.other)
    twin.tap(show.wanted)
    show.next()
    assert [score for *_, score in show.scores()] == [0, 0]


def test_a_quicker_answer_earns_more_and_one_on_its_way_as_time_runs_out_counts(show):
    ana, ben, cal = show.open("Ana", "Ben", "Cal")
    show.ask()
    step, wanted = cal.step, show.wanted
    show.clock.advance(7.9)
    ana.tap(wanted)
    show.clock.advance(12.5)
    ben.tap(wanted)
    show.clock.advance(1)
    cal.do("tap", [shape.code for shape in show.live.map.drawing.shapes].index(wanted), step)
    assert show.scores() == [(1, "Ana", 130), (2, "Ben", 100), (3, "Cal", 0)]
    assert "Time’s up" in cal.text


def test_an_answer_that_comes_after_the_reveal_is_refused_though_its_page_has_not_heard(show):
    (ana,) = show.open("Ana")
    show.ask()
    show.teacher.do("next")
    ana.tap(show.wanted)
    assert "Time’s up" in ana.text and remembered(ana) == []


def test_a_doubled_next_does_nothing_and_nor_does_one_that_just_misses_the_question(show):
    (ana,) = show.open("Ana")
    step = show.teacher.step
    show.teacher.do("next")
    show.teacher.do("next", step=step)
    show.clock.advance(0.1)
    assert show.live.phase is Phase.ASKING
    ana.tap(show.wanted)
    show.clock.advance(0.2)
    show.teacher.do("next")
    assert show.live.phase is Phase.REVEALED


def test_a_pupil_cannot_pace_or_end_the_quiz(show):
    (ana,) = show.open("Ana")
    for act in ("next", "finish", "remove"):
        ana.do(act, ana.app.attendance.member.id)
    assert not show.live.catch_up() and not show.live.room.catch_up()


def test_a_reload_of_pupil_or_teacher_comes_back_to_the_question_and_its_clock(show):
    ana, ben = show.open("Ana", "Ben")
    show.ask()
    ana.tap(show.wanted)
    for page in (show.teacher, ana, ben):
        page.app.close()
    show.clock.advance(5)
    show.teacher = show.page("teacher", show.teacher.address, teacher=True)
    ana, ben = show.back(ana), show.back(ben)
    assert "1 of 2 answered" in show.teacher.text and "Answer sent" in ana.text
    assert 'left="14.9"' in ben.html


def test_a_question_is_revealed_even_if_the_teachers_page_has_gone(show):
    ana, _ = show.open("Ana", "Ben")
    show.ask()
    ana.tap(show.wanted)
    show.teacher.app.close()
    show.clock.advance(25)
    assert "Right!" in ana.text and len(remembered(ana)) == 1


def test_a_pupils_page_is_not_drawn_again_for_the_answers_of_others(show):
    ana, ben, cal = show.open("Ana", "Ben", "Cal")
    show.ask()
    sent = len(cal.sent)
    ana.tap(show.wanted)
    ben.tap(show.other)
    show.clock.advance(6)
    assert len(cal.sent) == sent


def test_an_answer_that_cannot_be_saved_is_not_acknowledged(show, monkeypatch):
    (ana,) = show.open("Ana", way="name")
    show.ask()

    def refuse(*_):
        raise StoreError("The disk is full.")

    monkeypatch.setattr(show.store, "append", refuse)
    ana.say({"act": "answer", "value": show.live.map.places[show.wanted].name, "step": ana.step})
    assert "gp-trouble" in ana.html and "Answer sent" not in ana.text


def test_a_latecomer_is_marked_from_their_first_question_and_an_open_one_counts_for_nobody(show):
    ana, ben = show.open("Ana", "Ben")
    show.play(right=[ana], wrong=[ben])
    cal = show.join("Cal")
    show.clock.advance(A_MOMENT)
    show.play(right=[ana, cal])
    show.play(right=[ben], wrong=[ana, cal])
    show.ask()
    cal.tap(show.wanted)
    show.end()
    assert show.marks() == {"Ana": 67, "Ben": 33, "Cal": 50}
    assert "You got 1 of 2 right." in cal.text
    assert [len(remembered(page)) for page in (ana, ben, cal)] == [3, 2, 2]
    assert not show.live.room.playing


def test_the_last_is_never_among_the_leaders_and_ties_share_a_step(show):
    ana, ben, cal, dev = show.open("Ana", "Ben", "Cal", "Dev", seconds="0")
    show.play(right=[ana, ben, cal, dev])
    show.play(right=[ana, ben, cal])
    show.play(right=[ana, ben])
    show.next()
    assert "1 Ana +100 300 1 Ben +100 300 3 Cal 200" in show.teacher.text
    assert "Dev" not in show.teacher.text + ana.text
    show.end()
    assert "Ana Ben 1 300 points Cal 3 200 points" in show.teacher.text


def test_the_last_question_leads_to_the_podium_and_the_room_plays_on(show):
    (ana,) = show.open("Ana", seconds="0")
    for _ in range(10):
        show.play(right=[ana])
    show.next()
    assert "Ana 1 1,000 points" in ana.text and show.marks() == {"Ana": 100}
    assert set(show.teacher.paint.tones.values()) == {"right"}
    show.teacher.do("room")
    show.start("bingo")
    assert ana.game.mode == "bingo"


def test_a_team_scores_its_players_mean_and_a_latecomer_joins_the_smallest(show):
    pages = show.open("Ana", "Ben", "Cal", "Dev", teams="2", seconds="0")
    show.teacher.do("move", next(id for id, team in show.live.teams.items() if team == 1))
    team_of = {page: show.live.teams[page.app.attendance.member.id] for page in pages}
    *three, alone = sorted(pages, key=team_of.get)
    show.play(right=[*three, alone])
    assert show.scores() == [(1, "Hearts", 100), (1, "Waves", 100)]
    eve = show.join("Eve")
    show.clock.advance(A_MOMENT)
    show.play(right=[*three[:2], eve])
    assert show.scores() == [(1, "Hearts", 167), (2, "Waves", 150)]
    assert not any("Hearts" in body for (body,) in show.store.database.run("SELECT body FROM entries"))


def test_somebody_who_is_removed_is_not_waited_for_or_ranked(show):
    ana, ben = show.open("Ana", "Ben")
    show.play(right=[ben])
    show.teacher.do("remove", ben.app.attendance.member.id)
    show.ask()
    ana.tap(show.wanted)
    show.clock.advance(0.2)
    assert show.scores() == [(1, "Ana", 150)] and "You have left the room" in ben.text


@pytest.mark.parametrize("on_site", [False, True])
def test_with_no_devices_the_teacher_enters_and_corrects_each_teams_answer(show, on_site):
    visitor = Visitor(on_site=on_site)
    board = KernelPage("teacher-live", store=show.store, clock=show.clock, visitor=visitor)
    if not on_site:
        board.do("devices", "none")
    board.do("start", subject="africa", way="name", teams="3")
    show.teacher = board
    show.ask()
    show.clock.advance(60)
    right, wrong = (show.live.map.places[code].name for code in (show.wanted, show.other))
    board.type(wrong, "qqqq", wrong, right)
    show.teacher = board = KernelPage(
        store=show.store, clock=show.clock, visitor=visitor, address=board.address
    )
    board.do("team", "0")
    board.type(right)
    show.next()
    assert show.scores() == [(1, "Hearts", 100), (1, "Peaks", 100), (3, "Waves", 0)]
    show.end()
    assert "Hearts Peaks 1 100 points" in board.text


def test_a_quiz_that_cannot_be_dealt_is_refused(show):
    show.open(subject="world-seas", way="flag")
    assert "Choose another kind" in show.teacher.text and not show.teacher.app.attendance.room.round


def test_a_signed_in_pupil_has_one_seat_on_any_device_and_their_own_record(show):
    (pupil,) = SchoolClass.create("7B", ["Ana"], store=show.store).pupils

    def on(device):
        page = show.page(device, f"code={pupil.code}")
        page.back_to(f"code={show.code}")
        page.do("join", code=show.code)
        show.clock.advance(A_MOMENT)
        return page

    show.open("Ana")
    first = on("ipad-1")
    show.ask()
    first.tap(show.wanted)
    second = on("ipad-2")
    assert "Answer sent" in second.text and "Answer sent" in show.back(second).text
    show.next()
    assert len(show.live.room.members) == 2
    assert [answer.code for answer in show.store.answers(pupil.learner)] == [show.wanted]


def test_each_of_the_teachers_classes_gets_a_column_and_another_teachers_none(show):
    lists = {"7B": ["Ana", "Ben", "Cal"], "7C": ["Dev"]}
    ours = [SchoolClass.create(name, names, store=show.store) for name, names in lists.items()]
    theirs = SchoolClass.create("8A", ["Eve"], teacher="another", store=show.store)
    pages = []
    for pupil in (*ours[0].pupils[:2], *ours[1].pupils, *theirs.pupils):
        pages.append(page := show.page(pupil.name, f"code={pupil.code}"))
        page.back_to("mode=join")
        page.do("join", code=show.code)
    show.open()
    show.play(right=pages)
    show.play(right=pages[:1], wrong=pages[1:])
    show.end()
    show.end()
    books = [group.gradebook().fillna(-1).to_dict("list") for group in (*ours, theirs)]
    assert books == [{"Live quiz: Europe": [100, 50, -1]}, {"Live quiz: Europe": [50]}, {}]


def test_a_race_ends_with_a_podium_and_a_map_of_the_answers(show):
    pages = show.start("top-ten", "Ana", "Ben", "Cal", subject="largest-countries")
    pages["Ana"].type("Russia", "Canada")
    pages["Ben"].type("Russia", "China")
    pages["Cal"].type("Russia")
    show.clock.advance(A_MOMENT)
    assert show.teacher.paint is None
    show.end()
    assert "Ana Ben 1 2 points Cal 3 1 point" in show.teacher.text
    paint = show.teacher.paint
    assert [paint.tones[code] for code in ("RUS", "CAN", "BRA")] == ["right", "missed", "wrong"]
    assert [paint.labels[code] for code in ("RUS", "CAN")] == ["Russia 3/3", "Canada 1/3"]
    show.teacher.do("room")
    assert "Start the race" in show.teacher.text


@pytest.mark.parametrize(("size", "teams", "sizes"), [(4, 2, [2, 2]), (4, 3, [1, 1, 2]), (2, 2, [1, 1])])
def test_a_geochallenge_table_is_split_into_teams_and_each_keeps_their_own_seat(show, size, teams, sizes):
    pages = show.start("geochallenge", *["Ana", "Ben", "Cal", "Dev"][:size], teams=str(teams))
    for name, page in pages.items():
        assert sorted(map(len, page.game.teams)) == sizes
        assert page.app.screen.table.seat == name
