import json
import os

import pytest

from geoplay.server.notebooks import copy_notebooks, shipped_notebooks
from geoplay.server.own_folder import OwnFolder
from tests.server.scratch import prose, write_notebook


@pytest.fixture
def folder(tmp_path):
    return OwnFolder(tmp_path, shipped_notebooks())


@pytest.mark.parametrize(
    ("cells", "metadata", "title"),
    [
        ([prose("# Heading")], {"title": " Fish &\n<Chips> "}, "Fish & <Chips>"),
        (["# a comment", prose("Words"), prose("## **Річки** in C# ##\nMore")], {}, "Річки in C#"),
        ([prose("# Answers", metadata={"tags": ["notebook-only"]})], {"title": " "}, "week 1"),
        ([prose("# " + "x" * 500)], {}, "x" * 79 + "…"),
    ],
)
def test_a_title_is_the_notebooks_own_or_its_first_heading_or_its_name(folder, cells, metadata, title):
    write_notebook(folder.path / "week 1.ipynb", *cells, **metadata)
    assert folder.titles() == {"week 1.ipynb": title}


def test_notebooks_are_listed_in_counting_order_and_namesakes_are_told_apart(folder):
    for name in ("week 10", "Week 2", "_draft", ".hidden", "below/deep"):
        write_notebook(folder.path / f"{name}.ipynb", title="Quiz")
    (folder.path / "folder.ipynb").mkdir()
    assert list(folder.titles().values()) == ["Quiz (Week 2)", "Quiz (week 10)"]


def test_a_copy_of_ours_is_listed_only_once_it_has_been_changed(folder):
    list(copy_notebooks(shipped_notebooks(), folder.path))
    file = folder.path / "bingo.ipynb"
    content = json.loads(file.read_bytes())
    content["metadata"]["language_info"] = {"name": "python", "version": "saved by JupyterLab"}
    file.write_text(json.dumps(content))
    assert folder.titles() == {}
    content["cells"].append(prose("Good luck"))
    file.write_text(json.dumps(content))
    assert folder.titles() == {"bingo.ipynb": "Bingo"}


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b"", "is damaged"),
        (b'{"cells": [', "is damaged"),
        (b"\xff\xfe\xfd", "is damaged"),
        (b"[" * 100_000, "is damaged"),
        (b"[]", "is not a notebook"),
        (b'{"worksheets": [], "metadata": {}}', "is not a notebook"),
        (b'{"cells": [{"cell_type": "code", "source": [1], "metadata": {}}], "metadata": {}}', "at cell 1"),
        (b'{"cells": [], "metadata": {"kernelspec": {"language": "R"}}}', "is written in R"),
    ],
    ids=range(8),
)
def test_a_broken_notebook_is_left_out_and_reported_once_until_it_is_mended(folder, caplog, content, why):
    (folder.path / "bad.ipynb").write_bytes(content)
    assert folder.titles() == folder.titles() == {}
    (message,) = caplog.messages
    assert message.startswith("bad.ipynb ") and why in message
    write_notebook(folder.path / "bad.ipynb", "1")
    assert folder.titles() == {"bad.ipynb": "bad"}


def test_a_name_that_is_not_text_is_reported(folder, caplog):
    write_notebook(folder.path / os.fsdecode(b"caf\xe9.ipynb"), "1")
    assert folder.titles() == {}
    assert "cannot go in an address" in caplog.messages[0]


def test_a_folder_that_has_gone_lists_nothing(folder):
    folder.path.rmdir()
    assert folder.titles() == {}
