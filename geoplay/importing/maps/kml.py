"""Reading KML, which Google My Maps and Google Earth save. No link in it is ever followed."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from xml.parsers import expat

import numpy as np
import shapely
from geopandas import GeoDataFrame
from pandas import DataFrame

from geoplay.atlas.maps import MapError
from geoplay.importing.maps import limits
from geoplay.importing.maps.globe import Coordinates
from geoplay.importing.maps.layer import Layer, shape_of
from geoplay.importing.maps.text import decoded
from geoplay.text import tr

_ROOT = re.compile(rb"<(\w+:)?(kml|Document|Folder)[\s>]")
_DECLARED = re.compile(rb"""<\?xml[^>]*encoding=["']([\w.-]+)""")
_AROUND_A_COMMA = re.compile(r" ,|, ")
_WITH_TEXT = frozenset({"name", "coordinates", "value", "SimpleData"})
_DEEPEST = 200
# Folders are layers of their own when this share of the places lie on another folder's.
_SHARE_STACKED = 0.3


@dataclass
class _Placemark:
    folder: list[str]
    """Holds the folder's name once that has been read."""
    columns: dict[str, str] = field(default_factory=dict)
    polygons: list[list[Coordinates]] = field(default_factory=list)
    lines: list[Coordinates] = field(default_factory=list)
    points: list[Coordinates] = field(default_factory=list)


def is_kml(start: bytes) -> bool:
    return bool(_ROOT.search(start.replace(b"\0", b"")))


def layers(path: Path, notes: list[str]) -> dict[str, Layer]:
    """One layer, unless the folders lie on top of each other as a town's wards and its parks do."""
    content = path.read_bytes()
    declared = _DECLARED.search(content[:200])
    reader = _Reader()
    reader.read(decoded(content, notes, declared[1].decode() if declared else None))
    placemarks = reader.placemarks
    shapes = np.array([shape_of(each.polygons, each.lines, each.points) for each in placemarks], dtype=object)
    drawn, areas = (
        np.flatnonzero(~shapely.is_empty(shapes)),
        np.flatnonzero(shapely.get_dimensions(shapes) == 2),
    )
    if reader.has_links and not len(drawn):
        raise MapError(
            tr(
                "The file only links to a map online. In Google My Maps, export it again without ticking "
                "“Keep data up to date”."
            )
        )
    folders = np.array(["".join(placemark.folder[:1]) or tr("Other places") for placemark in placemarks])
    groups = defaultdict(list)
    are_stacked = _are_stacked(shapes[areas], folders[areas])
    for row in drawn.tolist() if are_stacked else range(len(placemarks) if len(drawn) else 0):
        groups[str(folders[row]) if are_stacked else path.stem].append(row)
    return {
        name: Layer(partial(_frame, [placemarks[row].columns for row in rows], list(shapes[rows])))
        for name, rows in groups.items()
    }


def _frame(rows: list[dict[str, str]], shapes: list[shapely.Geometry]) -> GeoDataFrame:
    limits.check_cells(len(rows) * len({heading for row in rows for heading in row}))
    return GeoDataFrame(
        DataFrame(rows, index=range(len(rows)), dtype=object), geometry=shapes, crs="EPSG:4326"
    )


def _are_stacked(shapes: np.typing.NDArray[np.object_], folders: np.typing.NDArray[np.str_]) -> bool:
    if len(set(folders)) in (0, 1, len(folders)):
        return False
    inner, outer = shapely.STRtree(shapes).query(shapely.point_on_surface(shapes), predicate="intersects")
    return len(set(inner[folders[inner] != folders[outer]])) > _SHARE_STACKED * len(shapes)


