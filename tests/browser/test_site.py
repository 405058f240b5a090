"""The site that needs no server. tests/platforms finishes every mode on it, in three browsers."""

import gzip
import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from geoplay.site.build import build_site
from tests.browser.conftest import PATIENCE
from tests.browser.harness import eventually
from tests.browser.player import PHONE, Player, pick_map
from tests.site.own_map import write_wards

HAS_TAKEN_OVER = """async (cacheName) => {
  const isKept = await caches.match("./", { cacheName });
  const { installing, waiting } = await navigator.serviceWorker.ready;
  return isKept && !installing && !waiting;
}"""
NO_STORAGE = "IDBFactory.prototype.open = () => { throw new DOMException('No', 'SecurityError'); };"


@pytest.fixture(autouse=True)
def _python_takes_a_while_to_start():
    expect.set_options(timeout=60_000)
    yield
    expect.set_options(timeout=PATIENCE)


def at(page, address, map="europe"):
    page.set_default_timeout(60_000)
    page.goto(address)
    expect(page.locator("#rendered_cells .gp-stage > *").first).to_be_attached()
    return Player(page, map)


def begin_geograb(page, site):
    player = at(page, site.url + "?mode=geograb")
    page.locator("[name=timer]").evaluate("box => box.click()")
    player.press("Play")
    player.wait_for_map()
    return player


def is_kept_offline(page):
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")


def test_home_is_painted_before_python_starts_and_a_press_on_it_counts(new_page, site):
    page, held = new_page(wait_for_widgets=False, **PHONE), []
    page.clock.set_fixed_time("2031-03-09T12:00")
    page.context.route("**/*.wasm", lambda route: held.append(route))
    page.goto(site.url)
    expect(page.locator(".gp-date").first).to_have_text("Mar9")
    page.get_by_role("button", name="Top 10 The biggest").click()
    while not held:
        page.wait_for_timeout(50)
    held[0].continue_()
    expect(page.get_by_role("button", name="Surprise me")).to_be_visible()
    assert page.url == site.url + "?mode=top-ten"


def test_the_first_move_needs_under_nine_megabytes_and_no_other_map(page, site):
    page.add_init_script(
        "Worker.prototype.postMessage = (post => function (message) {"
        "message.idle || post.call(this, message); })(Worker.prototype.postMessage)"
    )
    begin_geograb(page, site).say("Polnad", "Red takes Poland")
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in site.sent) < 9_000_000
    assert [
        name for file in site.sent if (name := file.name.rpartition("-")[0]).startswith(("drawings", "flags"))
    ] == ["drawings-europe"]
    assert all(address.startswith("/school/7b/games/") for address in site.asked)


def test_a_move_that_was_shown_outlasts_a_closed_tab_and_two_tabs_share_their_games(page, site):
    first = begin_geograb(page, site)
    first.say("Poland", "Red takes Poland")
    address = page.url
    second = at(page.context.new_page(), address)
    second.say("Malta", "Blue takes Malta")
    second.page.close()
    first.page.bring_to_front()
    first.box.click()
    first.say("Iceland", "Blue takes Malta")  # That turn was the other tab's.
    first.say("Ireland", "Red takes Ireland")

    third = at(page.context.new_page(), site.url + "?mode=top-ten", "world")
    third.page.locator('[data-value="largest-countries"]').click()
    third.say("Canada", "Canada is number 2")
    first.say("Cyprus", "Blue takes Cyprus")
    third.page.close()
    at(page, site.url)
    expect(page.locator(".gp-continue")).to_have_text([re.compile("4 of 46"), re.compile("1 of 10")])
    assert not page.locator(".gp-unsaved").count()


def test_a_quiz_reads_a_typed_capital_and_keeps_its_time(page, site):
    player = at(page, site.url + "?mode=quiz")
    page.get_by_role("radio", name="Type capitals").check()
    player.press("Play")
    player.wait_for_map()
    player.press("Start")
    expect(page.get_by_role("timer")).not_to_have_text("0:00")
    player.say(player.glowing().capital, "1 of 46")
    player.read()
    player.say("Nairobbi", "Nairobi is the capital of Kenya.")
    time = page.get_by_role("timer").inner_text()
    at(page, page.url)
    expect(page.get_by_role("timer")).to_have_text(time)


