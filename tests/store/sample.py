"""Makes the sample of a new format: `python -m tests.store.sample`. It never remakes one."""

from itertools import islice
from pathlib import Path

import pytest

from geoplay import SchoolClass, load_map
from geoplay.rooms import rounds
from geoplay.rooms.room import Room
from geoplay.school.exams import Exam
from geoplay.school.library import Library
from geoplay.school.session import Session
from geoplay.school.set_games import SetGame
from geoplay.store import Store
from geoplay.store.database import FORMAT
from tests.app.test_live_quiz import Show
from tests.modes.exam.sitting import begun, play
from tests.store.random_games import DEALS, begin, random_moves

SAMPLES = {
    int(file.stem.partition("-")[2]): file for file in sorted(Path(__file__).parent.glob("format-*.db"))
}
PLAYER = "Zoë"


def _classroom(store: Store) -> None:
    """A set game on a teacher's own map, and a room with every kind of event."""
    few = load_map("africa").only(["Kenya", "Uganda", "Tanzania"], title="Week 3")
    SetGame("geograb", Library(store).add_map(few), "easy", seed=1).announce(store, "")
    room = Room.open(store, for_class=True)
    ana, _, cy = (room.join(name, name, name) for name in ("Ana", "Ben", "Cy"))
    room.remove(cy.id)
    room.readmit(cy.id)
    room.remove(cy.id)
    room.start(SetGame("geograb", Library(store).add_map(few), "easy"))
    room.hand_over(ana.id, to_computer=True)
    save = rounds.game_of(room, rounds.table_of(room, ana))
    save.write([save.game.answer("Kenya")])
    rounds.finish(room)


def _term(store: Store) -> None:
    """A class with each kind of assignment, and a test and a live quiz with every kind of event."""
    group = SchoolClass.create("7B", ["Dee Roy", "Eli Cohen", "Flo Adams"], store=store)
    dee, eli, flo = group.pupils
    group.assign("top-ten", "largest-countries", title="Largest", due="2027-03-01")
    group.enter_marks("Rivers", {dee.name: 17.5, eli.name: 0}, out_of=20, on="2027-02-01")
    test = group.assign("quiz", "africa", title="Exam", test=True, option="name-10", minutes=20)
    exam = Exam(test)
    exam.sitting(flo).give_time(5)
    play(begun(test, dee), "s" + "r" * 7 + "wnr")
    play(begun(test, eli), "rr")
    test.close()
    sitting = exam.sitting(dee)
    sitting.overrule(sitting.attempt().game.deal.questions[0].code, right=False)
    with pytest.MonkeyPatch.context() as patch:
        show = Show(patch, store)
        pages = [show.page(pupil.id, f"code={pupil.code}") for pupil in (dee, eli)]
        for page in pages:
            page.do("language", "es")
            page.do("go", "join")
            page.do("join", code=show.code)
        show.open(teams="2")
        show.play(right=pages[:1], wrong=pages[1:])
        show.play(right=pages)
        show.end()


def main() -> None:
    if FORMAT in SAMPLES:
        raise SystemExit(f"There is a sample of format {FORMAT} already.")
    session = Session(Store(f"sqlite:///{Path(__file__).with_name(f'format-{FORMAT}.db')}"))
    session.become(PLAYER)
    for mode in DEALS:
        list(random_moves(begin(session, mode, 0).game, 0))
        list(islice(random_moves(begin(session, mode, 1).game, 1), 2))
    _classroom(session.store)
    _term(session.store)
    session.store.database.scrub()
    session.store.close()


if __name__ == "__main__":
    main()
