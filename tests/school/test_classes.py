"""A class, its pupils' codes, and all that is kept of a child, in both databases."""

import json
from contextlib import closing

import pytest

import geoplay
from geoplay import SchoolClass
from geoplay.rooms import rounds
from geoplay.rooms.room import Room
from geoplay.school import codes
from geoplay.school.nicknames import nickname
from geoplay.school.session import Session
from geoplay.school.set_games import SetGame, is_code
from geoplay.school.visitor import Visitor
from geoplay.store import Learner, Store, holdings, merging, tries
from geoplay.table.saves import Save
from tests.store.random_games import random_moves
from tests.store.sample import PLAYER, SAMPLES
from tests.store.test_migrations import restore

NAME = "Xanthe Quibell"


@pytest.fixture
def group(store):
    return SchoolClass.create("7B", [NAME, "Ben"], store=store)


def device(store, name="ipad", pupil=None):
    session = Session(store, Visitor(owner=name, device=name, source="school", teacher=False))
    if pupil:
        session.sign_in(pupil.code)
    return session


def account(store, name, *, teacher=False):
    return Session(store, Visitor(owner=name, device=name, source=name, teacher=teacher, account=name))


def play(session, set_game=None, questions=2):
    set_game = set_game or SetGame("quiz", "africa", "find")
    save = session.begin(*set_game.deal(session.library, session.player))
    for _ in range(questions):
        before = len(save.game.events)
        save.game.point(save.game.asked)
        assert save.write(save.game.events[before:])
    return save


def play_in_a_room(store, sessions, mode):
    room = Room.open(store, for_class=True)
    members = [room.join(one.device, one.owner, one.player) for one in sessions]
    subject = {"quiz": "africa", "geograb": "africa", "geochallenge": ""}[mode]
    room.start(SetGame(mode, subject, geoplay.all_modes()[mode].options[0].name))
    saves = [rounds.game_of(room, rounds.table_of(room, member)) for member in members]
    rounds.finish(room)
    return saves[-1].header.id


def everything(store):
    tables = (name for name in store.database.tables() if "_by_" not in name and "index" not in name)
    tables = set(tables) - {"logs_unplayed", "logs_unfinished"}
    return repr({table: store.database.run(f"SELECT * FROM {table}") for table in tables})


def test_a_class_is_loaded_by_its_name_with_its_pupils_in_order(group, store):
    assert SchoolClass.load(" 7b ", store=store).pupils == group.pupils
    assert [pupil.name for pupil in group.pupils] == [NAME, "Ben"]
    with pytest.raises(ValueError, match="The classes are: 7B"):
        SchoolClass.load("7C", store=store)


@pytest.mark.parametrize(
    ("name", "pupils", "why"),
    [
        ("7b", ["Cy"], "already have"),
        (" ", ["Cy"], "a name"),
        ("7C", ["Cy", " "], "needs a name"),
        ("7C", "Cy", "as a list"),
        ("7C", ["Cy"] * 201, "too many"),
    ],
)
def test_a_class_that_is_refused_leaves_nothing(group, store, name, pupils, why):
    with pytest.raises(ValueError, match=why):
        SchoolClass.create(name, pupils, store=store)
    assert SchoolClass.all(store=store) == [group]


def test_every_pupil_has_a_name_a_nickname_and_a_code_of_their_own(store):
    names = [
        "Sam Lee",
        "sam lee",
        "Alexandra Johnson",
        "Alexandra Jackson",
        "Guest",
        *["W" * 90] * 2,
        "😀 " * 20,
    ]
    pupils = SchoolClass.create("7C", names, store=store).pupils
    assert [one.nickname for one in pupils[:5]] == [
        "Sam Lee",
        "sam lee (2)",
        "Alexandra J.",
        "Alexandra Ja.",
        "Guest (2)",
    ]
    for field in ("name", "nickname", "code"):
        assert len({getattr(one, field).casefold() for one in pupils}) == len(names)
    for one in pupils:
        assert nickname(one.nickname) == one.nickname
        assert codes.personal(one.code.lower().replace("-", " ")) == one.code
        assert not is_code(one.code)


def test_a_roster_of_several_classes_needs_one_to_be_named(store, tmp_path):
    (path := tmp_path / "year.csv").write_text("Name,Class,Username\nAna,7A,ana\nBen,7B,ben\n")
    with pytest.raises(ValueError, match="several classes: 7A, 7B"):
        SchoolClass.from_file(path, store=store)
    made = [SchoolClass.from_file(path, name, store=store) for name in ("7B", "Set 1")]
    assert [[(one.name, one.account) for one in group.pupils] for group in made] == [
        [("Ben", "")],
        [("Ana", ""), ("Ben", "")],
    ]