def test_with_no_network_every_map_flag_list_and_worksheet_is_there(page, site):
    at(page, site.url)
    is_kept_offline(page)
    site.is_down = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    player = at(page, site.url + "?explore=japan", "japan")
    player.wait_for_map()
    player = at(page, site.url + "?explore=oceania", "oceania")
    player.box.click()
    player.say("Tuvalu", "Funafuti")
    assert page.locator(".gp-flag").evaluate("flag => flag.naturalWidth") > 0

    player.press("Home")
    player.press("For teachers")
    player.press("Print")
    pick_map(page, "South America")
    with page.expect_download() as sheet:
        player.press("Get the worksheet")
    assert "Paraguay" in Path(sheet.value.path()).read_text("utf-8")
    player.press("Maps and lists")
    names = [
        "Ghana",
        "Nigeria",
        "Kenya",
        "Égypte",
        "Morocco",
        "Senegal",
        "Ethiopia",
        "Tanzania",
        "Namibia",
        "Madagascar",
    ]
    file = {"name": "Trip.csv", "mimeType": "text/csv", "buffer": "\n".join(names).encode("cp1252")}
    page.locator("[data-upload=top_ten]").set_input_files(file)
    expect(player.app).to_contain_text("“Trip” is ready")


def test_it_can_be_added_to_a_home_screen(page, site):
    at(page, site.url)
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"], manifest["manifest"]["scope"]) == (
        [],
        site.url,
        site.url,
    )
    icons = [page.request.get(icon["url"]).body()[:4] for icon in manifest["manifest"]["icons"]]
    assert icons == [b"\x89PNG"] * 2


def test_the_computer_plays_and_a_record_goes_to_another_device(new_page, site):
    player = at(new_page(), site.url + "?mode=geograb")
    player.page.locator("[name=opponent][value=hard]").evaluate("radio => radio.click()")
    player.press("Play")
    player.say("Iceland", "Atlas takes")
    at(player.page, site.url + "?mode=my-map").press("My record")
    with player.page.expect_download() as record:
        player.press("Export")
    assert "ISL" in Path(record.value.path()).read_text("utf-8")
    other = at(new_page(), site.url + "?mode=my-map")
    other.press("My record")
    other.page.locator("[data-upload=import]").set_input_files(record.value.path())
    expect(other.page.locator(".gp-mine-outcome")).to_contain_text("1 answer")


@pytest.mark.parametrize("granted", [True, False])
def test_lasting_storage_is_asked_for_and_a_refusal_is_told(page, site, granted):
    page.add_init_script(
        f"StorageManager.prototype.persist = async () => (window.asked = true, {json.dumps(granted)})"
    )
    player = begin_geograb(page, site)
    page.wait_for_function("window.asked")
    player.say("Poland", "Red takes Poland")
    page.go_back()
    player.press("Home")
    expect(page.locator(".gp-continue")).to_be_visible()
    assert page.get_by_text("This browser may clear your games").count() == (not granted)


def test_full_storage_is_told_and_what_waited_is_stored_when_there_is_room(page, site):
    player = begin_geograb(page, site)
    storage = page.context.new_cdp_session(page)
    storage.send("Storage.overrideQuotaForOrigin", {"origin": site.origin, "quotaSize": 1})
    names = iter(["Iceland", "Malta", "Cyprus", "Ireland"])
    # The browser looks at its quota only now and then.
    while not page.locator(".gp-unsaved").count():
        player.say(name := next(names), f"takes {name}")
        page.wait_for_timeout(11_000 * (not page.locator(".gp-unsaved").count()))
    expect(page.locator(".gp-unsaved")).to_contain_text("storage is full")
    claimed = player.toned("red") | player.toned("blue")
    storage.send("Storage.overrideQuotaForOrigin", {"origin": site.origin})
    expect(page.locator(".gp-unsaved")).to_have_count(0)
    player = at(page, page.url)
    player.wait_for_map()
    assert player.toned("red") | player.toned("blue") == claimed


