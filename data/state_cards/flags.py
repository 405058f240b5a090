"""How much of a state's flag each colour covers, measured on the picture that the game shows."""

import colorsys
import io
from collections import Counter

import resvg_py
from PIL import Image

from geoplay.atlas.shipped import BUILT

_WIDTH = 120
# Where each colour ends on the colour wheel, in degrees.
_HUES = ((15, "red"), (38, "brown"), (70, "yellow"), (170, "green"), (280, "blue"), (360, "red"))


def colour_shares(code: str) -> dict[str, float]:
    file = next((BUILT / "flags").glob(f"{code}.*"))
    content = file.read_bytes()
    if file.suffix == ".svg":
        content = bytes(resvg_py.svg_to_bytes(svg_path=str(file), width=_WIDTH, skip_system_fonts=True))
    picture = Image.open(io.BytesIO(content)).convert("RGBA")
    size = (_WIDTH, _WIDTH * picture.height // picture.width)
    data = picture.resize(size, Image.Resampling.NEAREST).tobytes()
    pixels = zip(*(data[band::4] for band in range(4)), strict=True)
    counts = Counter(_colour(red, green, blue) for red, green, blue, alpha in pixels if alpha > 127)
    return {colour: count / counts.total() for colour, count in counts.most_common()}


def _colour(red: int, green: int, blue: int) -> str:
    hue, saturation, value = colorsys.rgb_to_hsv(red / 255, green / 255, blue / 255)
    if value < 0.15:
        return "black"
    if saturation < 0.2:
        return "white" if value > 0.6 else "black"
    return next(name for end, name in _HUES if hue * 360 <= end)
