"""Installing without a compiler. These need a package index."""

import os
import re
import shutil
import subprocess
import sys

import pytest

import run
from tests.browser.harness import ROOT, running
from tests.server.client import Device
from tests.server.pupils import TEACHER_CODE

GAMES, MAPS = run.requirements()
PYTHONS = ["3.11", "3.12", "3.13", "3.14"]
INTEL, APPLE = "x86_64-apple-darwin", "aarch64-apple-darwin"
#: For each system and release of macOS, the Pythons for which the libraries that make maps have wheels too.
WHOLE = {
    (INTEL, "12.0"): PYTHONS[:3],
    (INTEL, "13.0"): PYTHONS,
    (APPLE, "12.0"): PYTHONS[:2],
    (APPLE, "13.0"): PYTHONS[:2],
    (APPLE, "14.0"): PYTHONS,
    ("x86_64-pc-windows-msvc", ""): PYTHONS,
    ("x86_64-manylinux_2_28", ""): PYTHONS,
}


@pytest.mark.parametrize("python", PYTHONS)
@pytest.mark.parametrize(("system", "macos"), WHOLE)
def test_wheels_alone_give_the_games_everywhere_and_own_maps_where_the_docs_say(system, macos, python):
    wanted = GAMES + MAPS if python in WHOLE[system, macos] else GAMES
    target = [f"--python-platform={system}", f"--python-version={python}", f"--python={sys.executable}"]
    resolved = subprocess.run(
        [sys.executable, "-m", "uv", "pip", "compile", "--only-binary=:all:", *target, "-"],
        env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": macos},
        input="\n".join(wanted),
        capture_output=True,
        text=True,
    )
    assert "\nvoila==" in resolved.stdout, resolved.stderr


def test_without_a_wheel_of_pyproj_the_games_are_installed_and_the_teacher_is_told_what_is_missing(tmp_path):
    checkout = tmp_path / "my games"
    for folder in ("geoplay", "notebooks"):
        shutil.copytree(ROOT / folder, checkout / folder)
    for file in ("run.py", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / file, checkout)
    (tmp_path / "no-pyproj.txt").write_text("pyproj==0.0.1")
    env = {
        "PIP_CONSTRAINT": str(tmp_path / "no-pyproj.txt"),
        "PYTHONPATH": "",
        "GEOPLAY_TEACHER_CODE": TEACHER_CODE,
    }
    play = [str(checkout / "run.py"), "play"]
    first = subprocess.run(
        [sys.executable, *play, "-h"], env=os.environ | env, capture_output=True, text=True
    )
    assert first.returncode == 0, first.stderr
    with running([*play, "--port", "0", "--no-browser"], env) as server:
        with Device(server.origin).open("mode=geograb", teacher=TEACHER_CODE) as page:
            page.act("start", form={"map": "europe", "opponent": "person"})
            page.act("close")
            page.act("answer", "Poland")
            assert "takes Poland" in page.text
            page.act("go", "teacher-paper")
            page.act("sheet", form={"map": "europe"})
            assert "The worksheet is in your downloads" in page.text
            page.act("go", "teacher-shelf")
            page.act("upload-start")
            page.act("upload-piece", "0/town.geojson", buffers=[b"{}"])
            page.act("map")
            assert re.search(r"This needs \w+, which could not be installed", page.text)
        said = server.log.read_text("utf-8")
    assert "for this computer: pyproj, geopandas." in said
    assert "Installing" not in said
