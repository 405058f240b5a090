"""The teacher's classes: bringing a roster, printing cards, and looking after each pupil."""

from __future__ import annotations

import re
from collections.abc import Sequence
from datetime import datetime
from typing import TYPE_CHECKING

from geoplay.app.teacher.library import NO_WORKBOOKS, WORKBOOK, on_disk
from geoplay.app.teacher.page import TeacherPage
from geoplay.school.classes import SchoolClass
from geoplay.school.pupil_names import LONGEST_NAME, full_name
from geoplay.store import merging
from geoplay.store.classes import Pupil
from geoplay.store.merging import Nickname
from geoplay.text import day, screen_language, sort_key, tr
from geoplay.text.catalogues import is_right_to_left
from geoplay.widgets.rendering import render
from geoplay.widgets.stage import Action

if TYPE_CHECKING:
    from geoplay.importing.rosters import Roster

LONGEST_PASTE = 100_000
#: The cards that a press may bring up over the page.
CLASS_SHEETS = ("add", "class", "erase-class")
PUPIL_SHEETS = ("pupil", "renew", "merge", "erase-pupil")


class Classes(TeacherPage):
    """Every id that a page sends is looked for among this teacher's own classes."""

    template = "teacher_classes.html"
    upload_limit = 20_000_000
    _class_id = _pupil_id = _sheet = ""
    #: A roster of several classes, and the name that came with it, until the teacher says what to make of it.
    _waiting: tuple[Roster, str] | None = None
    _nicknames: Sequence[Nickname] = ()
    _to_merge: Nickname | None = None

    def context(self) -> dict[str, object]:
        session, group, pupil = self.app.session, self._group(), self._pupil()
        is_stale = (self._sheet in PUPIL_SHEETS and not pupil) or (self._sheet in CLASS_SHEETS and not group)
        return super().context() | {
            "classes": session.classes(),
            "group": group,
            "pupils": sorted(group.pupils, key=lambda one: sort_key(one.name)) if group else [],
            "pupil": pupil,
            "sheet": "" if is_stale else self._sheet,
            "roster": self._waiting[0] if self._waiting else None,
            "nicknames": [(one, self._when(one)) for one in self._nicknames],
            "to_merge": self._to_merge,
            "copies": session.store.database.copies() if self._sheet.startswith("erase") else [],
            "on_hub": bool(session.visitor.account),
            "can_invite": session.visitor.can_invite,
            "shared": bool(session.visitor.address),
            "limit": self.upload_limit,
            "longest_name": LONGEST_NAME,
            "longest_paste": LONGEST_PASTE,
        }

    def close(self) -> None:
        self._sheet, self._waiting, self.notes, self.problem = "", None, (), ""

    def on_class(self, action: Action) -> None:
        self._class_id, self._sheet = action.value, ""

    def on_pupil(self, action: Action) -> None:
        self._pupil_id, self._sheet = action.value, "pupil"

    def on_sheet(self, action: Action) -> None:
        self._sheet = action.value if action.value in ("new", *CLASS_SHEETS, *PUPIL_SHEETS) else ""
        self._waiting, self._to_merge, self._nicknames = None, None, ()
        if self._sheet == "merge" and (pupil := self._pupil()):
            self._nicknames = self._mergeable(pupil)

    def on_pasted(self, action: Action) -> None:
        from geoplay.importing.rosters import read_pasted

        if not (names := action.form.get("names", "")).strip():
            raise ValueError(tr("Paste the names first, or choose a file."))
        if len(names) >= LONGEST_PASTE:
            raise ValueError(tr("That is too much to paste. Choose it as a file."))
        self._take(read_pasted(names), action.form.get("name", ""))

    def on_roster(self, action: Action) -> None:
        from geoplay.importing.rosters import read_roster

        for upload in self.uploads()[:1]:
            if self.app.session.visitor.on_site and WORKBOOK.match(upload.content):
                raise ValueError(tr(NO_WORKBOOKS))
            with on_disk(upload) as path:
                self._take(read_roster(path), action.form.get("name", ""), path.stem.replace("_", " "))

    def on_split(self, action: Action) -> None:
        """Those of a roster's classes that are ticked become a class each, or one class together."""
        if not self._waiting:
            return
        roster, name = self._waiting
        ticked = [group for at, group in enumerate(roster.groups) if f"group-{at}" in action.form]
        if not ticked:
            raise ValueError(tr("Tick at least one class."))
        if action.value == "together":
            self._enrol({name or " ".join(ticked): roster.only(*ticked)}, roster.notes)
        else:
            self._enrol({group or name: roster.only(group) for group in ticked}, roster.notes, adding=True)

    def on_rename_class(self, action: Action) -> None:
        if group := self._group():
            group.rename(action.form.get("name", ""))
            self._sheet = ""

    def on_cards(self, action: Action) -> None:
        if not (group := self._group()):
            return
        pupil = self._pupil() if action.value == "pupil" else None
        cards = [(one, self._link(one)) for one in ([pupil] if pupil else group.pupils)]
        way = {"language": screen_language(), "direction": "rtl" if is_right_to_left() else "ltr"}
        page = "\n".join(render("cards.html", group=group, cards=cards, **way))
        self.download(
            action, _file_name("cards", pupil.name if pupil else group.name, "html"), "text/html", page
        )
        self.notes = (tr("The cards are in your downloads. Open the file, print it, and cut them out."),)

    def on_export(self, action: Action) -> None:
        if group := self._group():
            pupil = self._pupil() if action.value == "pupil" else None
            name = _file_name("data", pupil.name if pupil else group.name, "json")
            self.download(action, name, "application/json", group.export(pupil))
            self.notes = (tr("{file} is in your downloads.", file=name),)

    def on_erase_class(self, _: Action) -> None:
        if self._sheet == "erase-class" and (group := self.app.session.school_class(self._class_id)):
            group.erase()
            self._sheet, self.notes = "", (tr("Erased for good: {name}.", name=group.name),)

    def on_change(self, action: Action) -> None:
        """A pupil's name, account and class, from one form."""
        if not ((group := self._group()) and (pupil := self._pupil())):
            return
        if full_name(name := action.form.get("name", pupil.name)) != pupil.name:
            group.rename_pupil(pupil, name)
        if group.teacher:
            group.set_account(pupil, action.form.get("account", pupil.account))
        if (to := self.app.session.school_class(action.form.get("class", ""))) and to.id != group.id:
            self.notes = (tr("{name} is now in {group}.", name=group.move(pupil, to).name, group=to.name),)
        self._sheet = ""

    def on_renew(self, _: Action) -> None:
        if self._sheet == "renew" and (group := self._group()) and (pupil := self._pupil()):
            group.renew_code(pupil)
            self._sheet, self.notes = "pupil", (tr("This is the new code. The old one no longer works."),)

    def on_remove(self, _: Action) -> None:
        if (group := self._group()) and (pupil := self._pupil()):
            group.remove(pupil)
            self._sheet = ""
            self.notes = (
                tr("{name} is off the list. Their work is kept until you erase it.", name=pupil.name),
            )

    def on_put_back(self, _: Action) -> None:
        if (group := self._group()) and (pupil := self._pupil()):
            group.put_back(pupil)
            self._sheet = ""

    def on_nickname(self, action: Action) -> None:
        self._to_merge = action.among(self._nicknames)

    def on_merge(self, _: Action) -> None:
        pupil, chosen = self._pupil(), self._to_merge
        if pupil and chosen and chosen.learner in (one.learner for one in self._mergeable(pupil)):
            merging.merge(self.app.session.store, chosen.learner, pupil)
            self._sheet, self._to_merge = "pupil", None
            self.notes = (
                tr(
                    "The work of {nickname} now belongs to {name}.",
                    nickname=chosen.learner.nickname,
                    name=pupil.name,
                ),
            )

    def on_erase_pupil(self, _: Action) -> None:
        if self._sheet == "erase-pupil" and (group := self._group()) and (pupil := self._pupil()):
            group.erase_pupil(pupil)
            self._sheet, self.notes = "", (tr("Erased for good: {name}.", name=pupil.name),)

    def _group(self) -> SchoolClass | None:
        """The class on show. A card that was opened for one that has gone must not act on the next."""
        session = self.app.session
        if not (group := session.school_class(self._class_id)) and self._sheet in ("", "new"):
            group = next(iter(session.classes()), None)
            self._class_id = group.id if group else ""
        return group

    def _pupil(self) -> Pupil | None:
        everyone = [*group.pupils, *group.removed] if (group := self._group()) else []
        return next((pupil for pupil in everyone if pupil.id == self._pupil_id), None)

    def _take(self, roster: Roster, name: str, file: str = "") -> None:
        if self._sheet == "add" and (group := self._group()):
            own = roster.only(group.name)
            self._enrol({group.name: own if own.lines else roster}, roster.notes, adding=True)
        elif len(roster.groups) > 1:
            self._waiting, self._sheet = (roster, full_name(name) or file), "split"
        else:
            self._enrol({full_name(name) or next(iter(roster.groups), file): roster}, roster.notes)

    def _enrol(self, rosters: dict[str, Roster], notes: Sequence[str], *, adding: bool = False) -> None:
        session = self.app.session
        groups = SchoolClass.from_rosters(
            rosters, teacher=session.teacher, store=session.store, adding=adding
        )
        self._class_id, self._sheet, self._waiting = groups[0].id, "", None
        self.notes = (*(note for group in groups for note in group.notes), *notes)

    def _mergeable(self, pupil: Pupil) -> list[Nickname]:
        """The likeliest first. On a hub they are only those of the pupil's own account."""
        session = self.app.session
        if session.visitor.account and not pupil.account:
            return []
        found = merging.nicknames_with_work(session.store, pupil.account if session.visitor.account else None)
        start = pupil.name[:3].casefold()
        return sorted(found, key=lambda one: not one.learner.nickname.casefold().startswith(start))

    def _when(self, nickname: Nickname) -> str:
        return day(datetime.fromtimestamp(nickname.last, self.app.session.zone)) if nickname.last else ""

    def _link(self, pupil: Pupil) -> str:
        """Where no other device can reach this one, a QR code would lead nowhere."""
        return self.app.link(pupil.code) if self.app.session.visitor.address else ""


def _file_name(what: str, whose: str, ending: str) -> str:
    return "-".join(["geoplay", what, *re.findall(r"\w+", whose)]) + f".{ending}"
