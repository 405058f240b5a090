"""Right and wrong answers to whatever a quiz asks."""


def say(quiz, code):
    if quiz.choices:
        return quiz.pick(code)
    place = quiz.map.places[code]
    return quiz.point(code) if quiz.kind == "find" else quiz.answer(getattr(place, quiz.kind))


def get_right(quiz):
    return say(quiz, quiz.asked)


def get_wrong(quiz):
    last = quiz.run.tries[-1].question.code if quiz.run.tries and not quiz.choices else None
    return say(quiz, next(code for code in quiz.choices or quiz.map.codes if code not in (quiz.asked, last)))
