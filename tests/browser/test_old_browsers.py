"""Safari 16, Chrome 105 and Firefox 121 can play, and anything older is told so."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.floor import too_new
from tests.browser.harness import ROOT, run_notebook
from tests.browser.player import Player

# These cost an old browser only a nicety.
OPTIONAL = ("cursor", "-webkit-progress")

FORGET = """([globals, members]) => {
  for (const name of globals) delete window[name];
  for (const [owner, name] of members.map((member) => member.split("."))) {
    const holder = owner === "Window" ? window : window[owner];
    delete holder?.[name.replace("_static", "")];
    delete holder?.prototype?.[name];
  }
}"""


def ours(suffix):
    """Those of the games. Worksheets are for printing."""
    files = sorted(file for file in (ROOT / "geoplay").rglob(f"*{suffix}") if file.stem != "paper")
    return {f"{file.parent.name}/{file.name}": file.read_text("utf-8") for file in files}


def too_new_in_styles(css):
    css = re.sub(r'/\*.*?\*/|"[^"]*"', "", css, flags=re.DOTALL)
    declared = re.findall(r"([\w-]+)\s*:([^;{}]*)[;}]", css)
    prefixed = {(name.removeprefix("-webkit-"), value) for name, value in declared if "-webkit-" in name}
    declared = [pair for pair in declared if pair not in prefixed and not pair[0].startswith("-webkit-")]
    used = {
        "properties": [name for name, _ in declared],
        "values": [f"{name}:{word}" for name, value in declared for word in value.split()],
        "types": re.findall(r"(?<![:\w-])([\w-]+)\(", css) + re.findall(r"(?<![#\w])\d+([a-z]+)\b", css),
        "selectors": [
            name for head in re.findall(r"([^;{}]*)\{", css) for name in re.findall(r":([\w-]+)", head)
        ],
        "at-rules": re.findall(r"@([\w-]+)", css),
    }
    found = {name for kind, names in used.items() for name in too_new(kind) & set(names)}
    if re.search(r"&|;[^{}]*\{|@media[^{]*[<>]", css):
        found.add("nesting or a media range")
    return {name for name in found if not name.startswith(OPTIONAL)}


def too_new_in_script(script):
    # WebAssembly's memory could always grow. What is new is that a SharedArrayBuffer can.
    script = script.replace("memory.grow(", "")
    called = set(re.findall(r"\.(\w+)\(", script)) & too_new("methods")
    return called | set(re.findall(r"\(\?<[=!]|\bstatic \{", script))


def test_no_style_or_script_of_ours_is_too_new():
    found = {name: too_new_in_styles(css) for name, css in ours(".css").items()}
    found |= {name: too_new_in_script(script) for name, script in ours(".js").items()}
    assert {"styles/icons.css", "static/page.css", "bingo/bingo.css"} <= found.keys()
    assert {"scripts/stage.js", "built/stage.js", "static/page.js"} <= found.keys()
    assert {name: features for name, features in found.items() if features} == {}


@pytest.mark.parametrize(
    "css",
    [
        "a { justify-content: safe center; }",
        "a { mask: var(--icon); }",
        "a { color: color-mix(in srgb, red, blue); }",
        "a { height: 1lh; }",
        "a { text-wrap: balance; }",
        "a:user-invalid { top: 0; }",
        "a { top: 0; b { top: 0; } }",
        "@scope (a) { b { top: 0; } }",
    ],
)
def test_a_style_that_is_too_new_is_noticed(css):
    assert too_new_in_styles(css)


@pytest.mark.parametrize("script", ["names.toSorted()", "Promise.withResolvers()", "/(?<!a)b/"])
def test_a_script_that_is_too_new_is_noticed(script):
    assert too_new_in_script(script)


@pytest.mark.parametrize("mode", ["geograb", "bingo", "top-ten", "geochallenge", "practice", "quiz"])
def test_every_mode_plays_without_all_that_the_oldest_browsers_lack(page, server, mode):
    lacking = [sorted(too_new("globals")), sorted(too_new("members"))]
    page.add_init_script(f"({FORGET})({json.dumps(lacking)})")
    page.goto(server.url(mode))
    assert page.evaluate("[Array.prototype.toSorted, Promise.withResolvers]") == [None, None]
    player = Player(page)
    page.locator('[data-act="start"], [data-act="surprise"], [data-act="explore"]').first.click()
    player.wait_for_map()
    if mode == "bingo":
        player.press("Start")
        expect(page.locator('[data-tone="glow"]').first).to_be_attached()
    elif mode == "geochallenge":
        player.click(page.locator('[data-act="choose"]').first)
        expect(page.locator(".gp-clues .gp-in-play")).to_be_visible()
    elif mode == "quiz":
        player.press("Start")
        expect(page.get_by_role("timer")).not_to_have_text("0:00")
        player.press("Skip")
        expect(page.get_by_role("button", name="Got it")).to_be_visible()
    else:
        player.box.click()
        player.say("blorp", "Try again")


WITHOUT_HAS = "CSS.supports = (...query) => !query.join().includes(':has')"
TOO_OLD = "This browser is too old for geoplay. It needs Safari 16, Chrome 105, Firefox 121 or newer."


def test_an_older_browser_is_told_so_and_nothing_else(page, server):
    page.add_init_script(WITHOUT_HAS)
    page.goto(server.origin, wait_until="commit")
    expect(page.get_by_role("status")).to_have_text(TOO_OLD, timeout=60_000)
    page.wait_for_function("document.readyState === 'complete'")
    assert page.locator("body").inner_text().strip() == TOO_OLD
    assert page.locator("script[src$='voila.js'], script[src$='reconnect.js']").count() == 0


def test_in_a_notebook_an_old_browser_plays_and_an_older_one_is_told(new_page, lab):
    old, older = new_page(), new_page()
    old.add_init_script("delete AbortSignal.any")
    run_notebook(old, lab, "geograb")
    player = Player(old, "europe")
    player.press("Play")
    player.wait_for_map()
    older.add_init_script(WITHOUT_HAS)
    run_notebook(older, lab, "bingo")
    expect(older.locator(".gp-app")).to_have_text(TOO_OLD)
