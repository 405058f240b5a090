"""Worksheets to print."""

from geoplay.app.map_picker import PicksAMap
from geoplay.app.teacher.page import TeacherPage
from geoplay.pictures.paper import worksheet
from geoplay.widgets.stage import Action


class WorksheetPage(TeacherPage, PicksAMap):
    template = "teacher_paper.html"

    def on_sheet(self, action: Action) -> None:
        map = self.app.session.library.map(action.form.get("map", ""))
        sheet = worksheet(map, numbered=action.form.get("style") != "blank")
        self.download(action, "geoplay-worksheet.html", "text/html", sheet.html)
        self.notes = (
            "The worksheet is in your downloads. Open it, and print. The answer key has its own page.",
        )