def test_a_pupils_work_follows_them_to_another_device_name_class_and_code(group, store):
    save = play(device(store, "ipad", group.pupil(NAME)))
    other = SchoolClass.create("8B", store=store)
    pupil = other.renew_code(group.move(group.rename_pupil(NAME, "Xan"), other))
    there = device(store, "laptop", pupil)
    assert (there.player, len(there.answers())) == ("Xan", 2)
    assert [game.id for game in there.unfinished()] == [save.header.id]
    assert there.played("quiz", save.header.tag).id == save.header.id
    assert device(store, "ipad").pupil is None


def test_a_nickname_or_a_namesake_gets_nothing_of_a_pupils(group, store):
    ipad = device(store, "ipad", group.pupil("Ben"))
    save = play(ipad)
    ipad.sign_out()
    ipad.become("Ben")
    namesake = device(store, "phone", SchoolClass.create("8B", ["Ben"], store=store).pupils[0])
    for session in (ipad, namesake):
        assert (session.games(), session.answers(), session.resume(save.header.id)) == ([], [], None)


def test_a_removed_pupil_is_signed_out_and_can_be_put_back_with_their_work(group, store):
    play(device(store, "ipad", ben := group.pupil("Ben")))
    group.remove("Ben")
    assert ([one.name for one in group.pupils], device(store, "ipad").pupil) == ([NAME], None)
    with pytest.raises(ValueError, match="isn’t anybody’s code"):
        device(store, "ipad", ben)
    assert len(device(store, "ipad", group.put_back("Ben")).answers()) == 2


def test_guessing_is_stopped_on_that_device_and_the_class_still_signs_in(group, store):
    guesser = device(store, "guesser")
    for attempt in range(200):
        with pytest.raises(ValueError, match="anybody" if attempt < tries.WRONG_TRIES else "Too many"):
            guesser.sign_in("AAAA-AAAA")
    with pytest.raises(ValueError, match="Too many"):
        guesser.sign_in(group.pupils[0].code)
    assert device(store, "neighbour", group.pupils[0]).player == NAME


def test_a_pupil_has_one_seat_in_a_room_on_any_device_and_a_namesake_another(group, store):
    room, ben = Room.open(store, for_class=True), group.pupil("Ben")
    namesake = SchoolClass.create("8B", ["Ben"], store=store).pupils[0]
    sessions = [device(store, "a", ben), device(store, "b", ben), device(store, "c", namesake)]
    seats = [room.join(one.device, one.owner, one.player) for one in sessions]
    assert [(seat.nickname, seat.pupil) for seat in seats] == [("Ben", ben.id)] * 2 + [
        ("Ben (2)", namesake.id)
    ]


def test_a_merged_nicknames_games_answers_and_marks_become_the_pupils(group, store):
    old, other = device(store, "ipad"), device(store, "phone")
    old.become("xq")
    other.become("xq")
    save, _ = play(old), play(other)
    play_in_a_room(store, [old], "quiz")
    before = old.answers()
    merging.merge(store, old.learner, pupil := group.pupil(NAME))
    session = device(store, "laptop", pupil)
    assert (session.answers(), old.answers(), old.games(), old.nicknames()) == (before, [], [], [])
    assert session.resume(save.header.id).setup.learners == {save.game.seats[0]: pupil.learner}
    assert len(store.database.run("SELECT 1 FROM results WHERE pupil = ?", pupil.id)) == 2
    assert [one.learner for one in merging.nicknames_with_work(store)] == [Learner("phone", "xq")]


@pytest.mark.parametrize("format", SAMPLES)
def test_a_nickname_in_an_older_store_becomes_a_pupil_whose_games_play_on(format, database_url):
    with closing(Store(restore(SAMPLES[format], database_url))) as store:
        learner = Learner("", PLAYER)
        games, answers = store.games_of(learner), store.answers(learner)
        pupil = SchoolClass.create("Sample", ["Zoë Adams"], store=store).pupils[0]
        merging.merge(store, learner, pupil)
        session = device(store, "ipad", pupil)
        assert (session.answers(), len(session.games())) == (answers, len(games))
        for header in session.games():
            assert bool(list(random_moves(session.resume(header.id).game, 2))) != header.finished


