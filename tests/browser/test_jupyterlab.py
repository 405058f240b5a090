import nbformat
from playwright.sync_api import expect

from tests.browser.harness import run_notebook
from tests.browser.player import Player


def run_cells(page, lab, name, *cells):
    kernel = {"name": "python3", "display_name": "Python 3"}
    notebook = nbformat.v4.new_notebook(metadata={"kernelspec": kernel})
    notebook.cells = [nbformat.v4.new_code_cell(cell) for cell in cells]
    nbformat.write(notebook, lab.folder / f"{name}.ipynb")
    run_notebook(page, lab, name)


def run_cell(page, index):
    page.evaluate(
        """index => {
          jupyterapp.shell.currentWidget.content.activeCellIndex = index;
          return jupyterapp.commands.execute("notebook:run-cell").then(() => null);
        }""",
        index,
    )


def test_the_shipped_notebook_plays_in_jupyterlab(page, lab):
    run_notebook(page, lab, "geograb")
    player = Player(page, "europe")
    player.press("Play")
    player.wait_for_map()
    player.say("Poland", "Red takes Poland")
    player.say("Greece", "Blue takes Greece")
    expect(player.app.get_by_role("button", name="Pass")).to_have_css("border-radius", "18px")
    player.press("Pass")
    expect(player.news).to_have_text("Red passes.")
    player.press("Pass")
    expect(page.locator(".gp-choices")).to_be_visible()
    # In JupyterLab these keys would turn the cell into a heading.
    page.keyboard.press("2")
    expect(page.locator(".gp-choices")).to_have_count(0)
    assert player.toned("red") >= {"POL"}
    assert player.toned("blue") == {"GRC"}


def test_two_games_in_one_notebook_leave_each_other_alone(page, lab):
    game = "import geoplay\ngeoplay.play(geoplay.GeoGrab('europe'))"
    page.set_viewport_size({"width": 1200, "height": 1900})
    run_cells(page, lab, "two", game, game)
    first, second = (Player(page, "europe", page.locator(".gp-app").nth(n)) for n in (0, 1))
    for player, name in ((first, "Poland"), (second, "Spain"), (first, "Spain")):
        player.wait_for_map()
        player.box.click()
        player.say(name, f"takes {name}")
    assert (first.toned("red"), first.toned("blue")) == ({"POL"}, {"ESP"})
    assert (second.toned("red"), second.toned("blue")) == ({"ESP"}, set())


def test_running_a_cell_again_leaves_no_clock_ticking(page, lab):
    run_cells(
        page,
        lab,
        "again",
        "import geoplay\napps = []",
        "apps.append(geoplay.play(geoplay.GeoGrab('europe')))\napps[-1]",
        "print('ticking', [app.screen.table.countdown.running for app in apps])",
    )
    player = Player(page, "europe")
    player.wait_for_map()
    player.box.click()
    player.say("Poland", "Red takes Poland")
    run_cell(page, 1)
    expect(player.app).to_contain_text("Red, name a country")
    expect(page.locator("gp-clock")).to_have_attribute("running", "")
    run_cell(page, 2)
    expect(page.locator(".jp-OutputArea-output").last).to_have_text("ticking [False, True]")
