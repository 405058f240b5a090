import shutil
import subprocess

import pytest

from geoplay.cli import main
from geoplay.server.binder import END, START, Links, NoLinks, links_for, with_badge
from tests.browser.harness import ROOT

WRITTEN = ["README.md", "binder/launch-link.txt", "binder/lab-link.txt"]


@pytest.mark.parametrize(
    ("remote", "spec"),
    [
        ("https://github.com/ada/maps", "gh/ada/maps"),
        ("https://www.GitHub.com/ada/maps.git/", "gh/ada/maps"),
        ("https://ada:s3cr@t@github.com/ada/maps.git?token=s3cr#s3cr", "gh/ada/maps"),
        ("git@github.com:ada/maps.github.io.git", "gh/ada/maps.github.io"),
        ("github.com:/ada/maps", "gh/ada/maps"),
        ("ssh://git@ssh.github.com:443/ada/maps.git", "gh/ada/maps"),
        ("git://github.com/ada/maps.git", "gh/ada/maps"),
        ("git@gitlab.com:school/year-7/maps.git", "gl/school%2Fyear-7%2Fmaps"),
        ("https://s3cr@git.example:8443/a/maps.git", "git/https%3A%2F%2Fgit.example%3A8443%2Fa%2Fmaps.git"),
        ("ssh://git@git.example:2222/a/maps (1)", "git/https%3A%2F%2Fgit.example%2Fa%2Fmaps%20%281%29"),
        ("https://github.com.example/a/b", "git/https%3A%2F%2Fgithub.com.example%2Fa%2Fb"),
    ],
)
def test_both_links_come_from_any_form_of_remote(remote, spec):
    launch = f"https://mybinder.org/v2/{spec}/HEAD?urlpath="
    assert links_for(remote) == Links(f"{launch}geoplay", f"{launch}lab/tree/notebooks")


@pytest.mark.parametrize(
    "remote",
    [
        "/srv/s3cr/maps.git",
        "../maps",
        r"C:\s3cr\maps",
        "file://files.example/maps.git",
        "work:ada/maps",
        "https://github.com/ada",
        "https://git.example",
        "https://ada:s3cr/et@github.com/ada/maps",
        "https://s3cr.et/x@github.com/ada/maps",
        "https://[s3cr/maps",
    ],
)
def test_a_remote_that_binder_cannot_use_is_refused_without_being_quoted(remote):
    with pytest.raises(NoLinks) as refusal:
        links_for(remote)
    assert "s3cr" not in str(refusal.value)


@pytest.mark.parametrize("readme", ["", "# Maps\n\nText\n", "# Maps\r\n\r\nText\r\n", f"{START}\nText"])
def test_a_readme_without_the_marks_gets_one_badge_and_keeps_its_text(readme):
    once = with_badge(readme, Links("first", "first"))
    twice = with_badge(once, Links("games", "lab"))
    assert twice == with_badge(readme, Links("games", "lab"))
    assert (twice.count("badge_logo"), twice.count("Text")) == (1, readme.count("Text"))
    assert ("\n" in twice.replace("\r\n", "")) != ("\r" in readme)


def git(*arguments):
    subprocess.run(["git", *arguments], check=True, capture_output=True)


@pytest.fixture
def clone(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "binder", tmp_path / "binder")
    shutil.copy(ROOT / "README.md", tmp_path)
    monkeypatch.chdir(tmp_path)
    git("init")
    return lambda: [(tmp_path / name).read_text("utf-8") for name in WRITTEN]


def test_the_command_writes_the_links_and_the_badge_and_a_second_run_changes_nothing(
    clone, capsys, monkeypatch
):
    before = clone()[0]
    git("remote", "add", "school", "https://ada:s3cr@github.com/ada/maps.git")
    monkeypatch.chdir("binder")
    assert main(["binder"]) == 0
    readme, dashboard, lab = written = clone()
    assert dashboard == "https://mybinder.org/v2/gh/ada/maps/HEAD?urlpath=geoplay\n"
    assert f"badge_logo.svg)]({dashboard.strip()})" in readme and f"]({lab.strip()})" in readme
    assert readme.startswith(before.partition(START)[0]) and readme.endswith(before.partition(END)[2])
    assert [word for word in ("s3cr", "OWNER") if word in str([written, capsys.readouterr()])] == []
    assert (main(["binder"]), clone()) == (0, written)


def test_without_one_plain_remote_nothing_is_written_until_one_is_named(clone, capsys):
    before = clone()
    assert main(["binder"]) == 1
    assert "git has no remote" in capsys.readouterr().err
    for name in ("ada", "ben"):
        git("remote", "add", name, f"git@github.com:{name}/maps")
    assert (main(["binder"]), clone()) == (1, before)
    assert "remotes: ada, ben" in capsys.readouterr().err
    for wanted, owner in [("ben", "ben"), ("https://github.com/cy/maps", "cy")]:
        assert main(["binder", wanted]) == 0
        assert all(f"gh/{owner}/maps" in text for text in clone())


def test_outside_a_clone_the_command_says_so(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["binder"]) == 1
    assert "not in a clone of geoplay" in capsys.readouterr().err
