"""Takes the pictures of the docs by playing: `python -m docs.pictures.take [SCENE ...]`.

It needs the `test` extra and Chromium. Each scene has a server and a store of its own.
"""

import base64
import random
import re
import sys
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from unittest.mock import patch

from playwright.sync_api import Browser, Page, expect

from geoplay import SchoolClass, load_map, top_ten_categories
from geoplay.school.session import Session
from geoplay.school.visitor import Visitor
from geoplay.store import Store
from tests.browser.harness import ROOT, Server, chromium, eventually, serving
from tests.browser.player import Player, pick_map

FOLDER = Path(__file__).parent
QUALITY = 70
#: Motion has ended by then, and a map has been framed.
SETTLING_MS = 900
#: How many of the ten each pupil finds.
FOUND = {"Fox": 8, "Otter": 6, "Wren": 4, "Lynx": 3}
LARGEST = [load_map("africa").places[code].name for code in top_ten_categories()["largest-africa"].answers]
OWN_TOP_TEN = "Ghana,Nigeria,Kenya,Egypt,Morocco,Senegal,Ethiopia,Tanzania,Namibia,Madagascar"
SITE = "https://school.example/geoplay/"
THIS_WEEK = "Kenya, Uganda, Tanzania, Rwanda, Burundi"
CLASS = [*FOUND, "Heron", "Badger", "Robin", "Hare", "Stoat", "Finch", "Seal", "Vole"]
WEEK = 7 * 24 * 60 * 60


@dataclass(frozen=True)
class Studio:
    browser: Browser
    server: Server

    def visitor(self, address: str = "", map_name: str = "world") -> Player:
        page = self.browser.new_page(viewport={"width": 1200, "height": 720}, reduced_motion="reduce")
        page.goto(address or self.server.origin)
        return Player(page, map_name)

    def teacher(self) -> Player:
        teacher = self.visitor()
        teacher.press("For teachers")
        code = eventually(lambda: re.search(r"teacher's code is (\S+)", self.server.log.read_text("utf-8")))
        teacher.page.get_by_label("Teacher’s code").fill(code[1])
        teacher.press("Open")
        expect(teacher.page.get_by_role("heading", name="Set a game")).to_be_visible()
        return teacher

    def pupil(self, link: str, nickname: str) -> Player:
        pupil = self.visitor(link, "africa")
        pupil.page.get_by_label("Your nickname").fill(nickname)
        pupil.press("Join")
        return pupil


def snap(page: Page, name: str) -> None:
    page.mouse.move(0, 0)
    page.wait_for_timeout(SETTLING_MS)
    # Playwright's own screenshot has no WebP.
    options = {"format": "webp", "quality": QUALITY}
    shot = page.context.new_cdp_session(page).send("Page.captureScreenshot", options)
    (FOLDER / f"{name}.webp").write_bytes(base64.b64decode(shot["data"]))


def tap(player: Player, act: str, value: str) -> None:
    player.click(player.app.locator(f'[data-act="{act}"][data-value="{value}"]'))


def link_on(page: Page) -> str:
    return page.locator("gp-copy").get_attribute("text") or ""


def guess(pupil: Player, names: list[str]) -> None:
    for name in names:
        pupil.say(name, f"{name} is number")


def home(studio: Studio) -> None:
    player = studio.visitor()
    expect(player.page.get_by_role("navigation", name="Games")).to_be_visible()
    snap(player.page, "home")
    player.press("Join with a code")
    player.page.get_by_label("Code", exact=True).fill("K7Q-M2X")
    player.page.get_by_label("Your nickname").fill("Fox")
    player.press("Join")
    expect(player.app).to_contain_text("doesn’t open a game")
    snap(player.page, "wrong-code")