def test_where_nothing_can_be_stored_the_games_play_and_say_so(page, site):
    def refuse(route):
        route.fulfill(response=(response := route.fetch()), body=NO_STORAGE + response.text())

    page.context.route("**/worker-*.js", refuse)
    begin_geograb(page, site).say("Poland", "Red takes Poland")
    expect(page.locator(".gp-unsaved")).to_contain_text("lets geoplay store nothing")


@pytest.mark.parametrize("lost", ["*.wasm", "first-*", "widgets-*"])
def test_a_file_that_does_not_come_gets_a_kind_page(browser, site, lost):
    with browser.new_context() as context:
        context.route(f"**/{lost}", lambda route: route.fulfill(status=404))
        page = context.new_page()
        page.goto(site.url)
        expect(page.get_by_role("alert").first).to_contain_text("Check the internet connection")
        expect(page.get_by_role("link", name="Try again")).to_be_visible()


def test_a_new_release_with_a_teachers_files_replaces_the_old_whole_and_keeps_the_saves(page, site, tmp_path):
    def release():
        return page.locator("html").get_attribute("data-geoplay-release")

    def caches():
        return [name for name in page.evaluate("caches.keys()") if name.startswith("geoplay http")]

    new, half = shutil.copytree(site.folder, tmp_path / "new"), tmp_path / "half"
    (trip := tmp_path / "Our trip.csv").write_text(
        "\n".join(["Peru", "Chile", "Cuba", "Mali", "Chad", "Iran", "Iraq", "Laos", "Fiji", "Oman"])
    )
    build_site(new, [str(trip), str(write_wards(tmp_path))])
    begin_geograb(page, site).say("Poland", "Red takes Poland")
    is_kept_offline(page)
    old, game = release(), page.url

    # The host has the new service worker, and not yet the files that it lists.
    shutil.copy(new / "offline.js", shutil.copytree(site.folder, half))
    site.folder = half
    page.evaluate("""async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing.state !== "redundant") await new Promise((wake) => setTimeout(wake, 50));
    }""")
    site.is_down = True
    at(page, game).say("Malta", "Blue takes Malta")
    assert release() == old

    site.folder, site.is_down = new, False
    site.sent.clear()
    at(page, game).say("Cyprus", "Red takes Cyprus")
    latest = release()
    assert latest != old
    eventually(lambda: page.evaluate(HAS_TAKEN_OVER, f"geoplay {site.url} {latest}"))
    assert not [file for file in site.sent if file.suffix == ".wasm" or file.name.startswith("first-")]

    site.is_down = True
    player = at(page, game)
    player.wait_for_map()
    assert (release(), player.toned("red"), player.toned("blue"), len(caches())) == (
        latest,
        {"POL", "CYP"},
        {"MLT"},
        2,
    )
    player = at(page, site.url + "?mode=top-ten", "world")
    player.press("Our trip")
    player.say("Fiji", "Fiji is one of the ten")
    player = at(page, site.url + "?mode=practice")
    player.press("Wards")
    player.wait_for_map()


def test_a_return_starts_from_a_kept_memory_with_new_dice_and_does_without_a_spoilt_one(page, site):
    def memory(then):
        return page.evaluate(f"""async () => {{
          const names = await caches.keys();
          const cache = await caches.open(names.find((name) => name.startsWith("geoplay-memory")));
          const [key] = await cache.keys();
          return {then};
        }}""")

    begin_geograb(page, site).say("Poland", "Red takes Poland")
    is_kept_offline(page)
    assert memory("(await (await cache.match(key)).blob()).size") > 10e6
    games, workers = set(), []
    page.on("worker", lambda worker: workers.append(worker))
    for _ in range(2):
        begin_geograb(page, site)
        games.add(page.url[-16:])
    # A memory that fails is followed by a reload, and so by another worker.
    assert (len(games), len(workers)) == (2, 2)
    memory("cache.put(key, new Response(new Uint8Array(30e6)))")
    at(page, site.url)
    expect(page.locator(".gp-continue")).to_contain_text("1 of 46")
