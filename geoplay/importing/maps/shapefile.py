"""Reading a shapefile, whose text is often in an encoding that it does not state."""

import codecs
import re
import shutil
from pathlib import Path

import pyogrio
from geopandas import GeoDataFrame

from geoplay.atlas.maps import MapError
from geoplay.importing.maps import limits
from geoplay.importing.maps.globe import stated_crs
from geoplay.importing.maps.text import GUESSED
from geoplay.text import listed, tr

MAGIC = b"\0\0\x27\x0a"
SUFFIXES = (".shp", ".shx", ".dbf", ".prj", ".cpg")

_POLYGON_TYPES = (5, 15, 25)
# Values of a .dbf header's language byte that programs write whatever the text is.
_VAGUE_LANGUAGES = (b"\x00", b"\x03", b"\x57")


def holds_polygons(header: bytes) -> bool:
    return int.from_bytes(header[32:36], "little") in _POLYGON_TYPES


def read(path: Path, scratch: Path, notes: list[str]) -> GeoDataFrame:
    parts = {
        file.suffix.lower(): file for file in path.parent.iterdir() if file.stem.lower() == path.stem.lower()
    }
    if missing := [suffix for suffix in SUFFIXES[:3] if suffix not in parts]:
        raise MapError(
            tr(
                "The shapefile lacks its {parts}. Zip the .shp, .shx, .dbf and .prj together.",
                parts=listed(missing),
            )
        )
    if parts[".dbf"].stat().st_size > limits.MOST_UNPACKED_BYTES:
        raise MapError(tr("The shapefile’s table is too large. Export it with fewer columns."))
    # GDAL is shown these three files alone.
    for suffix in SUFFIXES[:3]:
        shutil.copyfile(parts[suffix], scratch / f"layer{suffix}")
    limits.check_rows((parts[".shx"].stat().st_size - 100) // 8)
    encoding = _encoding(parts[".dbf"].read_bytes(), _text(parts.get(".cpg")), notes)
    # Latin-1 lets every byte through, so that a name cut off in mid-letter spoils only that letter.
    frame = pyogrio.read_dataframe(
        scratch / "layer.shp", encoding=encoding and "ISO-8859-1", force_2d=True, on_invalid="fix"
    )
    if encoding:

        def decoded(value: object) -> object:
            return value.encode("latin-1").decode(encoding, "ignore") if isinstance(value, str) else value

        for column in frame.columns.drop("geometry"):
            frame[column] = frame[column].map(decoded)
        frame = frame.rename(columns=decoded)
    return frame.set_crs(stated_crs(_text(parts.get(".prj"))), allow_override=True)


def _text(file: Path | None) -> str:
    return file.read_text("utf-8-sig", errors="replace").strip() if file else ""


def _encoding(table: bytes, stated: str, notes: list[str]) -> str | None:
    """None where the table's own header names an encoding, which GDAL knows."""
    text = table[int.from_bytes(table[8:10], "little") :].decode(errors="replace")
    broken = text.count("\ufffd")
    if broken <= len(re.findall("[^\0-\x7f\ufffd]", text)):
        return "utf-8"
    try:
        codec = codecs.lookup(
            re.sub(r"^(?:ANSI )?(\d{3,4})$", r"cp\1", re.sub("^8859-?", "iso8859-", stated))
        )
        b"a".decode(codec.name, "ignore")
        if codec.name != "utf-8":
            return codec.name
    except (LookupError, ValueError):
        if table[29:30] not in _VAGUE_LANGUAGES:
            return None
    notes.append(GUESSED)
    return "cp1252"