def geograb(studio: Studio) -> None:
    player = studio.visitor(studio.server.url("geograb"), "europe")
    player.page.get_by_role("radio", name="Europe").check()
    player.page.get_by_label("Red player’s name").fill("Fox")
    player.page.get_by_label("Blue player’s name").fill("Otter")
    player.press("Play")
    player.wait_for_map()
    for name in ("Poland", "Romania", "Czechia", "Hungary", "Sweden", "Greece", "Spain"):
        player.say(name, f"takes {name}")
    snap(player.page, "geograb")


def geochallenge(studio: Studio) -> None:
    player = studio.visitor(studio.server.url("geochallenge"), "usa")
    player.page.get_by_label("Player 1’s name").fill("Fox")
    player.press("Play")
    player.wait_for_map()
    choice, turn = player.app.locator('[data-act="choose"]'), player.app.locator("gp-answer[open]")
    expect(choice.or_(turn).first).to_be_visible()
    while not turn.count():
        player.click(choice.first)
        player.read()
        expect(choice.or_(turn).first).to_be_visible()
    snap(player.page, "geochallenge")


def bingo(studio: Studio) -> None:
    player = studio.visitor(studio.server.url("bingo"))
    player.press("Play")
    player.wait_for_map()
    player.press("Start")
    player.click(player.app.locator('[data-act="hit"]'))
    snap(player.page, "bingo")


def practice(studio: Studio) -> None:
    player = studio.visitor(studio.server.url("practice"), "africa")
    tap(player, "explore", "africa")
    player.wait_for_map()
    player.box.click()
    player.say("Kenya", "Nairobi")
    snap(player.page, "practice")


def drill(studio: Studio) -> None:
    player = studio.visitor(studio.server.url("practice"), "south-america")
    player.press("Name it")
    tap(player, "drill", "south-america")
    player.wait_for_map()
    for done in range(1, 8):
        player.say(player.glowing().name, f"{done} of 12")
    snap(player.page, "drill")
    player.say("Suriname" if player.glowing().name == "Guyana" else "Guyana", "This one is")
    player.press("Got it")
    player.page.goto(studio.server.origin)
    player.press("My map")
    player.wait_for_map()
    snap(player.page, "my-map")


def quiz(studio: Studio) -> None:
    player = studio.visitor(studio.server.url("quiz"), "africa")
    player.page.locator('[name="map"][value="africa"]').check()
    player.page.get_by_role("radio", name="Type capitals").check()
    player.press("Play")
    player.wait_for_map()
    player.press("Start")
    for done in range(1, 25):
        player.read()
        if done % 5:
            player.say(player.glowing().capital, f"{done} of 54")
        else:
            player.say("Paris", "capital of France") if done % 15 else player.press("Skip")
            player.read()
            player.press("Got it")
    snap(player.page, "quiz")


def set_game(studio: Studio) -> None:
    teacher = studio.teacher()
    teacher.press("Top 10")
    teacher.page.get_by_label("List").select_option("largest-africa")
    snap(teacher.page, "set-a-game")
    teacher.press("Make the code")
    link = link_on(teacher.page)
    snap(teacher.page, "code")
    for nickname, found in FOUND.items():
        pupil = studio.pupil(link, nickname)
        guess(pupil, [*LARGEST[:found], "Egypt"])
        if nickname == "Otter":
            snap(pupil.page, "top-ten")
        pupil.press("Give up")
        pupil.press("Yes, give up")
        expect(pupil.page.get_by_role("button", name="Hand in")).to_be_visible()
        pupil.page.close()
    teacher.press("Results")
    teacher.wait_for_map()
    snap(teacher.page, "results")


def homework(studio: Studio) -> None:
    teacher = studio.teacher()
    teacher.press("Top 10")
    teacher.page.get_by_label("List").select_option("largest-africa")
    teacher.press("Make the code")
    teacher.press("Get a homework link")
    teacher.page.get_by_label("Your site’s address").fill(SITE)
    teacher.press("Make the link")
    expect(teacher.page.get_by_role("button", name="Change")).to_be_visible()
    snap(teacher.page, "homework")
    pupil = studio.visitor(link_on(teacher.page).replace(SITE, f"{studio.server.origin}/"))
    pupil.page.get_by_label("Your nickname").fill("Fox")
    pupil.press("Start")
    guess(pupil, LARGEST[:4])
    for button in ("Give up", "Yes, give up", "Hand in"):
        pupil.press(button)
    expect(pupil.page.get_by_role("heading", name="Hand in")).to_be_visible()
    snap(pupil.page, "hand-in")


