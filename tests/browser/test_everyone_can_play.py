"""A tour of every screen by keyboard alone, auditing each."""

import pytest
from playwright.sync_api import expect

from tests.browser.audit import audit, serious_faults
from tests.browser.harness import run_notebook
from tests.browser.player import Player


@pytest.fixture
def home(new_page, server):
    page = new_page(reduced_motion="reduce")
    page.goto(server.origin)
    expect(page.get_by_role("navigation", name="Games")).to_be_visible(timeout=30_000)
    return page


def tab_to(page, selector):
    target = page.locator(selector).last
    expect(target).to_be_visible()
    for _ in range(80):
        if target.evaluate("el => el === document.activeElement"):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {selector}")


def enter(page, act, value=None, *, leads_to):
    """Reach a button with Tab, press it with Enter, and wait for what it leads to."""
    button = f'[data-act="{act}"]' + (f'[data-value="{value}"]' if value is not None else "")
    tab_to(page, button)
    Player(page).read(page.locator(button).last)
    page.keyboard.press("Enter")
    expect(page.locator(leads_to).first).to_be_visible()


def test_the_audit_can_fail(home):
    home.locator(".gp-home").evaluate("el => el.append(document.createElement('button'))")
    with pytest.raises(AssertionError, match="button-name"):
        audit(home)


def test_home_and_practice(home):
    audit(home)
    enter(home, "who", leads_to=".gp-entry")
    audit(home)
    home.keyboard.type("Wolfgang Amadeus\n")
    expect(home.get_by_role("button", name="Playing as Wolfgang Amadeus")).to_be_visible()
    enter(home, "go", "practice", leads_to='[data-act="explore"]')
    audit(home)
    enter(home, "explore", leads_to=".gp-drawn")
    tab_to(home, ".gp-answer input")
    Player(home).say("Brazil", "Brazil")
    audit(home)


def test_geograb(home):
    enter(home, "go", "geograb", leads_to=".gp-setup")
    audit(home)
    tab_to(home, '[name="timer"]')
    home.keyboard.press("Space")
    enter(home, "start", leads_to=".gp-drawn")
    player = Player(home, "europe")
    for name in ("Poland", "Greece", "Spain"):
        player.say(name, f"takes {name}")
    expect(home.get_by_role("status")).to_contain_text(["boxes in 1 country!"])
    expect(home.get_by_role("status")).to_contain_text(["name the glowing country"])
    fills = [player.shape(code).evaluate("el => getComputedStyle(el).fill") for code in ("POL", "GRC")]
    assert fills == ['url("#gp-stripes")', 'url("#gp-spots")']
    enter(home, "hint", leads_to=".gp-letter")
    audit(home)
    player.say("Italy", "can steal")
    player.say("Malta", "This one is")
    audit(home)
    enter(home, "close", leads_to="gp-answer[open]")
    enter(home, "pass", leads_to=".gp-dock.gp-red")
    enter(home, "pass", leads_to=".gp-choices")
    audit(home)
    enter(home, "menu", leads_to=".gp-sheet")
    audit(home)
    enter(home, "stop", leads_to=".gp-end")
    audit(home)
    enter(home, "go", "home", leads_to=".gp-home")


def test_bingo(home):
    enter(home, "go", "bingo", leads_to=".gp-setup")
    audit(home)
    tab_to(home, '[name="clock"]:checked')
    home.keyboard.press("ArrowLeft")
    enter(home, "start", leads_to=".gp-drawn")
    audit(home)
    enter(home, "close", leads_to=".gp-country img")
    enter(home, "hit", leads_to=".gp-hit:disabled")
    audit(home)
    for left in reversed(range(25)):
        expect(home.locator(".gp-to-come b")).to_have_text(str(left))
        Player(home).read()
        home.keyboard.press("n")
    enter(home, "study", 0, leads_to='[data-act="study"][aria-pressed="true"]')
    audit(home)
    enter(home, "go", "home", leads_to=".gp-home")


def test_top_ten(home):
    enter(home, "go", "top-ten", leads_to=".gp-categories")
    audit(home)
    enter(
        home, "group", "europe", leads_to='[data-value="highest-peaks-europe"], [data-value="largest-europe"]'
    )
    enter(home, "start", "largest-europe", leads_to=".gp-drawn")
    player = Player(home, "europe")
    player.say("Ukraine", "Yes!")
    player.say("Bosnia", "is number")
    audit(home)
    enter(home, "give_up", leads_to=".gp-boxes button")
    audit(home)
    enter(home, "go", "home", leads_to=".gp-home")


def test_geochallenge(home):
    enter(home, "go", "geochallenge", leads_to=".gp-chairs")
    tab_to(home, '[name="level1"]:checked')
    home.keyboard.press("ArrowLeft")
    enter(home, "add", leads_to='[name="name2"]')
    audit(home)
    enter(home, "remove", 2, leads_to='.gp-chairs[data-key="2"]')
    enter(home, "start", leads_to=".gp-drawn")
    audit(home)
    enter(home, "hand_over", leads_to=".gp-state")
    audit(home)
    enter(home, "choose", 0, leads_to=".gp-clues .gp-in-play")
    if home.locator('[data-act="hand_over"]').count():
        enter(home, "hand_over", leads_to=".gp-state")
    if home.locator('[data-act="choose"]').count():
        audit(home)
        enter(home, "choose", 0, leads_to="gp-answer")
    tab_to(home, ".leaflet-container")
    home.keyboard.press("ArrowUp")
    home.keyboard.press("Enter")
    expect(home.locator(".gp-selected")).to_be_visible()
    audit(home)
    enter(home, "cross", leads_to='[data-tone="crossed"]')
    enter(home, "look", leads_to=".gp-sheet")
    enter(home, "hand_over", leads_to=".gp-state")
    audit(home)


@pytest.mark.parametrize("theme", ["JupyterLab Light", "JupyterLab Dark"])
def test_every_mode_reads_in_a_jupyterlab_theme(new_page, lab, theme):
    page = new_page(reduced_motion="reduce")
    run_notebook(page, lab, "home")
    page.evaluate(
        "theme => jupyterapp.commands.execute('apputils:change-theme', {theme}).then(() => null)", theme
    )
    expect(page.locator("body")).to_have_attribute("data-jp-theme-name", theme)
    for mode, start in (
        ("geograb", "start"),
        ("bingo", "start"),
        ("top-ten", "surprise"),
        ("geochallenge", "start"),
        ("quiz", "start"),
    ):
        page.locator(f'[data-act="go"][data-value="{mode}"]').click()
        button = page.locator(f'[data-act="{start}"]')
        expect(button).to_be_visible()
        assert serious_faults(page) == []
        button.click()
        expect(page.locator(".gp-drawn")).to_be_visible()
        assert serious_faults(page) == []
        if page.locator('[data-act="menu"]').count():
            page.locator('[data-act="menu"]').dispatch_event("click")
        page.locator('[data-act="go"][data-value="home"]').click()
