"""Categories about flags."""

import io
import re
from collections import Counter
from pathlib import Path

import resvg_py
from PIL import Image

from data.bingo.findings import Finding
from data.bingo.records import factbook_text, iso2, row
from data.sources.pins import fetch
from geoplay.atlas import bingo_reasons as say
from geoplay.atlas.lines import term
from geoplay.atlas.places import Place

_WIDTH = 400
# Fewer pixels than this are a seam between two shapes, not a colour of the flag.
_LEAST_PIXELS = 20


def two_colours(country: Place) -> Finding:
    flag = row("bingo/flags", country)
    colours = [term("colour", name) for name in flag["colours"].split()]
    fits = len(colours) == 2 and not flag["emblem_adds_colours"]
    reason = say.colours_and_emblem if flag["emblem_adds_colours"] else say.colours
    measured = _count_colours(fetch("flag-icons") / f"flags/4x3/{iso2(country).lower()}.svg")
    return Finding(
        fits,
        reason(country.code, *colours),
        _count_colours(fetch("region-flags") / f"svg/{iso2(country)}.svg") == 2,
        close=fits != (measured == 2),
    )


def star(country: Place) -> Finding:
    flag = row("bingo/flags", country)
    stars = int(flag["stars"])
    starless = "sun" if flag["sun"] else "no-star"
    reason = say.stars(country.code, stars) if stars else say.plain(country.code, starless)
    described = re.search(r"\b(stars?|pentagram)\b", factbook_text(country, "Government", "Flag"))
    return Finding(stars > 0, reason, bool(described))


def _count_colours(file: Path) -> int:
    png = resvg_py.svg_to_bytes(
        svg_path=str(file), width=_WIDTH, dpi=96, shape_rendering="crisp_edges", skip_system_fonts=True
    )
    pixels = Image.open(io.BytesIO(bytes(png))).convert("RGBA").tobytes()
    counts = Counter(zip(*(pixels[band::4] for band in range(4)), strict=True))
    return sum(count >= _LEAST_PIXELS and colour[3] == 255 for colour, count in counts.items())