def room(studio: Studio) -> None:
    teacher = studio.teacher()
    teacher.press("Rooms")
    teacher.press("Open a room")
    pupils = {nickname: studio.pupil(link_on(teacher.page), nickname) for nickname in FOUND}
    expect(teacher.app).to_contain_text(f"{len(pupils)} players in the room")
    teacher.press("Top 10")
    teacher.page.get_by_label("List").select_option("largest-africa")
    snap(teacher.page, "room")
    teacher.press("Start the race")
    for nickname, pupil in pupils.items():
        guess(pupil, LARGEST[: FOUND[nickname]])
    snap(teacher.page, "race")


def live_quiz(studio: Studio) -> None:
    teacher, africa = studio.teacher(), load_map("africa")
    teacher.press("Live quiz")
    pick_map(teacher.page, "Africa")
    teacher.page.get_by_role("radio", name="Name it").check()
    teacher.press("Open the quiz")
    pupils = [studio.pupil(link_on(teacher.page), nickname) for nickname in FOUND]
    expect(teacher.app).to_contain_text(f"{len(pupils)} players in the room")
    teacher.press("Start")
    expect(pupils[0].app.locator('.gp-place[data-tone="glow"]').first).to_be_attached()
    asked = pupils[0].glowing()
    mistaken = africa.places[(africa.neighbours[asked.code] or africa.codes)[0]]
    for pupil in pupils:
        pupil.box.fill((mistaken if pupil is pupils[0] else asked).name)
        pupil.box.press("Enter")
    expect(teacher.page.get_by_role("list", name="The answers")).to_be_visible()
    snap(teacher.page, "live-quiz")


def fill_a_term(store: Store) -> SchoolClass:
    """Six weeks in which pupils play for real, and each knows a little more than the week before."""
    group, dice = SchoolClass.create("7B", CLASS, store=store), random.Random(1)
    for week in range(6):
        began = time.time() - (6 - week) * WEEK + WEEK / 2
        with patch("time.time", lambda began=began: began):
            due = date.fromtimestamp(began + WEEK / 3 + (week == 5) * WEEK)
            work = group.assign("quiz", "africa", title=f"Week {week + 1}", option="name-20", due=due)
            for at, pupil in enumerate(group.pupils):
                if at and dice.random() < (0.4 if week == 5 else 0.08):
                    continue
                session = Session(store, Visitor(device=pupil.id, teacher=False))
                session.sign_in(pupil.code)
                save = session.begin(*work.game.deal(session.library, session.player))
                save.game.watchers.append(save.write)
                for _ in range(7 if week == 5 and at % 3 == 2 else 20):
                    knows = dice.random() < 0.5 + 0.07 * week - 0.02 * at
                    save.game.answer(
                        save.game.map.places[save.game.asked].name
                    ) if knows else save.game.skip()
    return group


def term(studio: Studio) -> None:
    with closing(Store(f"sqlite:///{studio.server.log.with_name('geoplay.db')}")) as store:
        group = fill_a_term(store)
        test = group.assign("quiz", "africa", title="Africa test", option="name-10", test=True)
        codes = [pupil.code for pupil in group.pupils]
    teacher = studio.teacher()
    teacher.press("Classes")
    snap(teacher.page, "class")
    for code, answers in zip(codes, (10, 6, 3), strict=False):
        pupil = studio.visitor(map_name="africa")
        pupil.press("Sign in")
        pupil.page.locator("[name=code]").fill(code)
        pupil.page.keyboard.press("Enter")
        pupil.click(pupil.app.locator("[data-act=assignment]", has_text=test.title))
        pupil.click(pupil.app.locator("[data-act=begin]"))
        pupil.wait_for_map()
        for _ in range(answers):
            pupil.box.fill(pupil.glowing().name)
            pupil.box.press("Enter")
            pupil.read()
    teacher.press("Results")
    snap(teacher.page, "gradebook")
    teacher.press(CLASS[0])
    snap(teacher.page, "pupil")
    teacher.press("7B")
    tap(teacher, "open", test.code)
    snap(teacher.page, "test")


