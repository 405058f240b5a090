"""A teacher's own notebooks, as a device without a browser meets them."""

import html
import re
import shutil
from urllib.request import urlopen

import psutil
import pytest

from geoplay.server.notebooks import notebook_names, shipped_notebooks
from tests.browser.harness import eventually, is_alive, serving
from tests.server.client import Device, Page
from tests.server.scratch import notebook_only, prose, serving_folder, write_notebook

pytestmark = pytest.mark.slow

GAME = "import geoplay; geoplay.play('geograb')"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("Año 7 [b]")


@pytest.fixture(scope="module")
def server(folder):
    with serving(options=[str(folder), "--lan", "127.0.0.1"]) as server:
        yield server


@pytest.fixture(scope="module")
def device(server):
    return Device(server.origin)


@pytest.fixture
def publish(folder, device):
    def publish(*cells):
        write_notebook(folder / "mine.ipynb", *cells)
        return device.fetch("own/mine")

    return publish


@pytest.fixture
def terminal(server):
    """What has been printed since the test began."""
    start = len(server.log.read_bytes())
    return lambda: server.log.read_bytes()[start:].decode()


def links(device):
    with device.open() as home:
        found = re.findall(r'<a href="(/voila[^"]*)"[^>]*>(.*?)</a>', home.html)
    return {html.unescape(title): html.unescape(address) for address, title in found}


def widget(page, description):
    return next(id for id, state in page.states().items() if state.get("description") == description)


def test_a_cell_tagged_notebook_only_is_neither_run_nor_shown(tmp_path, publish):
    ran = tmp_path / "ran"
    hidden = notebook_only(f"open({str(ran)!r}, 'w'); 'hidden' + ' away'")
    cells = [prose("hidden away", metadata=hidden.metadata), GAME, hidden]
    write_notebook(tmp_path / "game.ipynb", *cells)
    with serving_folder(tmp_path) as ours:
        pages = [Device(ours.origin).fetch("game").text, publish(*cells).text]
    for page in pages:
        assert ("gp-first-screen" in page, "hidden away" in page, "article" in page) == (True, False, False)
    assert not ran.exists()


@pytest.mark.parametrize("name", sorted(notebook_names(shipped_notebooks())))
def test_each_of_our_notebooks_is_its_game_alone_and_so_is_a_copy(folder, device, name):
    copy = shutil.copy(shipped_notebooks() / name, folder / f"my {name}")
    for address in (name, f"own/my%20{name}"):
        page = device.request(f"/voila/render/{address}").text
        assert (page.count("cell-output"), "gp-first-screen" in page, "article.js" in page) == (
            1,
            True,
            False,
        )
    copy.unlink()


@pytest.mark.parametrize("cells", [[GAME, GAME], [GAME, "print(1)"], [prose("Hi"), GAME], [prose("Hi")]])
def test_any_page_but_one_app_is_an_article(publish, cells):
    page = publish(*cells).text
    assert ("article.js" in page, "first-screen+json" in page, "gp-first-screen" in page) == (
        True,
        False,
        False,
    )


@pytest.mark.parametrize(
    "name", ["home", "geograb", "地图 a+b", "50% #1?", 'it\'s "a" <b>&amp;', "a\\b{{0}}"]
)
def test_home_follows_a_notebook_of_any_name_as_it_is_added_edited_and_removed(folder, device, name):
    file = folder / f"{name}.ipynb"
    write_notebook(file, "1234 * 2")
    address = links(device)[name]
    page = device.request(address).text
    assert ("2468" in page, "1234" in page) == (True, False)
    write_notebook(file, "1234 * 3", title="<script>New")
    assert links(device)["<script>New"] == address
    page = device.request(address).text
    assert ("3702" in page, "<script>New" in page) == (True, False)
    file.unlink()
    assert address not in links(device).values()
    assert device.request(address).status == 404


