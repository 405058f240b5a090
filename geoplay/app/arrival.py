"""Where a page goes by its address: when it opens, and on Back."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from urllib.parse import urlencode

from geoplay.app.exam import open_test
from geoplay.app.explore import exploring_mode
from geoplay.app.home import WhoIsIt
from geoplay.app.joining import Joining, is_link
from geoplay.app.teacher.exam import show_test
from geoplay.app.teacher.page import TeacherLogin
from geoplay.app.teacher.results import show_results
from geoplay.app.teacher.set_game import show_code
from geoplay.rooms.room import Room
from geoplay.school import codes
from geoplay.widgets.screen import Host
from geoplay.widgets.stage import Action


def needs_store(address: Mapping[str, str]) -> bool:
    return any(key in address for key in ("game", "room", "show", "results", "test", "marking"))


def without_personal_code(address: Mapping[str, str]) -> Mapping[str, str]:
    """Back must not sign the last child in again."""
    return {"mode": "home"} if codes.personal(address.get("code", "")) else address


def arrive(app: Host, address: Mapping[str, str]) -> None:
    if address.get("teacher"):
        with suppress(ValueError):  # The server has been started again, with a new code.
            app.session.unlock(address["teacher"])
    _go(app, address)


def _go(app: Host, address: Mapping[str, str]) -> None:
    if is_link(address.get("#", "")):
        app.show(Joining(app, link=address["#"]))
    elif (teachers := _teachers_part(address)) and not app.session.is_teacher:
        app.show(TeacherLogin(app, lambda: _go(app, teachers), urlencode(teachers)))
    elif "game" in address:
        app.resume(address["game"])
        if "hand-in" in address:
            app.screen.handle(Action("show_hand_in"))
    elif "room" in address:
        _return_to_room(app, address["room"], address.get("as", ""), as_teacher=bool(teachers))
    elif "explore" in address:
        app.go_to(exploring_mode())
        app.screen.handle(Action("explore", address["explore"]))
    elif "show" in address:
        show_code(app, address["show"], for_home="link" in address)
    elif "results" in address:
        show_results(app, address["results"])
    elif "marking" in address:
        show_test(app, address["marking"], address.get("of", ""))
    elif "test" in address:
        _return_to_test(app, address["test"])
    elif codes.personal(address.get("code", "")):
        app.go_to("join")  # Its address takes the place of the code's, whether or not that is right.
        app.screen.handle(Action("join", form={"code": address["code"]}))
    elif "code" in address:
        app.show(Joining(app, address["code"]))
    else:
        app.go_to(address.get("mode", ""))


def _teachers_part(address: Mapping[str, str]) -> dict[str, str]:
    """The address of a teacher's page, if this is one. A teacher is in a room as nobody."""
    if "room" in address and address.get("as") == "":
        return {"room": address["room"][:20], "as": ""}
    if "marking" in address:
        return {key: address[key][:40] for key in ("marking", "of") if key in address}
    keys = ("show", "link") if "show" in address else ("results",)
    return {key: address[key][:40] for key in keys if key in address}


def _return_to_test(app: Host, code: str) -> None:
    try:
        open_test(app, code)
    except ValueError:  # Whoever is here now is not its pupil, or it is closed.
        app.go_to("home")


def _return_to_room(app: Host, code: str, nickname: str, *, as_teacher: bool) -> None:
    """A seat goes back only to the device that had it. Anybody else learns nothing, and may join."""
    room = Room.find(app.session.store, code)
    member = room.member(app.session.device, nickname) if room else None
    if room and member and not member.pupil and not app.session.is_player(member.nickname):
        address = urlencode({"room": room.code, "as": member.nickname})
        app.show(WhoIsIt(app, [member.nickname], address, lambda: app.enter_room(room, member)))
    elif room and (member or (app.session.is_teacher and not nickname)):
        app.enter_room(room, member)
    elif as_teacher:
        app.go_to("teacher-rooms")
    else:
        app.show(Joining(app, code))
