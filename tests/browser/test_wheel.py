"""The built wheel, installed with its dependencies in a clean environment outside the checkout."""

import os
import shutil
import subprocess
import sys
import venv
import zipfile

import pytest
from playwright.sync_api import expect

from geoplay.server.notebooks import notebook_names
from tests.browser.harness import ROOT, serving

SLOW = 60_000
#: For each mode on the home page, the action that starts it and something that is then on show.
MODES = {
    "geograb": ("start", ".gp-drawn"),
    "practice": ("explore", ".gp-drawn"),
    "quiz": ("start", ".gp-drawn"),
    "geochallenge": ("start", ".gp-challenge"),
    "bingo": ("start", ".gp-board"),
    "top-ten": ("surprise", ".gp-drawn"),
}


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", "--quiet", *arguments], check=True)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    pip("wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    (wheel,) = folder.glob("*.whl")
    return wheel


@pytest.fixture(scope="module")
def scripts(wheel, tmp_path_factory):
    """The folder of the clean environment's commands."""
    environment = tmp_path_factory.mktemp("clean environment")
    venv.create(environment, symlinks=os.name != "nt")
    pip("--python", environment, "install", "--no-compile", wheel)
    return environment / ("Scripts" if os.name == "nt" else "bin")


def test_the_wheel_is_small_and_holds_only_the_package(wheel):
    assert wheel.stat().st_size < 12_000_000
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
    assert {name.partition("/")[0] for name in names if ".dist-info/" not in name} == {"geoplay"}
    assert [name for name in names if "/sources/" in name or "checkpoints" in name] == []


def test_the_installed_command_copies_every_notebook(scripts, tmp_path):
    subprocess.run([shutil.which("geoplay", path=scripts), "notebooks", "mine"], cwd=tmp_path, check=True)
    assert notebook_names(tmp_path / "mine") == notebook_names(ROOT / "notebooks")


def test_the_installed_command_opens_on_home_and_starts_every_mode(scripts, page, monkeypatch):
    monkeypatch.setattr(sys, "executable", shutil.which("python", path=scripts))
    with serving({"PYTHONPATH": ""}) as server:
        page.goto(server.origin)
        expect(page.locator(".gp-mode")).to_have_count(len(MODES), timeout=SLOW)
        for mode, (action, sign) in MODES.items():
            page.goto(server.origin)
            page.locator(f'.gp-mode[data-value="{mode}"]').click(timeout=SLOW)
            page.locator(f'[data-act="{action}"]').first.click()
            expect(page.locator(sign).first).to_be_visible(timeout=SLOW)
            expect(page.locator(".gp-trouble, .gp-unsaved")).to_have_count(0)
        assert sys.executable in [kernel.cmdline()[0] for kernel in server.kernels() if kernel.cmdline()]
        assert "Traceback" not in server.log.read_text("utf-8")