def test_no_other_file_in_the_folder_is_served(folder, device):
    for name in ("_draft.ipynb", ".hidden.ipynb", "below/deep.ipynb", "marks.csv", "code.py", "photo.png"):
        write_notebook(folder / name, "1")
        for route in ("voila/render/own/", "voila/render/", "voila/files/own/", "files/", "own/", ""):
            assert device.request(f"/{route}{name}").status == 404
    for path in ("own", "own/", "own/../own/mine.ipynb", f"own/{'..%2f' * 9}etc/passwd", "own/%00.ipynb"):
        assert device.request(f"/voila/render/{path}").status == 404


def test_a_broken_notebook_gets_a_kind_page_and_a_line_in_the_terminal(folder, device, terminal):
    (folder / "torn.ipynb").write_text('{"cells": [')
    response = device.fetch("own/torn")
    assert (response.status, "didn’t start" in response.text) == (500, True)
    assert terminal().startswith("torn.ipynb is damaged")
    assert "torn" not in links(device)


@pytest.mark.parametrize(
    ("code", "told"),
    [
        ("\n\nx = 1\nx / 0", "cell 4, line 4:\n    x / 0\nZeroDivisionError: division by zero"),
        ("x = 1\nif x", "cell 4, line 2:\n    if x\nSyntaxError: expected ':'"),
        ("if 1:\nx = 1", "cell 4, line 2:\n    x = 1\nIndentationError"),
        ("%nothing", "cell 4, line 1:\n"),
        ("raise SystemExit('Stop')", "cell 4, line 1:\n    raise SystemExit('Stop')\nSystemExit: Stop"),
        ("half(None)", "cell 4, line 1:\n    half(None)\nmine.ipynb, cell 3, line 1:\n    def half(x)"),
        ("import beside", "cell 4, line 1:\n    import beside\nbeside.py, line 2:\n    oops\nNameError"),
        ("import json\njson.loads('')", "cell 4, line 2:\n    json.loads('')\nJSONDecodeError"),
    ],
)
def test_a_cell_that_fails_tells_the_terminal_where_and_the_page_nothing(
    folder, publish, terminal, code, told
):
    (folder / "beside.py").write_text("\noops")
    page = publish(prose("Hi"), notebook_only("1"), "def half(x): return x / 2", code, "print('after')").text
    assert 'data-outcome="failure"' in page
    assert not re.search("Error|cell-output", page)
    assert terminal().startswith(f"\nmine.ipynb, {told}")
    assert "Traceback" not in terminal()


def test_a_notebook_that_shows_nothing_or_ends_its_kernel_gets_the_kind_page(publish, terminal):
    assert 'data-outcome="failure"' in publish("x = 1").text
    assert "mine.ipynb shows nothing" in terminal()
    assert 'data-outcome="failure"' in publish("print(1)", "import os; os._exit(1)", "2").text
    assert "mine.ipynb, cell 2: Python stopped" in terminal()


def test_a_cell_that_never_ends_is_stopped_once_its_page_is_closed(folder, server, terminal, tmp_path):
    pid = tmp_path / "pid"
    started = f"import os, pathlib, time\n_ = pathlib.Path({str(pid)!r}).write_text(str(os.getpid()))"
    write_notebook(folder / "endless.ipynb", started, "while True: time.sleep(0.1)")
    with urlopen(server.url("own/endless")):
        kernel = psutil.Process(int(eventually(lambda: pid.exists() and pid.read_text())))
    eventually(lambda: not is_alive(kernel))
    eventually(lambda: "endless.ipynb, cell 2" in terminal())
    assert "Traceback" not in terminal(), terminal()


