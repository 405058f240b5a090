"""What a notebook's page holds once its cells have run: one app that fills the window, or an article."""

import base64
import html
import logging
import re
from collections.abc import AsyncIterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import mistune

log = logging.getLogger("geoplay")

WIDGET = "application/vnd.jupyter.widget-view+json"
PRINTED = "application/vnd.jupyter.stdout"
#: Every app has this under Voilà. It is empty unless a screen can be shown before the widget.
FIRST_SCREEN = "application/vnd.geoplay.first-screen+json"
PICTURES = {
    ".gif": "image/gif",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
}
PICTURE_SOURCE = re.compile(r"""(<img\s(?:[^>]*?\s)?src\s*=\s*)(?:"([^"]*)"|'([^']*)'|([^\s>]+))""", re.I)
COMMENT = re.compile(r"<!--.*?-->", re.S)


@dataclass
class Contents:
    #: What Voilà's scripts are to draw, in order.
    outputs: list[dict[str, Any]] = field(default_factory=list)
    #: What each app among them sent as its first screen.
    apps: list[object] = field(default_factory=list)
    failed: bool = False

    @property
    def outcome(self) -> str:
        if self.failed or not self.outputs:
            return "failure"
        return "widgets" if any(WIDGET in output["data"] for output in self.outputs) else "text"

    @property
    def is_article(self) -> bool:
        return self.outcome != "failure" and not len(self.outputs) == len(self.apps) == 1

    @property
    def first_screen(self) -> object:
        return None if self.is_article or not self.apps else self.apps[0]

    def add(self, data: dict[str, Any], metadata: Mapping[str, Any] | None = None) -> None:
        if FIRST_SCREEN in data:
            self.apps.append(data.pop(FIRST_SCREEN))
        self.outputs.append({"data": data, "metadata": metadata or {}})

    def print(self, text: str) -> None:
        """A kernel sends what is printed in pieces that may end anywhere."""
        if self.outputs and PRINTED in self.outputs[-1]["data"]:
            self.outputs[-1]["data"][PRINTED] += text
        else:
            self.add({PRINTED: text})


async def contents_of(cells: AsyncIterable[Any], name: str, folder: Path | None = None) -> Contents:
    """Each cell runs as it is taken. Markdown may show the pictures in `folder`."""
    contents = Contents()
    # A later cell may still update an earlier one's output.
    for cell in [cell async for cell in cells]:
        if cell.cell_type == "markdown" and (prose := to_html(cell.source, cell.get("attachments"), folder)):
            contents.add({"text/html": f'<div class="gp-prose">{prose}</div>'})
        for output in cell.get("outputs", []):
            if "data" in output:
                contents.add(output["data"], output.get("metadata"))
            elif output.get("name") == "stdout":
                contents.print(output["text"])
            # Voilà removes a cell's warnings, so stderr is its own word that the kernel was lost.
            elif "raises-exception" not in cell.metadata.get("tags", []):
                contents.failed = True
    if contents.failed:
        return Contents(failed=True)
    if not contents.outputs:
        log.error("%s.ipynb shows nothing. End a cell with what pupils should see.", name)
    return contents


_markdown = mistune.create_markdown(
    # It would count `attachment:` as harmful. Whoever wrote the notebook can run any code anyway.
    renderer=mistune.HTMLRenderer(escape=False, allow_harmful_protocols=True),
    plugins=["strikethrough", "table", "task_lists", "url"],
)


def to_html(markdown: str, attachments: Mapping[str, Any] | None, folder: Path | None) -> str:
    """With its pictures inside, since no file has an address, and without the author's comments."""

    def embed(image: re.Match[str]) -> str:
        address = unquote(html.unescape(image[2] or image[3] or image[4] or ""))
        if address.startswith("attachment:"):
            picture = _attached((attachments or {}).get(address.removeprefix("attachment:")))
        else:
            picture = _beside(folder, address) if folder else ""
        return f'{image[1]}"{html.escape(picture)}"' if picture else image[0]

    return PICTURE_SOURCE.sub(embed, COMMENT.sub("", str(_markdown(markdown)))).strip()


def _attached(forms: Mapping[str, str] | None) -> str:
    for kind, data in (forms or {}).items():
        text = "".join(data)
        # JupyterLab encodes an SVG like any picture, and the format allows it as plain text.
        return _data_address(kind, text.encode()) if "<" in text else f"data:{kind};base64,{text}"
    return ""


def _beside(folder: Path, address: str) -> str:
    with suppress(OSError, ValueError):
        file = (folder / address).resolve()
        if file.is_relative_to(folder) and (kind := PICTURES.get(file.suffix.lower())):
            return _data_address(kind, file.read_bytes())
    return ""


def _data_address(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"
