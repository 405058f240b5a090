"""The language of the server's own pages, which show when there is no game to word them."""

from markupsafe import escape
from tornado.web import RequestHandler

from geoplay.school.languages import LONGEST_LIST, browsers_language
from geoplay.text import screen_language, tr
from geoplay.text.catalogues import is_right_to_left

#: static/page.js keeps in it the language that a game on this browser last spoke.
COOKIE = "geoplay-language"


def accepted_languages(request: RequestHandler) -> str:
    return request.request.headers.get("Accept-Language", "")[:LONGEST_LIST]


def language_of(request: RequestHandler) -> str:
    return browsers_language(f"{request.get_cookie(COOKIE, '')},{accepted_languages(request)}")


def wording() -> dict[str, object]:
    """What the templates need, in the current language. Voilà escapes nothing for them."""
    return {
        "tr": lambda message: escape(tr(message)),
        "lang": screen_language(),
        "dir": "rtl" if is_right_to_left() else "ltr",
    }
