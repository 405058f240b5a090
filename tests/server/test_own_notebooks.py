"""A teacher's own notebooks, as a device without a browser meets them."""

import pytest

from tests.server.client import Device
from tests.server.scratch import notebook_only, serving_folder, write_notebook

pytestmark = pytest.mark.slow


def test_a_cell_tagged_notebook_only_is_neither_run_nor_shown(tmp_path):
    ran = tmp_path / "ran"
    hidden = notebook_only(f"open({str(ran)!r}, 'w'); 'hidden' + ' away'")
    write_notebook(tmp_path / "game.ipynb", hidden, "import geoplay; geoplay.play('geograb')", hidden)
    with serving_folder(tmp_path) as server:
        page = Device(server.origin).fetch("game").text
    assert "gp-first-screen" in page
    assert "hidden away" not in page
    assert not ran.exists()
