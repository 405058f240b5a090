"""Other languages in a browser. The tour is at a phone's size, in a made-up long language and in Arabic."""

import pytest
from playwright.sync_api import expect

from geoplay.text import MADE_UP
from tests.browser.player import PHONE, Player
from tests.browser.proofreading import english_in, faults_on
from tests.browser.tour import PARTS, TYPED, Tour, touring


def test_english_is_told_from_other_languages_and_from_names():
    assert english_in("⟦Thát ⟦á⟧ Kenya⟧ Kenya, K7Q-M2X: go back", MADE_UP) == ["go", "back"]
    assert english_in("GeoGrab: كينيا Kenya, Fox", "ar", ("Fox",)) == ["Kenya"]


def test_text_that_is_cut_off_is_found(page):
    page.set_content("""<div class="gp-app"><p>whole</p>
      <p style="width: 2em; overflow: hidden; white-space: nowrap">too wide for it</p>
      <p style="width: 2em; height: 1em; overflow: hidden">too tall for it</p></div>""")
    assert faults_on(page, "de", ()) == ["clipped: too wide for it", "clipped: too tall for it"]


@pytest.mark.parametrize("part", PARTS)
@pytest.mark.parametrize("language", [MADE_UP, "ar"])
def test_no_screen_has_untranslated_or_clipped_text(new_page, language, part):
    faults = []

    def look(name, page):
        faults.extend(f"{name}: {fault}" for fault in faults_on(page, language, TYPED))

    with touring() as server:
        getattr(Tour(lambda: new_page(locale=language, **PHONE), server, look), part)()
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("ending", [{"isComposing": True}, {"keyCode": 229}], ids=["chromium", "safari"])
def test_the_enter_that_ends_a_composition_submits_nothing(new_page, server, ending):
    player = Player(page := new_page(locale="ja"), "europe")
    page.goto(server.url("geograb"))
    player.press("Play")
    player.wait_for_map()
    player.box.fill("ドイツ")
    player.box.dispatch_event("keydown", {"key": "Enter", **ending})
    player.read()
    assert (player.box.input_value(), player.toned("red")) == ("ドイツ", set())
    player.box.press("Enter")
    expect(player.news).to_contain_text("Red takes ドイツ")


def test_a_name_is_read_aloud_only_by_a_voice_of_the_devices_own(new_page, server):
    voices = """
    window.said = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => [{ lang: "de-DE", localService: true }, { lang: "fr-FR" }];
    speechSynthesis.speak = ({ text, lang }) => said.push([text, lang]);"""
    pages = {}
    for language in ("fr", "de"):
        page = pages[language] = new_page(locale=language)
        page.add_init_script(voices)
        page.goto(server.url("practice"))
        page.locator("[data-act=explore][data-value=europe]").click()
        Player(page).box.click()
        Player(page).say("Hungary", "Budapest")
    expect(pages["fr"].locator("gp-speak button")).to_have_count(0)
    pages["de"].locator("gp-speak button").click()
    assert pages["de"].evaluate("said") == [["Ungarn", "de-DE"]]


def test_the_site_fetches_only_the_chosen_language_and_does_not_mirror_the_map(new_page, site):
    page = new_page(locale="ar-EG")
    page.set_default_timeout(90_000)
    page.goto(site.url + "?mode=geograb")
    page.locator("#rendered_cells [data-act=start]").click()
    player = Player(page, "europe")
    expect(player.app.locator(".gp-drawn")).to_be_visible(timeout=60_000)
    player.say("ألمانيا", "ألمانيا")
    expect(player.shape("DEU")).to_have_attribute("data-tone", "red")
    expect(player.app).to_have_attribute("dir", "rtl")
    assert player.shape("PRT").bounding_box()["x"] < player.shape("POL").bounding_box()["x"]
    fetched = {file.name.split("-")[1] for file in site.sent if file.name.startswith("language-")}
    assert fetched == {"ar", "rubik"}  # The font that has Arabic's letters.
