"""A walk through the screens that reads none of their words, so that it can be made in any language.

`python -m tests.browser.tour LANGUAGE FOLDER [PART ...]` saves a picture of each at a phone's size,
and prints its faults. `TOUR_SEED` in the environment deals other games.
"""

import os
import sys
from pathlib import Path

from playwright.sync_api import expect

from geoplay import load_map
from geoplay.text import speaking
from tests.browser.audit import settle
from tests.browser.harness import chromium, serving
from tests.browser.player import PHONE, Player
from tests.browser.proofreading import faults_on

TEACHERS_CODE = "CHALK"
PUPILS = ["Ana Silva", "Ben Okoro", "Cy Lee"]
#: All that is typed on the tour, and so is shown as it is.
TYPED = (*PUPILS, "Ana", "Ben", "Fox", "Otter", "Wren", "Week 4", "Week 5", "Rivers", "Paris", "xqzzy")


def touring():
    paths = filter(None, [str(Path(__file__).with_name("seeded")), os.environ.get("PYTHONPATH")])
    env = {"GEOPLAY_TEACHER_CODE": TEACHERS_CODE, "PYTHONPATH": os.pathsep.join(paths)}
    return serving(env, ["--lan", "127.0.0.1"])


class Visitor(Player):
    def __init__(self, page, look):
        super().__init__(page)
        self._look = look

    def control(self, act, value=None):
        chosen = "" if value is None else f'[data-value="{value}"]'
        sheet = self.app.locator("[aria-modal]")
        return (sheet if sheet.count() else self.app).locator(f'[data-act="{act}"]{chosen}:visible').first

    def do(self, act, value=None, **form):
        for name, text in form.items():
            self.app.locator(f'[name="{name}"]').last.fill(text)
        self.click(self.control(act, value))
        self.read()

    def choose(self, name, value):
        self.app.locator(f'[name="{name}"][value="{value}"]').check()

    def type(self, *texts):
        for text in texts:
            self.box.fill(text)
            self.box.press("Enter")
            self.read()

    def on(self, map_name):
        self.map = load_map(map_name)
        self.codes = [shape.code for shape in self.map.drawing.shapes]
        self.wait_for_map()

    def sees(self, name, marker):
        expect(self.app.locator(f"{marker}:visible").first).to_be_visible()
        settle(self.page)
        self._look(name, self.page)


