"""Flags: each as a small SVG or a WebP picture, with nothing in its markup that names it."""

import io
import re
from pathlib import Path

import resvg_py
from PIL import Image

from data.sources.pins import fetch
from data.tabular import by_code, rows, write_bytes

_LARGEST_SVG = 3000
# A third more than this, as base64, is still under 12 kB.
_LARGEST_PICTURE = 8900
_WIDTH = 320


def build() -> None:
    files = {
        row["code"]: fetch("flag-icons") / f"flags/4x3/{row['iso2'].lower()}.svg"
        for row in rows("places/countries")
    }
    files |= {code: fetch("region-flags") / f"svg/US-{code}.svg" for code in by_code("places/states")}
    files |= {row["code"]: fetch(row["package"]) / row["file"] for row in rows("flags/exceptions")}
    for code, file in files.items():
        svg = _read(file)
        if len(small := _anonymous(svg).encode()) <= _LARGEST_SVG:
            write_bytes(f"flags/{code}.svg", small)
        else:
            write_bytes(f"flags/{code}.webp", _picture(svg))


def _read(file: Path) -> str:
    text = file.read_text(encoding="utf-8")
    if file.suffix == ".svg":
        return text
    # A React component, with the drawing in a template string.
    (box,), (drawing,) = (
        re.findall(r"viewBox: '(.*?)'", text),
        re.findall(r"__html: `(.*?)`", text, re.DOTALL),
    )
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{drawing}</svg>'


def _anonymous(svg: str) -> str:
    svg = re.sub(
        r"<\?.*?\?>|<!--.*?-->|<!DOCTYPE.*?>|<(title|desc|metadata)\b.*?</\1>", "", svg, flags=re.DOTALL
    )
    svg = re.sub(r' class="[^"]*"', "", svg)
    for index, name in enumerate(re.findall(r'\bid="([^"]*)"', svg)):
        svg, uses = re.subn(rf'#{re.escape(name)}(?=[")])', f"#_{index}", svg)
        svg = svg.replace(f' id="{name}"', f' id="_{index}"' if uses else "")
    return re.sub(r">\s+<", "><", svg).strip()


def _picture(svg: str) -> bytes:
    png = resvg_py.svg_to_bytes(svg_string=svg, width=3 * _WIDTH, dpi=96, skip_system_fonts=True)
    large = Image.open(io.BytesIO(bytes(png))).convert("RGBA")
    image = large.resize((_WIDTH, round(large.height / 3)), Image.Resampling.LANCZOS)
    for quality in range(85, 0, -10):
        webp = io.BytesIO()
        image.save(webp, "WEBP", quality=quality)
        if webp.tell() <= _LARGEST_PICTURE:
            return webp.getvalue()
    raise ValueError("This flag is too detailed to shrink.")
