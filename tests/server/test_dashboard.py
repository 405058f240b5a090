import gzip
import json
import re
import sys
from http.client import HTTPConnection

import pytest

from geoplay.server.notebooks import front_page
from tests.browser.harness import eventually
from tests.server.client import Device
from tests.server.scratch import serving_folder, write_notebook

ABOUT_THE_KERNEL = """
import os, random, sys
from IPython.display import JSON
JSON({
    "python": sys.executable,
    "pid": os.getpid(),
    "dice": random.random(),
    "modules": [name for name, module in sys.modules.items() if module],
    "history": get_ipython().history_manager.enabled,
    "env": str(os.environ),
})
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served") / "notebooks"
    write_notebook(folder / "about.ipynb", ABOUT_THE_KERNEL, title="Fish & <Chips>")
    write_notebook(folder / "sum.ipynb", "1234 * 2")
    write_notebook(folder / "lessons" / "report.ipynb", "1")
    write_notebook(folder / ".hidden.ipynb", "1")
    write_notebook(folder / ".ipynb_checkpoints" / "old.ipynb", "1")
    write_notebook(folder.parent / "outside.ipynb", "1")
    (folder / "photo.png").write_text("private")
    return folder


@pytest.fixture(scope="module", params=[True, False], ids=["forked", "afresh"])
def server(request, folder, tmp_path_factory):
    """Run by someone whose own python3 kernel is broken, and who has an extension of their own."""
    data = tmp_path_factory.mktemp("jupyter")
    kernel = {"argv": ["no-such-python"], "display_name": "Mine", "language": "python"}
    extension = {"name": "mine", "version": "1", "jupyterlab": {"_build": {"load": "static/mine.js"}}}
    for name, content in {
        "kernels/python3/kernel.json": kernel,
        "labextensions/mine/package.json": extension,
    }.items():
        (data / name).parent.mkdir(parents=True)
        (data / name).write_text(json.dumps(content))
    with serving_folder(folder, fork=request.param, JUPYTER_PATH=str(data)) as server:
        yield server


def get(server, path, **headers):
    connection = HTTPConnection(server.origin.removeprefix("http://"), timeout=60)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    response.body = response.read()
    connection.close()
    return response


def embedded(html, marker):
    return json.loads(re.search(rf"<script [^>]*{marker}[^>]*>(.*?)</script>", html, re.S)[1])


def about_the_kernel(html):
    return embedded(html, "cell-output")["data"]["application/json"]


@pytest.fixture(scope="module")
def html(server):
    return get(server, "/voila/render/about.ipynb?template=lab&seat=hush-hush").body.decode()


def test_the_front_page_is_home_if_there_is_one_and_otherwise_geograb(server, tmp_path):
    assert get(server, "/?a=1").headers["Location"] == "/voila/render/geograb.ipynb?a=1"
    write_notebook(tmp_path / "home.ipynb", "1")
    assert front_page(tmp_path) == "home.ipynb"


def test_a_notebook_in_the_folder_is_served_without_its_code(server):
    body = get(server, "/voila/render/sum.ipynb").body
    assert b"2468" in body
    assert b"1234 * 2" not in body


def test_the_page_is_ours_whatever_the_address_asks_for(html):
    assert '<body class="gp-page"' in html
    assert "<title>Fish &amp; &lt;Chips&gt;</title>" in html


def test_the_kernel_is_this_python_without_debugger_history_or_request(html):
    kernel = about_the_kernel(html)
    assert kernel["python"] == sys.executable
    assert "geoplay.app.pages" in kernel["modules"]
    assert "geoplay.server.published" not in kernel["modules"]
    assert not {"debugpy", "jedi", "numpy", "geopandas", "shapely", "voila"} & set(kernel["modules"])
    assert not kernel["history"]
    assert "hush-hush" not in kernel["env"]


def test_only_the_widget_extensions_load(html):
    assert {extension["name"] for extension in embedded(html, "config-data")["federated_extensions"]} == {
        "@jupyter-widgets/jupyterlab-manager",
        "@voila-dashboards/widgets-manager8",
        "anywidget",
        "jupyter-leaflet",
    }


def test_scripts_are_compressed_and_cached(server, html):
    script = embedded(html, "config-data")["fullStaticUrl"] + "/voila.js"
    packed = get(server, script, **{"Accept-Encoding": "gzip"})
    assert gzip.decompress(packed.body) == get(server, script).body
    assert "immutable" in packed.headers["Cache-Control"]


@pytest.mark.parametrize(
    "path",
    [
        "/voila/files/photo.png",
        "/voila/render/photo.png",
        "/voila/render/missing.ipynb",
        "/voila/render/../outside.ipynb",
        "/voila/render/.ipynb_checkpoints/old.ipynb",
        "/voila/render/%2e%2e%2foutside.ipynb",
        "/voila/render/lessons/report.ipynb",
        "/voila/render/lessons%5creport.ipynb",
        "/voila/render/.hidden.ipynb",
        "/voila/api/themes/@jupyterlab/theme-light-extension/index.css",
        "/voila/templates/geoplay/conf.json",
        "/voila/static/voila.js",
        "/voila/labextensions/anywidget/package.json",
        "/api/kernelspecs",
        "/voila/tree",
        "/voila/api/contents",
        "/api/kernels",
    ],
)
def test_nothing_else_is_served(server, path):
    response = get(server, path)
    assert response.status == 404
    assert "isn’t on our map" in response.body.decode()


def test_only_the_listed_assets_are_served(server):
    assert get(server, "/geoplay/assets/0/page/page.css").status == 200
    assert get(server, "/geoplay/assets/0/page/../../widgets/styles/base.css").status == 404
    assert get(server, "/geoplay/assets/0/page/../assets.py").status == 404


@pytest.mark.parametrize("host", ["games.example", "192.0.2.1"])
def test_without_lan_a_request_that_names_any_other_host_is_refused(server, host):
    assert get(server, "/voila/render/about.ipynb", Host=host).status == 403


def test_no_two_kernels_roll_the_same_dice(server, html):
    other = get(server, "/voila/render/about.ipynb").body.decode()
    assert about_the_kernel(other)["dice"] != about_the_kernel(html)["dice"]


def test_a_page_that_is_given_up_while_it_loads_frees_its_kernel(tmp_path):
    go_on = tmp_path / "go-on"
    write_notebook(
        tmp_path / "slow.ipynb", f"import os, time\nwhile not os.path.exists({str(go_on)!r}): time.sleep(0.1)"
    )
    with serving_folder(tmp_path, abandoned_seconds=3600) as server:
        device = Device(server.origin)
        device.cookies["geoplay-device"] = "a" * 32
        connection = HTTPConnection(device.server.netloc, timeout=60)
        connection.request(
            "GET", "/voila/render/slow.ipynb", headers={"Cookie": f"geoplay-device={'a' * 32}"}
        )
        with connection.getresponse() as page:
            kernel_id = next(filter(None, (re.search(rb'"kernelId": "(.*?)"', line) for line in page)))[1]
            address = f"/api/kernels/{kernel_id.decode()}"
            assert device.request(address).status == 200
        connection.close()
        eventually(lambda: device.request(address).status == 404)
        go_on.touch()


def test_a_page_gets_the_waiting_kernel_which_is_freed_if_the_page_never_connects(folder):
    with serving_folder(folder, abandoned_seconds=3) as server:
        (spare,) = eventually(server.kernels)
        html = get(server, "/voila/render/about.ipynb").body.decode()
        assert about_the_kernel(html)["pid"] == spare.pid
        eventually(lambda: spare not in server.kernels() and len(server.kernels()) == 1)