class Tour:
    """`new_page` gives the page of a new device, and `look` is told each screen's name and page."""

    def __init__(self, new_page, server, look):
        self.new_page, self.server, self.look = new_page, server, look

    def visit(self, address=""):
        page = self.new_page()
        page.goto(address if "://" in address else f"{self.server.origin}/{address}")
        page.wait_for_selector(".gp-app:not(#gp-first *)")
        return Visitor(page, self.look)

    def teacher(self):
        teacher = self.visit()
        teacher.do("go", "teacher")
        teacher.sees("gate", "[data-act=unlock]")
        teacher.do("unlock", code=TEACHERS_CODE)
        return teacher

    def joined(self, teacher, nickname):
        pupil = self.visit(teacher.page.locator("gp-copy").first.get_attribute("text"))
        pupil.do("join", nickname=nickname)
        return pupil

    def home(self):
        child = self.visit()
        child.sees("home", ".gp-modes")
        child.do("languages")
        child.sees("languages", ".gp-languages")
        child.do("languages")
        child.do("who")
        child.sees("who", "[name=nickname]")
        child.do("become", nickname="Fox")
        child.do("go", "join")
        child.do("join", code="K7Q-M2X")
        child.sees("wrong-code", ".gp-problem")
        child.do("go", "home")
        child.do("go", "practice")
        child.sees("practice", "[data-act=activity]")
        child.do("open_maps")
        child.sees("picker", "[data-act=pick_map]")
        child.do("close_maps")
        child.do("explore", "africa")
        child.type("Kenya")
        child.sees("explore", ".gp-about")
        child.do("back")
        child.do("activity", "name")
        child.do("drill", "south-america")
        child.on("south-america")
        child.sees("drill", ".gp-answer")
        child.type("Suriname" if child.glowing().code == "GUY" else "Guyana")
        child.sees("lesson", "[data-act=close]")
        child.do("close")
        child.page.goto(self.server.origin)
        child.sees("home-later", "[data-act=continue]")
        child.do("go", "my-map")
        child.sees("my-map", ".gp-drawn")
        child.do("sheet", "record")
        child.sees("record", "[data-act=export]")

    def geograb(self):
        child = self.visit("voila/render/geograb.ipynb")
        child.sees("geograb-start", "[data-act=start]")
        child.choose("map", "south-america")
        child.do("start")
        child.on("south-america")
        child.type("Argentina", "Paris")
        child.sees("geograb", ".gp-news")
        child.do("menu")
        child.sees("geograb-menu", "[aria-modal]")
        child.do("close")
        for place in child.map.places.values():
            if child.control("again").count():
                break
            child.type(child.glowing().name if child.toned("glow") else place.name)
            while child.toned("glow"):
                child.type(child.glowing().name)
        child.sees("geograb-end", "[data-act=again]")

    def alone(self):
        child = self.visit("voila/render/quiz.ipynb")
        child.choose("map", "south-america")
        child.choose("way", "capital")
        child.sees("quiz-start", "[data-act=start]")
        child.do("start")
        child.on("south-america")
        child.do("close")
        child.sees("quiz", ".gp-answer")
        child.type("Paris")
        child.sees("quiz-miss", "[data-act=close]")
        child.do("close")
        child.do("menu")
        child.do("stop")
        child.sees("quiz-end", "[data-act=again]")

        child = self.visit("voila/render/bingo.ipynb")
        child.sees("bingo-start", "[data-act=start]")
        child.do("start")
        child.do("close")
        child.sees("bingo", "[data-act=skip]")
        child.do("menu")
        child.sees("bingo-menu", "[aria-modal]")
        child.do("close")
        while not child.control("again").count():
            child.click(child.app.locator("[data-act=place]:enabled, [data-act=close]").last)
            child.read()
        child.sees("bingo-end", "[data-act=again]")

        child = self.visit("voila/render/top-ten.ipynb")
        child.sees("top-ten-start", "[data-act=surprise]")
        child.do("start", "largest-countries")
        child.type("Canada", "Malta")
        child.sees("top-ten", "[data-act=give_up]")
        child.do("give_up")
        child.sees("top-ten-end", ".gp-drawn")

    def geochallenge(self):
        child = self.visit("voila/render/geochallenge.ipynb")
        child.sees("geochallenge-start", "[data-act=start]")
        child.do("start")
        child.on("usa")
        choice, turn = child.app.locator("[data-act=choose]"), child.app.locator("gp-answer[open]")
        for step in range(9):
            expect(choice.or_(turn).first).to_be_visible()
            child.sees(f"geochallenge-{step}", ".gp-drawn")
            if turn.count():
                break
            child.do("choose")
        child.do("look")
        child.sees("geochallenge-cards", "[data-act=close]")
        child.do("close")
        child.do("menu")
        child.sees("geochallenge-menu", "[aria-modal]")

    def classes(self):
        teacher = self.teacher()
        teacher.do("go", "teacher-classes")
        teacher.sees("first-class", "[name=names]")
        teacher.do("pasted", name="7B", names="\n".join(PUPILS))
        teacher.sees("class", ".gp-pupils")
        teacher.do("pupil")
        teacher.sees("pupil", ".gp-own-code")
        code = teacher.app.locator(".gp-own-code b").inner_text()
        teacher.do("sheet", "erase-pupil")
        teacher.sees("erase", "[data-act=erase_pupil]")
        teacher.do("sheet", "pupil")
        teacher.do("sheet", "")
        teacher.do("go", "teacher")
        teacher.do("mode", "top-ten")
        teacher.do("set", title="Week 4", due="2100-03-01")
        teacher.sees("assigned", "gp-copy")
        teacher.do("go", "teacher")
        teacher.do("mode", "quiz")
        teacher.app.locator("[name=option]").select_option("name-10")
        teacher.app.locator("[name=test]").check()
        teacher.sees("set-a-test", "[name=test]")
        teacher.do("set", title="Week 5")
        teacher.sees("test", ".gp-exam-pupils")

        ana = self.visit()
        ana.do("card")
        ana.sees("sign-in", "[data-act=sign_in]")
        ana.do("sign_in", code=code)
        ana.sees("pupils-home", ".gp-assigned")
        ana.click(ana.app.locator("[data-act=assignment]", has_text="Week 5"))
        ana.sees("before-a-test", "[data-act=begin]")
        ana.do("begin")
        ana.on("world")
        with speaking(ana.app.get_attribute("lang")):
            ana.type(ana.glowing().shown, "xqzzy")
        ana.sees("sitting", ".gp-answer")
        teacher.do("ask", "close")
        teacher.sees("close-the-test", "[data-act=close_test]")
        teacher.do("close_test")
        ana.sees("test-over", "[data-act=review]")
        ana.do("review")
        ana.sees("test-review", "[data-act=look]")
        teacher.do("pupil")
        teacher.sees("marking", ".gp-exam-table")

        teacher.do("go", "teacher-results")
        teacher.click(teacher.app.locator("[data-value^='paper/']"))
        teacher.app.locator("[name^='mark ']").first.fill("17")
        teacher.sees("paper-marks", "[name=out_of]")
        teacher.do("save", title="Rivers", out_of="20")
        teacher.sees("gradebook", ".gp-book-page")
        teacher.click(teacher.app.locator("[data-value^='pupil/']").first)
        teacher.sees("pupils-page", "[data-act=print]")

    def set_games(self):
        teacher = self.teacher()
        teacher.do("mode", "top-ten")
        teacher.app.locator("[name=subject]").select_option("largest-countries")
        teacher.sees("set-a-game", "[data-act=set]")
        teacher.do("set")
        teacher.sees("code", "gp-copy")
        fox = self.joined(teacher, "Fox")
        fox.type("Canada", "Malta")
        fox.do("give_up")
        fox.sees("give-up", "[data-act=really_give_up]")
        fox.do("really_give_up")
        fox.do("show_hand_in")
        fox.sees("hand-in", "gp-copy")
        teacher.do("go", "teacher-results")
        teacher.sees("report", ".gp-drawn")
        teacher.do("go", "teacher-shelf")
        teacher.sees("library", "[data-act=narrow]")
        teacher.do("go", "teacher-paper")
        teacher.sees("worksheets", "[data-act=sheet]")

    def rooms(self):
        teacher = self.teacher()
        teacher.do("go", "teacher-rooms")
        teacher.sees("rooms", "[data-act=open]")
        teacher.do("open")
        otter, wren = self.joined(teacher, "Otter"), self.joined(teacher, "Wren")
        otter.sees("waiting", ".gp-lobby")
        teacher.do("mode", "top-ten")
        teacher.app.locator("[name=subject]").select_option("largest-countries")
        teacher.sees("lobby", "[data-act=start]")
        teacher.do("start")
        otter.type("Canada", "Russia")
        wren.type("China")
        teacher.sees("race", ".gp-leaderboard")
        teacher.do("finish")
        teacher.sees("race-end", "[data-act=room]")
        teacher.do("room")
        teacher.do("pacing", "live")
        teacher.choose("way", "name")
        teacher.choose("teams", "2")
        teacher.sees("live-form", "[name=way]")
        teacher.do("start")
        teacher.sees("live-teams", "[data-act=next]")
        teacher.do("next")
        otter.sees("live-question", ".gp-answer")
        teacher.sees("live-asking", "[data-phase=asking]")
        otter.type("Malta")
        wren.type("Spain")
        teacher.sees("live-answer", "[data-act=next]")
        otter.sees("live-verdict", ".gp-drawn")
        teacher.do("next")
        teacher.sees("live-leaders", "[data-act=next]")
        teacher.do("menu")
        teacher.do("finish")
        teacher.sees("podium", "[data-act=report]")


PARTS = ("home", "geograb", "alone", "geochallenge", "classes", "set_games", "rooms")


def main(language, folder, *parts):
    Path(folder).mkdir(parents=True, exist_ok=True)
    expect.set_options(timeout=20_000)
    for part in parts or PARTS:
        taken = []

        def look(name, page, part=part, taken=taken):
            taken.append(name)
            page.screenshot(path=Path(folder, f"{part}-{len(taken):02}-{name}.png"))
            for fault in faults_on(page, language, TYPED):
                print(f"{name}: {fault}")

        with touring() as server, chromium() as browser:
            getattr(Tour(lambda: browser.new_page(locale=language, **PHONE), server, look), part)()


if __name__ == "__main__":
    main(*sys.argv[1:])
