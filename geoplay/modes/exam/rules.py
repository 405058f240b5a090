"""The attempts at a test, under the name that their saves have."""

from geoplay.engine.attempt import Attempt


class QuizAttempt(Attempt):
    mode = "quiz-test"
