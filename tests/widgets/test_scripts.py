import re

import pytest

import run
from geoplay.widgets.assets import BUILT
from tests.browser.floor import FLOOR


@pytest.mark.parametrize("name", run.BUNDLES)
def test_a_bundle_was_made_from_the_scripts_as_they_are(name):
    heading = (BUILT / name).read_text("utf-8").partition("\n")[0]
    assert heading == run.bundle_heading(), "The bundles are stale. Run: python3 run.py scripts"


def test_a_change_to_any_script_makes_the_bundles_stale(tmp_path, monkeypatch):
    monkeypatch.setattr(run, "WIDGETS", tmp_path)
    (tmp_path / "scripts").mkdir()
    headings = set()
    for source in ("export const a = 1;", "export const a = 2;"):
        (tmp_path / "scripts" / "imported.js").write_text(source)
        headings.add(run.bundle_heading())
    assert len(headings) == 2


def test_the_bundles_are_made_for_the_oldest_browsers_that_can_play():
    targets = {name: int(version) for name, version in re.findall(r"([a-z]+)(\d+)", run.OLDEST_BROWSERS)}
    assert targets.pop("safari") == targets.pop("ios") == FLOOR["safari_ios"]
    assert targets == {name: FLOOR[name] for name in ("chrome", "firefox")}
