"""Run by the build, in Pyodide: it shows that the games start there, and which files they open."""

import json

from geoplay.engine.game import new_seed
from geoplay.engine.registry import all_modes
from geoplay.school.library import shipped_ids
from geoplay.school.set_games import SetGame
from geoplay.site.runtime.kernel import Kernel
from geoplay.table import Seat


def rehearse() -> str:
    """Gives the first screen."""
    kernel = Kernel()
    kernel.start("[]")
    app = kernel.app
    first = json.dumps(app.stage.snapshot())

    def do(act: str, value: str = "", **form: str) -> None:
        action = {"act": act, "value": value, "step": app.screen.step, "form": form}
        kernel.receive(app.stage.own_id, json.dumps({"method": "custom", "content": action}), None)
        kernel.take_messages()
        if "gp-trouble" in "".join(app.stage.lines) or kernel.session.unsaved:
            raise RuntimeError(f"{act} {value} failed in Pyodide. {kernel.session.unsaved}")

    do("hello")
    while kernel.warm_up():
        pass
    for mode in all_modes().values():
        do("go", mode.name)
        if mode.deal:
            subjects = shipped_ids(mode.subject)
            wanted = SetGame(
                mode.name, "europe" if "europe" in subjects else subjects[0], mode.options[0].name
            )
            game, setup = wanted.deal_for(kernel.session.library, [Seat("A")], new_seed(1))
            app.play(game, setup.afresh())
            do("suggest", "Pol")
            do("answer", "Polnad")
            do("revisit", game=kernel.session.games()[0].id)
    do("go", "home")
    return first
