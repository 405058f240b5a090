"""The widgets' scripts and styles."""

import base64
from collections.abc import Iterable
from pathlib import Path

HERE = Path(__file__).parent
STYLES = HERE / "styles"
BUILT = HERE / "built"


def script(name: str) -> str:
    """A module of scripts/ with all that it imports, as `python3 run.py scripts` bundled it."""
    return (BUILT / f"{name}.js").read_text(encoding="utf-8")


def style_sheet(folders: Iterable[Path] = ()) -> str:
    """The widgets' styles and these folders', the base first. The font is inside, so nothing is fetched."""
    sheets = [sheet for folder in (STYLES, *folders) for sheet in folder.glob("*.css")]
    sheets.sort(key=lambda path: (path != STYLES / "base.css", path.stem))
    css = "\n".join(path.read_text(encoding="utf-8") for path in sheets)
    for font in STYLES.glob("*.woff2"):
        css = css.replace(font.name, font_uri(font))
    return css


def font_uri(font: Path) -> str:
    return f"data:font/woff2;base64,{base64.b64encode(font.read_bytes()).decode()}"