def arabic(studio: Studio) -> None:
    page = studio.browser.new_page(viewport={"width": 1200, "height": 720}, locale="ar")
    page.goto(studio.server.url("practice"))
    player = Player(page, "africa")
    page.wait_for_selector(".gp-app:not(#gp-first *)")
    tap(player, "explore", "africa")
    player.box.click()
    player.say("السودان", "الخرطوم")
    snap(page, "arabic")


def library(studio: Studio) -> None:
    teacher = studio.teacher()
    page = teacher.page
    teacher.press("Maps and lists")
    week = page.locator("form", has_text="This week’s places")
    pick_map(teacher.page, "Africa")
    week.get_by_label("Places, with commas").fill(THIS_WEEK)
    week.get_by_label("Title").fill("East Africa")
    snap(page, "maps-and-lists")
    teacher.press("Make the map")
    expect(teacher.app).to_contain_text("is ready in")
    rows = OWN_TOP_TEN.replace(",", "\n").encode()
    page.get_by_label("Choose a Top 10 file").set_input_files(
        {"name": "This term’s countries.csv", "mimeType": "text/csv", "buffer": rows}
    )
    expect(teacher.app).to_contain_text("is ready in Top 10")
    snap(page, "own-list")
    teacher.press("Home")
    tap(teacher, "go", "practice")
    teacher.press("East Africa")
    teacher.wait_for_map()
    teacher.box.click()
    teacher.say("Uganda", "Kampala")
    snap(page, "this-week")


def worksheet(studio: Studio) -> None:
    teacher = studio.teacher()
    teacher.press("Print")
    pick_map(teacher.page, "South America")
    with teacher.page.expect_download() as download:
        teacher.press("Get the worksheet")
    page = studio.browser.new_page(viewport={"width": 760, "height": 1040})
    page.set_content(Path(download.value.path()).read_text("utf-8"))
    snap(page, "worksheet")


def built(studio: Studio) -> None:
    with serving(options=[str(ROOT / "notebooks" / "lessons")]) as server:
        page = studio.browser.new_page(viewport={"width": 1100, "height": 900}, reduced_motion="reduce")
        page.goto(server.origin)
        page.get_by_role("link", name="Grab a continent").click()
        player = Player(page, "south-america", page.locator("body"))
        player.press("Start")
        player.say("Argentina", "Red takes Argentina")
        expect(player.news).to_contain_text("Blue")
        snap(page, "built")


SCENES: dict[str, Callable[[Studio], None]] = {
    scene.__name__: scene
    for scene in (
        home,
        geograb,
        geochallenge,
        bingo,
        practice,
        drill,
        quiz,
        set_game,
        homework,
        room,
        live_quiz,
        term,
        arabic,
        library,
        worksheet,
        built,
    )
}


def main(names: list[str]) -> None:
    if unknown := [name for name in names if name not in SCENES]:
        sys.exit(f"There is no scene called {unknown[0]!r}. Choose from: {', '.join(SCENES)}.")
    expect.set_options(timeout=30_000)
    for name in names or SCENES:
        print(name, flush=True)
        # With --lan the pages show an address and its QR code, as they do in a class.
        with serving(options=["--lan", "127.0.0.1"]) as server, chromium() as browser:
            SCENES[name](Studio(browser, server))


if __name__ == "__main__":
    main(sys.argv[1:])
