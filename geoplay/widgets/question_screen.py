"""The screen of a game that asks about one place at a time."""

from geoplay.widgets.stage import Action
from geoplay.widgets.table_screen import TableScreen


class QuestionScreen(TableScreen):
    """Its game can `point`, `answer` and `pick`. Its view has the `named` place and the `choices`."""

    def on_tap(self, action: Action) -> None:
        if code := self.tapped(action, wanted=self.view().named):
            self.make(action, "point", code)

    def on_answer(self, action: Action) -> None:
        self.make(action, "answer", action.value)

    def on_pick(self, action: Action) -> None:
        if code := action.among(self.view().choices):
            self.make(action, "pick", code)
