"""A class at a test, each pupil on a page of their own."""

from geoplay.school.visitor import Visitor
from tests.app.kernel_page import KernelPage


def device(store, name, address=""):
    visitor = Visitor(owner=name, device=name, source=name, teacher=False, teacher_code="CHALK")
    return KernelPage(store=store, visitor=visitor, address=address)


def signed_in(test, pupil, name=None):
    return device(test.store, name or pupil.id, f"code={pupil.code}")


def join(page, code):
    page.do("go", "join")
    page.do("join", code=code, nickname="Somebody")


def begun(test, pupil, name=None):
    page = signed_in(test, pupil, name)
    join(page, test.code)
    page.do("begin")
    return page


def teachers_page(test, pupil=None):
    return KernelPage(store=test.store, address=f"marking={test.code}&of={pupil.id if pupil else ''}")


def asked(page):
    view = page.game.view()
    return page.game.map.places[view.named or view.glowing or view.flag]


def say(page, code):
    view, place = page.game.view(), page.game.map.places[code]
    if view.choices:
        page.do("pick", view.choices.index(code))
    elif view.kind == "find":
        page.tap(code)
        page.do("confirm")
    else:
        page.type(getattr(place, view.kind))


def play(page, script):
    """One letter a question: right, wrong, nonsense or skipped."""
    for letter in script:
        code = asked(page).code
        if letter == "r":
            say(page, code)
        elif letter == "w":
            say(page, next(one for one in page.game.view().choices or page.game.map.codes if one != code))
        elif letter == "n":
            page.type("xqzzy")
        else:
            page.do("skip")
