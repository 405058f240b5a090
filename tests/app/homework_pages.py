"""The steps of a homework, on pages without a browser."""

import html
import re
from urllib.parse import urlencode

from geoplay.school.visitor import Visitor
from tests.app.kernel_page import KernelPage

SITE = "https://school.example/geoplay/"
ON_SITE = Visitor(on_site=True)
TEN = [
    "Peru",
    "Chile",
    "Brazil",
    "Bolivia",
    "Ecuador",
    "Colombia",
    "Guyana",
    "Uruguay",
    "Paraguay",
    "Suriname",
]


def on_site(store=None, **address):
    return KernelPage(store=store, visitor=ON_SITE, address=urlencode({"page": SITE, **address}))


def to_copy(page):
    return html.unescape(re.search(r'<gp-copy class="gp-main-copy".*? text="([^"]*)"', page.html)[1])


def set_homework(page, mode, **form):
    """The link of a game on the teacher's first own map or list, unless the form has another."""
    page.do("go", "teacher")
    page.do("mode", mode)
    own = page.app.session.library.items()
    page.do("set", **{"subject": own[0].id if own else ""} | form)
    if not page.app.session.visitor.on_site:
        page.do("home_link", "show")
        page.do("site", site=SITE)
    return to_copy(page)


def opened(link, store=None):
    return on_site(store, **{"#": link.partition("#")[2]})


def started(link, name="Zoë", store=None):
    page = opened(link, store)
    page.do("join", nickname=name)
    return page


def handed_in(link, name, *guesses):
    """The page of a pupil who has made these guesses at a Top 10, and pressed Hand in."""
    page = started(link, name)
    page.type(*guesses)
    page.give_up()
    page.do("show_hand_in")
    return page


def paste(page, texts):
    page.do("go", "teacher-results")
    page.do("paste", "open")
    page.do("read_texts", texts=texts)
    return page.app.screen.report
