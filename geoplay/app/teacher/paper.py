"""Worksheets to print."""

from geoplay.app.map_picker import PicksAMap
from geoplay.app.teacher.page import TeacherPage
from geoplay.app.teacher.wording import for_the_dashboard
from geoplay.pictures.paper import worksheet
from geoplay.text import tr
from geoplay.widgets.stage import Action


class WorksheetPage(TeacherPage, PicksAMap):
    template = "teacher_paper.html"

    def on_sheet(self, action: Action) -> None:
        map = self.app.session.library.map(action.form.get("map", ""))
        style = action.form.get("style")
        labelled = style == "labelled"
        sheet = worksheet(
            map, style != "blank", word_bank="bank" in action.form and not labelled, labelled=labelled
        )
        self.download(action, "geoplay-worksheet.html", "text/html", sheet.html)
        done = [tr("The worksheet is in your downloads. Open it, and print.")]
        done += [] if labelled else [tr("The answer key has its own page.")]
        self.notes = (" ".join(done), *(for_the_dashboard(note) for note in sheet.notes))
