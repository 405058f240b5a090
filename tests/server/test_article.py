import base64

import pytest

from geoplay.server.article import to_html

ENCODED = base64.b64encode(b"picture").decode()


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "own").mkdir()
    for name in ("own/río 1.PNG", "own/marks.csv", "outside.png"):
        (tmp_path / name).write_bytes(b"picture")
    return tmp_path / "own"


@pytest.mark.parametrize(
    "markdown",
    [
        "![](<río 1.PNG>)",
        "![](r%C3%ADo%201.PNG)",
        "<img width=9 src='río 1.PNG'>",
        "![](attachment:a%20b.png)",
        '<IMG SRC="attachment:a b.png">',
    ],
)
def test_a_picture_that_is_attached_or_beside_the_notebook_is_put_in_the_page(folder, markdown):
    html = to_html(markdown, {"a b.png": {"image/png": ENCODED}}, folder)
    assert f'"data:image/png;base64,{ENCODED}"' in html


@pytest.mark.parametrize(
    "address", ["marks.csv", "../outside.png", "gone.png", "attachment:gone", "a%00.png"]
)
def test_no_other_file_is_put_in_the_page(folder, address):
    assert f'src="{address}"' in to_html(f"![]({address})", None, folder)


def test_a_comment_is_left_out_unless_it_is_shown_as_code():
    assert to_html("<!-- Nile\n\n-->", None, None) == ""
    assert "Nile" in to_html("`<!-- Nile -->`", None, None)
