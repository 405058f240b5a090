"""From a file of any supported kind to one layer. The kind is told from the content, never by GDAL."""

import shutil
import zipfile
import zlib
from collections.abc import Mapping
from functools import partial
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from geopandas import GeoDataFrame
from pyogrio.errors import DataLayerError, DataSourceError
from shapely.errors import ShapelyError

from geoplay.atlas.maps import MapError
from geoplay.importing.maps import geojson, geopackage, kml, limits, shapefile
from geoplay.importing.maps.layer import Layer
from geoplay.importing.maps.notes import noted
from geoplay.text import commas, listed, tr

Layers = Mapping[str, Layer]

# Beside a map of an earlier kind, a .kml file is a copy of it, and a .json file is its metadata.
_BY_PREFERENCE = ((".shp", ".gpkg", ".geojson", ".topojson"), (".kml",), (".json",))
_MAP_SUFFIXES = tuple(suffix for suffixes in _BY_PREFERENCE for suffix in suffixes)


def read_layer(path: Path, layer: str | None, notes: list[str]) -> GeoDataFrame:
    try:
        with TemporaryDirectory() as scratch:
            return _chosen(_layers(path, Path(scratch), notes), layer, notes).read()
    except (DataSourceError, DataLayerError, ShapelyError, OSError, UnicodeError) as error:
        raise MapError(
            tr("{file} is damaged or cannot be opened. Export it again.", file=path.name)
        ) from error


def _of_no_kind(cause: str) -> MapError:
    return MapError(cause + " " + tr("Use GeoJSON, TopoJSON, KML, KMZ, a GeoPackage or a zipped shapefile."))


def _layers(path: Path, scratch: Path, notes: list[str], *, may_be_zip: bool = True) -> Layers:
    with path.open("rb") as file:
        start = file.read(4096)
    if start.startswith(b"PK") and may_be_zip:
        return _zipped_layers(path, scratch, notes)
    if start.startswith(shapefile.MAGIC) and path.suffix.lower() == ".shp":
        read = partial(shapefile.read, path, scratch, notes)
        return {path.stem: Layer(read, shapefile.holds_polygons(start))}
    if start.startswith(geopackage.MAGIC):
        return geopackage.layers(Path(shutil.copyfile(path, scratch / "layer.gpkg")))
    if path.suffix.lower() in shapefile.SUFFIXES[1:]:
        raise MapError(
            tr(
                "{file} is one part of a shapefile. Zip all its parts together, and use the zip.",
                file=path.name,
            )
        )
    if start.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"{"):
        return geojson.layers(path, notes)
    if kml.is_kml(start):
        return kml.layers(path, notes)
    raise _of_no_kind(
        tr("{file} is not a kind of map that geoplay reads.", file=path.name)
        if start
        else tr("{file} is empty.", file=path.name)
    )


def _zipped_layers(path: Path, scratch: Path, notes: list[str]) -> Layers:
    members = _unzip(path, scratch)
    kinds = (
        {inside: file for inside, file in members.items() if file.suffix in each} for each in _BY_PREFERENCE
    )
    if not (maps := next(filter(None, kinds), None)):
        raise _of_no_kind(tr("{file} holds no .shp, .gpkg, .geojson or .kml file.", file=path.name))
    layers: dict[str, Layer] = {}
    for number, (inside, file) in enumerate(maps.items()):
        (folder := scratch / f"work-{number}").mkdir()
        try:
            found = _layers(file, folder, notes, may_be_zip=False)
        except MapError as error:
            raise MapError(str(error).replace(file.name, inside.name)) from error
        for name, each in found.items():
            label = inside.stem if name == file.stem else name
            layers[f"{inside}:{label}" if label in layers else label] = each
    return layers


def _unzip(path: Path, scratch: Path) -> dict[PurePosixPath, Path]:
    """The members that may matter, unpacked under numbers: a name in an archive is never used as a path."""
    unpacked: dict[PurePosixPath, Path] = {}
    numbers: dict[str, int] = {}
    try:
        with zipfile.ZipFile(path) as archive:
            for member in _wanted(archive):
                inside = PurePosixPath(member.filename.replace("\\", "/"))
                number = numbers.setdefault(str(inside.with_suffix("")).lower(), len(numbers))
                unpacked[inside] = scratch / f"member-{number}{inside.suffix.lower()}"
                # Reading stops at the size that the archive states, which has been checked.
                with archive.open(member) as source, unpacked[inside].open("wb") as target:
                    shutil.copyfileobj(source, target)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise MapError(
            tr("{file} is damaged, or needs a password. Zip the files again.", file=path.name)
        ) from error
    return unpacked


def _wanted(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    members = archive.infolist()
    wanted = [
        member
        for member in members
        if (inside := PurePosixPath(member.filename.replace("\\", "/"))).suffix.lower()
        in _MAP_SUFFIXES + shapefile.SUFFIXES
        and "__MACOSX" not in inside.parts
        and not inside.name.startswith(".")
    ]
    size = sum(member.file_size for member in wanted)
    if len(members) > limits.MOST_FILES_IN_A_ZIP or size > limits.MOST_UNPACKED_BYTES:
        raise MapError(
            tr(
                "The zip unpacks to more than {mb} MB or {files} files, which is the limit. "
                "Zip only the layer that you need.",
                mb=commas(limits.MOST_UNPACKED_BYTES / 1e6),
                files=commas(limits.MOST_FILES_IN_A_ZIP),
            )
        )
    # Python unpacks the other methods without a bound on memory.
    if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in wanted):
        raise MapError(tr("The zip uses an unusual kind of compression. Unpack it, and zip the files again."))
    return wanted


def _chosen(layers: Layers, layer: str | None, notes: list[str]) -> Layer:
    """With no `layer`, it is the only one, or the only one of areas."""
    if not layers:
        raise MapError(tr("The file has no polygons, lines or points. Export it again with its shapes."))
    likely = [name for name, each in layers.items() if each.has_areas] or list(layers)
    others = [name for name in layers if name not in likely]
    if layer is None and len(likely) == 1:
        if others:
            notes.append(
                noted(
                    lambda: tr("Layers of points or lines were left out: {names}.", names=listed(others, 5))
                )
            )
        return layers[likely[0]]
    if layer is not None and layer in layers:
        return layers[layer]
    cause = (
        tr("The file has several layers.")
        if layer is None
        else tr("There is no layer called “{name}”.", name=layer)
    )
    raise MapError(f"{cause} Choose one with layer=: {listed(likely + others, 20)}.", layers=likely + others)
