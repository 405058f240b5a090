import pytest

from tests.browser.harness import eventually, is_alive, serving
from tests.server.live_class import LiveLesson
from tests.server.pupils import TEACHER_CODE, Lesson


@pytest.mark.parametrize(
    ("kind", "options"),
    [(Lesson, []), (Lesson, ["--no-fork"]), (LiveLesson, [])],
    ids=["forked", "afresh", "live-quiz"],
)
def test_with_every_kernel_killed_in_play_no_shown_move_is_lost_and_every_seat_comes_back(kind, options):
    with serving({"GEOPLAY_TEACHER_CODE": TEACHER_CODE}, ["--lan", "127.0.0.1", *options]) as server:
        lesson = kind(server, size=4, thinking=0.2)
        lesson.join()
        lesson.start()

        def kill_each_kernel():
            lesson.everyone_moves()
            for kernel in server.kernels():
                kernel.kill()
                eventually(lambda kernel=kernel: not is_alive(kernel))
            eventually(lambda: all(pupil.reloads for pupil in lesson.pupils))
            lesson.everyone_moves()

        lesson.play(kill_each_kernel)
        assert lesson.delays()
        assert lesson.lost_moves() == []
