import json
import re
import shutil
import zlib
from pathlib import Path

import pytest

from geoplay.cli import main
from geoplay.school.library import Library
from geoplay.site import toolchain
from geoplay.site.own_files import read_own_files
from geoplay.site.packs import packed
from geoplay.site.release import Release
from geoplay.site.toolchain import PINS, SiteError, Toolchain, fill_once
from geoplay.store import Store, items
from tests.site.own_map import write_wards

TEN = ["Peru", "Chile", "Cuba", "Mali", "Chad", "Iran", "Iraq", "Laos", "Fiji", "Oman"]
OTHERS = ["Spain", "Italy", "Japan", "India", "China", "Kenya", "Ghana", "Egypt", "Nepal", "Malta"]


def table(folder, name, lines):
    (folder / name).write_text("\n".join(lines))
    return str(folder / name)


def release_of(**files):
    release = Release()
    release.files["index.html"] = " ".join(
        release.add(f"{name}.js", text) for name, text in files.items()
    ).encode()
    return release


def test_every_package_is_pinned_by_hash_and_no_registry_is_named():
    lock = (PINS / "package-lock.json").read_text()
    packages = [package for name, package in json.loads(lock)["packages"].items() if name]
    assert {(package["integrity"][:7], "resolved" in package) for package in packages} == {("sha512-", False)}
    lines = (PINS / "requirements.txt").read_text().splitlines()[1:]
    assert [line for line in lines if not re.fullmatch(r"[\w-]+==[\d.]+( --hash=sha256:\w{64})+", line)] == []


@pytest.mark.parametrize(("lacking", "words"), [("node", "needs Node.js 18 or later"), ("npm", "needs npm")])
def test_a_missing_tool_is_named(lacking, words, monkeypatch, tmp_path, capsys):
    which = shutil.which
    monkeypatch.setenv("GEOPLAY_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(shutil, "which", lambda name: None if name == lacking else which(name))
    monkeypatch.setattr(toolchain, "_call", lambda *_: "v20.1.0")
    assert main(["site", str(tmp_path / "site")]) == 1
    assert words in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_an_old_node_is_refused(monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda name: name)
    monkeypatch.setattr(toolchain, "_call", lambda *_: "v16.20.2\n")
    with pytest.raises(SiteError, match=r"This is v16\.20\.2"):
        Toolchain.fetch()


@pytest.mark.slow
def test_a_package_with_another_hash_is_refused_and_nothing_is_kept(monkeypatch, tmp_path):
    pins = tmp_path / "pins"
    pins.mkdir()
    (pins / "package.json").write_text("{}")
    (pins / "package-lock.json").write_text('{"lockfileVersion": 3, "packages": {"": {}}}')
    (pins / "requirements.txt").write_text(f"comm==0.2.3 --hash=sha256:{'0' * 64}")
    monkeypatch.setattr(toolchain, "PINS", pins)
    monkeypatch.setenv("GEOPLAY_CACHE", str(tmp_path / "cache"))
    with pytest.raises(SiteError, match="DO NOT MATCH THE HASHES"):
        Toolchain.fetch()
    assert list((tmp_path / "cache").iterdir()) == []


def test_of_two_builds_at_once_the_first_to_finish_is_kept(tmp_path):
    def slow(folder):
        (folder / "slow").touch()
        fill_once(tmp_path / "made", lambda other: (other / "quick").touch())

    fill_once(tmp_path / "made", slow)
    assert [path.name for path in tmp_path.rglob("*")] == ["made", "quick"]


def test_a_folder_with_other_files_is_left_alone(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert [main(["site", str(path)]) for path in (tmp_path, tmp_path / "index.html")] == [1, 1]
    assert re.search("holds other files.*\n.*is a file", capsys.readouterr().err)
    assert (tmp_path / "index.html").read_text() == "mine"


def test_a_new_release_removes_the_last_ones_files_and_no_others(tmp_path):
    (tmp_path / ".git").mkdir()
    release_of(same=b"1", changed=b"old").write_to(tmp_path)
    (tmp_path / "CNAME").write_text("mine")
    (new := release_of(same=b"1", changed=b"new")).write_to(tmp_path)
    left = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*") if path.is_file()}
    assert left == {*new.files, "CNAME", "geoplay-site.json"}


def test_a_pack_is_its_index_and_then_its_files():
    assert zlib.decompress(packed({"a/b": b"12\n", "c": b""})) == b'[["a/b", 3], ["c", 0]]\n12\n'


@pytest.mark.slow
def test_own_files_are_told_apart_and_keep_the_ids_that_they_have_on_a_laptop(tmp_path):
    one = table(tmp_path, "Trip.csv", ["Trip", *TEN])
    two = table(tmp_path, "Term.csv", ["Autumn,Spring", *map(",".join, zip(TEN, OTHERS, strict=True))])
    said = []
    own = read_own_files([one, two, f"bingo:{one}", str(write_wards(tmp_path))], said.append)
    assert [(kind, title) for _, kind, title, _ in own] == [
        ("bingo", "Term"),
        ("bingo", "Trip"),
        ("map", "Wards"),
        ("top-ten", "Trip"),
    ]
    assert "Trip.csv is the Top 10 “Trip”." in said
    library = Library(store := Store("sqlite://"))
    items.replace_listed(store, [], own)
    assert library.add_map(library.map(own[2][0])) == own[2][0]
    items.replace_listed(store, [id for id, *_ in own], own[2:3])
    assert ([item.title for item in library.items()], library.top_ten(own[3][0]).name) == (["Wards"], "Trip")


@pytest.mark.parametrize(
    ("lines", "words"), [(None, "no file called"), (["Narnia"], "As a Top 10: .*\nAs Bingo")]
)
def test_an_own_file_that_cannot_be_used_is_named(tmp_path, lines, words):
    with pytest.raises(SiteError, match=words):
        read_own_files([table(tmp_path, "odd.csv", lines) if lines else "gone.csv"], print)


def test_the_site_names_no_folder_of_this_computer_and_carries_its_licences(built_site):
    for file in (path for path in built_site.rglob("*") if path.is_file()):
        content = zlib.decompress(file.read_bytes()) if file.suffix == ".pack" else file.read_bytes()
        assert not [
            path
            for path in (Path(toolchain.__file__).parent, "geoplay-site-")
            if str(path).encode() in content
        ]
    licences = (built_site / "licences.txt").read_text("utf-8")
    assert all(name in licences for name in ("GeoNames", "Fredoka", "ipyleaflet", "rapidfuzz", "backbone"))
