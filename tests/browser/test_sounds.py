from playwright.sync_api import expect

from tests.browser.player import Player

LISTEN = """window.pitches = [];
OscillatorNode.prototype.start = function () { pitches.push(this.frequency.value); };
OscillatorNode.prototype.stop = () => {};"""


def test_sounds_are_off_until_turned_on_and_stay_on(page, server):
    def heard():
        return page.evaluate("pitches.splice(0)")

    page.add_init_script(LISTEN)
    page.goto(server.url("geograb"))
    player = Player(page, "europe")
    player.press("Play")
    player.say("Iceland", "Red takes Iceland")
    assert heard() == []
    player.press("Pause, rules and menu")
    player.press("Sound")
    assert heard() == [659, 880]
    page.reload()
    expect(page.get_by_role("button", name="Sound")).to_have_attribute("aria-pressed", "true", timeout=30_000)
    player.press("Keep playing")
    player.say("Malta", "Blue takes Malta")
    assert heard() == [659, 880]