def test_every_table_that_can_name_a_pupil_is_among_the_holdings():
    store = Store("sqlite://")
    sql = "SELECT m.name FROM sqlite_master m, pragma_table_info(m.name) c WHERE c.name IN (?, ?, ?)"
    naming = {table for (table,) in store.database.run(sql, "owner", "pupil", "class_id")}
    assert naming <= {holding.table for holding in (*holdings.OF_A_PUPIL, *holdings.OF_A_CLASS)}


def test_an_export_has_a_pupils_work_and_no_other_childs(group, store):
    sessions = [device(store, one.name, one) for one in group.pupils]
    play(sessions[0])
    play(sessions[1], questions=5)
    play_in_a_room(store, sessions, "geochallenge")
    kept = json.loads(text := group.export(NAME))
    assert (kept["name"], kept["class"], len(kept["logs"]), len(kept["entries"])) == (NAME, "7B", 1, 2)
    assert [one["correct"] for one in kept["answers"] if one["mode"] == "quiz"] == [1, 1]
    assert {one["kind"] for one in kept["rooms and shared games"]} == {"room", "geochallenge"}
    assert "Ben" not in text
    assert [one["name"] for one in json.loads(group.export())["pupils"]] == [NAME, "Ben"]


@pytest.mark.parametrize("mode", ["quiz", "geograb", "geochallenge"])
def test_erasing_a_pupil_leaves_no_trace_and_leaves_the_others_their_games(group, store, mode):
    gone, sessions = group.pupil(NAME), [device(store, one.id[::-1], one) for one in group.pupils]
    for session in sessions:
        play(session)
    log = play_in_a_room(store, sessions, mode)
    bens = sessions[1].answers(), sessions[1].games(), Save.load(store, store.header(log)).header.score
    group.erase_pupil(gone)
    left = everything(store)
    assert [word for word in ("Xanthe", "Quibell", gone.id, gone.code) if word in left] == []
    assert (
        sessions[1].answers(),
        sessions[1].games(),
        Save.load(store, store.header(log)).header.score,
    ) == bens
    assert [len(room.members) for room in Room.all(store)] == [2]


def test_an_erased_class_is_gone_from_the_bytes_of_a_file_of_any_size(tmp_path, monkeypatch):
    monkeypatch.setattr("geoplay.store.sqlite.SMALL_FILE", 0)
    with closing(Store(f"sqlite:///{tmp_path / 'games.db'}")) as store:
        group = SchoolClass.create("Puffins", [NAME, "Ben"], store=store)
        sessions = [device(store, "ipad", group.pupils[0]), device(store, "phone", group.pupils[1])]
        play(sessions[0])
        play_in_a_room(store, sessions, "geochallenge")
        group.assign("quiz", "africa", title="Week of the Walrus")
        group.erase()
        left = b"".join(file.read_bytes() for file in tmp_path.iterdir())
    assert [word for word in (b"Xanthe", b"Puffins", b"Walrus", b"pupil/") if word in left] == []


def test_on_a_hub_a_roster_or_a_card_makes_an_account_a_pupil_for_good(store, tmp_path):
    (path := tmp_path / "7B.csv").write_text("Name,Username\nAna,Ana.S\nBen,\nCy,\n")
    group = SchoolClass.from_file(path, teacher="ode", store=store)
    assert account(store, "ana.s").pupil.name == "Ana"
    account(store, "ben").sign_in(group.pupil("Ben").code)
    ben = account(store, "ben")
    ben.sign_out()
    ben.become("Somebody")
    assert ben.pupil.name == ben.player == "Ben"
    for who, whose, why in [("cy", "Ana", "somebody else’s"), ("ben", "Cy", "already signed in as Ben")]:
        with pytest.raises(ValueError, match=why):
            account(store, who).sign_in(group.pupil(whose).code)
    with pytest.raises(ValueError, match="teacher’s account"):
        account(store, "ode", teacher=True).sign_in(group.pupil("Cy").code)


def test_on_a_hub_a_teacher_has_only_their_own_classes_and_cannot_take_anothers_pupil(store, tmp_path):
    (path := tmp_path / "7B.csv").write_text("Name,Username\nAna,ana\n")
    odes, pos = (SchoolClass.from_file(path, teacher=name, store=store) for name in ("ode", "po"))
    assert [account(store, name, teacher=True).classes() for name in ("ode", "po")] == [[odes], [pos]]
    assert (account(store, "po", teacher=True).school_class(odes.id), account(store, "ode").classes()) == (
        None,
        [],
    )
    assert account(store, "ana").pupil.class_id == odes.id
    with pytest.raises(ValueError, match="another pupil’s"):
        pos.set_account("Ana", "ana")
    assert account(store, "ana").sign_in(pos.pupil("Ana").code).class_id == pos.id