class _Reader:
    """Prefixes are dropped and not looked up, since Google Earth leaves some undeclared."""

    def __init__(self) -> None:
        self.placemarks: list[_Placemark] = []
        self.has_links = False
        self._open: list[str] = [""]
        self._folders: list[list[str]] = [[]]
        self._text: list[str] = []
        self._heading = ""
        self._points = 0
        # KML 2.0 let a file give placemarks a tag of its own.
        self._kinds_of_placemark: set[str] = set()

    def read(self, text: str) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler, parser.EntityDeclHandler = self._characters, self._entity
        try:
            parser.Parse(text.strip("\0 \t\r\n"), True)
        except expat.ExpatError as error:
            raise MapError(
                tr(
                    "The file’s {format} is broken or cut short at line {line}. Export it again.",
                    format="KML",
                    line=error.lineno,
                )
            ) from error

    def _entity(self, *_: object) -> None:
        raise MapError(tr("The KML defines text of its own, or links to other data. Export it again."))

    def _characters(self, text: str) -> None:
        if self._open[-1] in _WITH_TEXT:
            self._text.append(text)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._open.append(tag := "Placemark" if tag in self._kinds_of_placemark else tag.rpartition(":")[2])
        if len(self._open) > _DEEPEST:
            raise MapError(tr("The KML has too many folders inside each other. Export one layer by itself."))
        self._text.clear()
        self.has_links |= tag == "NetworkLink"
        if tag in ("Folder", "Document"):
            self._folders.append([])
        elif tag == "Placemark":
            self.placemarks.append(_Placemark(self._folders[-1]))
            limits.check_rows(len(self.placemarks))
        elif tag == "Schema" and attributes.get("parent") == "Placemark":
            self._kinds_of_placemark.add(attributes.get("name", ""))
        elif tag in ("Data", "SimpleData"):
            self._heading = attributes.get("name", "")
        elif self._starts_a_polygon():
            self.placemarks[-1].polygons.append([np.empty((0, 2))])

    def _starts_a_polygon(self) -> bool:
        is_bare_ring = self._open[-1] == "LinearRing" and "Polygon" not in self._open
        return (self._open[-1] == "Polygon" or is_bare_ring) and "Placemark" in self._open

    def _end(self, _: str) -> None:
        text = "".join(self._text)
        match self._open[-3:]:
            case [*_, "Folder" | "Document"]:
                self._folders.pop()
            case [*_, "Folder" | "Document", "name"]:
                self._folders[-1].append(" ".join(text.split())[: limits.LONGEST_NAME])
            case _ if "Placemark" not in self._open:
                pass
            case [*_, "Placemark", "name"]:
                self._set("name", text)
            case [*_, "Data", "value"] | [*_, "SimpleData"]:
                self._set(self._heading, text)
            case ["innerBoundaryIs", "LinearRing", "coordinates"] if self.placemarks[-1].polygons:
                self.placemarks[-1].polygons[-1].append(self._ring(text))
            case [*_, "LinearRing", "coordinates"] if self.placemarks[-1].polygons:
                self.placemarks[-1].polygons[-1][0] = self._ring(text)
            case [*_, "LineString", "coordinates"]:
                self.placemarks[-1].lines.append(self._ring(text))
            case [*_, "Point", "coordinates"]:
                self.placemarks[-1].points.append(self._ring(text))
        self._open.pop()

    def _set(self, heading: str, text: str) -> None:
        columns = self.placemarks[-1].columns
        if text.strip() and heading:
            columns[f"{heading} (data)" if heading in columns or heading == "geometry" else heading] = text

    def _ring(self, text: str) -> Coordinates:
        limits.check_vertices(self._points + text.count(",") // 2)
        positions = _AROUND_A_COMMA.sub(",", " ".join(text.split()).replace(" , ", ",")).split()
        self._points += len(positions)
        try:
            points = np.array([each.split(",", 2)[:2] for each in positions], float).reshape(
                len(positions), 2
            )
        except ValueError as error:
            name = " ".join(self.placemarks[-1].columns.get("name", tr("a place")).split())[
                : limits.LONGEST_NAME
            ]
            raise MapError(
                tr("The outline of {name} has a point that is not two numbers. Export it again.", name=name)
            ) from error
        finite: Coordinates = points[np.isfinite(points).all(axis=1)]
        return finite