def test_a_callback_that_fails_is_reported_once_and_the_page_goes_on(publish, device, terminal):
    cells = [
        "import ipywidgets as w\ns = w.IntSlider(description='s')\ns",
        "s.observe(lambda _: {}['innermost'], 'value')",
    ]
    with Page(device, publish(*cells)) as page:
        for value in (1, 2):
            heard = page.tell(widget(page, "s"), {"method": "update", "state": {"value": value}})
            assert "error" in [message["type"] for message in heard]
        assert page.states()[widget(page, "s")]["value"] == 2
    assert b"innermost" not in page.given
    assert terminal().count("mine.ipynb, cell 2, line 1:") == terminal().count("KeyError: 'innermost'") == 1


def test_an_output_widget_is_filled_by_the_kernel_and_never_by_the_page(publish, device, terminal):
    code = """
import ipywidgets as w
from IPython.display import display
outer, inner, button = w.Output(), w.Output(), w.Button(description="go")
with outer:
    print("old")

@button.on_click
@outer.capture(clear_output=True, wait=True)
def go(_):
    print("one")
    with inner:
        display(1, display_id=True).update(2)
    print("two")

button.on_click(lambda _: print("for the terminal", flush=True))
w.VBox([outer, inner, button])"""

    def shown():
        outputs = [state["outputs"] for state in page.states().values() if "outputs" in state]
        return [[each.get("text") or each["data"]["text/plain"] for each in some] for some in outputs]

    with Page(device, publish(code)) as page:
        for id in page.states():
            page.tell(id, {"method": "update", "state": {"outputs": [], "msg_id": "mine"}})
        assert shown() == [["old\n"], []]
        page.tell(widget(page, "go"), {"method": "custom", "content": {"event": "click"}})
        assert shown() == [["one\ntwo\n"], ["2"]]
        eventually(lambda: "for the terminal" in terminal())
    assert b"for the terminal" not in page.given


def test_a_page_sets_what_a_control_offers_and_is_put_right_about_a_bad_value(publish, device, terminal):
    code = """
import ipywidgets as w
label, off = w.Label("0", description="label"), w.Button(description="off", disabled=True)
off.on_click(lambda _: setattr(label, "value", "pressed"))
w.VBox([label, off, w.Dropdown(options="abc", description="menu")])"""
    with Page(device, publish(code)) as page:
        label, off, menu = (widget(page, name) for name in ("label", "off", "menu"))
        before = page.states()
        page.tell(label, {"method": "update", "state": {"value": "mine"}})
        page.tell(off, {"method": "update", "state": {"disabled": False}})
        page.tell(off, {"method": "custom", "content": {"event": "click"}})
        page.tell(menu, {"method": "update", "state": {}, "buffer_paths": [["a", 1], 5]}, buffers=[b"", b""])
        heard = page.tell(menu, {"method": "update", "state": {"index": 7}})
        assert heard[0]["content"]["data"]["state"] == {"index": 0}
        assert page.states() == before
        page.tell(menu, {"method": "update", "state": {"index": 2, "_options_labels": ["x"]}})
        assert page.states() == {**before, menu: {**before[menu], "index": 2}}
    assert terminal() == ""


def test_our_own_pages_take_no_input(tmp_path):
    write_notebook(tmp_path / "home.ipynb", "import ipywidgets; ipywidgets.Text(description='text')")
    with serving_folder(tmp_path) as ours, Page(device := Device(ours.origin), device.fetch()) as page:
        page.tell(widget(page, "text"), {"method": "update", "state": {"value": "mine"}})
        assert page.states()[widget(page, "text")]["value"] == ""


def test_a_kernel_that_starts_afresh_draws_plots_whatever_backend_the_teacher_uses(tmp_path):
    (tmp_path / "lengths.py").write_text("import pandas\nlengths = pandas.Series([1, 2])")
    (tmp_path / "random.py").write_text("raise ImportError")
    write_notebook(tmp_path / "plot.ipynb", "from lengths import lengths\nlengths.plot();")
    with serving({"MPLBACKEND": "pdf"}, [str(tmp_path), "--no-fork"]) as server:
        assert "image/png" in Device(server.origin).fetch("own/plot").embedded("cell-output")["data"]
