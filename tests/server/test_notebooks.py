from geoplay.server.notebooks import Outcome, copy_notebooks


def test_subfolders_and_their_files_are_copied_but_not_checkpoints(tmp_path):
    wanted = ["home.ipynb", "lessons/rivers.csv", "lessons/rivers.ipynb"]
    for name in [*wanted, "lessons/.ipynb_checkpoints/rivers.ipynb"]:
        (tmp_path / "from" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "from" / name).write_bytes(name.encode())
    assert dict(copy_notebooks(tmp_path / "from", tmp_path / "to")) == dict.fromkeys(wanted, Outcome.COPIED)
    assert [(tmp_path / "to" / name).read_bytes().decode() for name in wanted] == wanted
