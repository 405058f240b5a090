"""What a person does at a game on a page: types, presses, and looks at the map."""

from playwright.sync_api import expect

from geoplay import load_map

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}

# A point of the screen at which this place is on top, as a finger would find it.
POINT_ON = """(app, n) => {
  for (const path of [...app.querySelectorAll(`.gp-place[data-n="${n}"]`)].reverse()) {
    const box = path.getBoundingClientRect();
    const spots = [];
    for (let i = 1; i < 40; i++) for (let j = 1; j < 40; j++) spots.push([i / 40, j / 40]);
    spots.sort((a, b) => Math.hypot(a[0] - 0.5, a[1] - 0.5) - Math.hypot(b[0] - 0.5, b[1] - 0.5));
    for (const [i, j] of spots) {
      const [x, y] = [Math.round(box.x + i * box.width), Math.round(box.y + j * box.height)];
      if (document.elementFromPoint(x, y) === path) return [x, y];
    }
  }
}"""

IS_UNDER_POINTER = """button => new Promise(requestAnimationFrame)
  .then(() => new Promise(requestAnimationFrame)).then(() => button.matches(":hover"))"""


def pick_map(page, title):
    """On a screen with one way into the picker."""
    page.locator("[data-act=open_maps]").click()
    page.get_by_label("Search the maps").fill(title)
    page.get_by_label("Search the maps").press("Enter")
    expect(page.get_by_role("dialog")).to_have_count(0)


class Player:
    def __init__(self, page, map_name="world", app=None):
        self.page = page
        self.app = app or page.locator(".gp-app")
        self.map = load_map(map_name) if isinstance(map_name, str) else map_name
        self.codes = [shape.code for shape in self.map.drawing.shapes]
        self.box = self.app.locator(".gp-answer input")
        self.news = self.app.locator(".gp-news p")

    def press(self, name):
        self.click(self.app.get_by_role("button", name=name, exact=True))

    def click(self, button):
        if button.evaluate(IS_UNDER_POINTER):
            self.read(button)
        button.click()

    def read(self, button=None):
        """Take in what has appeared. The same key or spot any sooner would be a doubled press."""
        secret = button and button.get_attribute("data-secret") is not None
        self.page.evaluate("new Promise(requestAnimationFrame)")
        self.page.wait_for_timeout(1050 if secret else 500)

    def wait_for_map(self):
        expect(self.app.locator(".gp-drawn")).to_be_visible()

    def say(self, text, hears):
        """Type with whatever has the focus, which had better be the text box."""
        expect(self.box).to_be_focused()
        self.page.keyboard.type(text)
        self.page.keyboard.press("Enter")
        expect(self.app).to_contain_text(hears)

    def shape(self, code):
        return self.app.locator(f'.gp-place[data-n="{self.codes.index(code)}"]').first

    def toned(self, tone):
        paths = self.app.locator(f'.gp-place[data-tone="{tone}"]')
        return {self.codes[int(n)] for n in paths.evaluate_all("paths => paths.map(p => p.dataset.n)")}

    def glowing(self):
        (code,) = self.toned("glow")
        return self.map.places[code]

    def point_on(self, code):
        point = self.app.evaluate(POINT_ON, self.codes.index(code))
        assert point, f"{code} cannot be seen"
        return point

    def assert_nothing_scrolls(self):
        overflow = self.page.evaluate(
            """() => [document.documentElement, document.querySelector(".gp-grid"),
                      ...document.querySelectorAll(".gp-head, .gp-dock")]
                     .map(el => el.scrollWidth - el.clientWidth)
                     .concat(document.querySelector(".gp-grid").scrollHeight - innerHeight)"""
        )
        assert max(overflow) <= 1
