"""The widgets' scripts and styles."""

import base64
from collections.abc import Iterable
from pathlib import Path

HERE = Path(__file__).parent
STYLES = HERE / "styles"


def scripts(*names: str) -> str:
    """One module from several files, as a widget has no way to import a second."""
    return "\n".join((HERE / "scripts" / f"{name}.js").read_text(encoding="utf-8") for name in names)


def style_sheet(folders: Iterable[Path] = ()) -> str:
    """The widgets' styles and these folders', the base first. The font is inside, so nothing is fetched."""
    sheets = [sheet for folder in (STYLES, *folders) for sheet in folder.glob("*.css")]
    sheets.sort(key=lambda path: (path != STYLES / "base.css", path.stem))
    css = "\n".join(path.read_text(encoding="utf-8") for path in sheets)
    for font in STYLES.glob("*.woff2"):
        css = css.replace(font.name, f"data:font/woff2;base64,{base64.b64encode(font.read_bytes()).decode()}")
    return css
