"""The eight maps: who is in play, how each is projected and framed, and its thumbnail."""

from collections.abc import Collection
from dataclasses import dataclass
from statistics import median_low
from typing import Any

import geopandas
import shapely
from shapely import Geometry
from shapely.affinity import affine_transform, translate

from data.catalogue import write_index
from data.maps.thumbnails import silhouette
from data.outlines import land
from data.tabular import by_code, rows, write_json
from geoplay.atlas.catalogue import MapEntry
from geoplay.atlas.drawing import Bounds, Drawing
from geoplay.atlas.projection import Panel, Projection
from geoplay.importing.drafting import Style, draft
from geoplay.importing.drafting.coverage import mend, merge, pieces

_INSET_MARGIN_M = 45_000


@dataclass(frozen=True)
class Sheet:
    """An equal-area projection, and the window of longitudes and latitudes whose land is framed."""

    projection: Projection
    window: Geometry

    @classmethod
    def from_row(cls, row: dict[str, str]) -> "Sheet":
        centre = float(row["lon"]), float(row["lat"])
        name: Any = row.get("projection", "laea")
        return cls(Projection(name, *centre, spherical=True), land.window(row))

    @property
    def lon(self) -> float:
        return self.projection.lon

    @property
    def lat(self) -> float:
        return self.projection.lat

    def project(self, shape: Geometry) -> Geometry:
        crs = self.projection.proj
        return geopandas.GeoSeries([shape], crs="+proj=longlat +R=6371007 +over").to_crs(crs).iloc[0]

    def lay_out(self, shape: Geometry) -> Geometry:
        """The shape projected, in one piece across the 180th meridian."""
        whole = merge(self._unwrap(shape))
        if self.projection.name == "laea":
            # An azimuthal projection smears the far side of the globe round its rim.
            for lon in (self.lon - 180, self.lon + 180):
                far_side = shapely.box(lon - 30, -self.lat - 25, lon + 30, -self.lat + 25).segmentize(0.5)
                whole = mend(whole - far_side) if whole.intersects(far_side) else whole
        return mend(self.project(whole))

    def view(self, shapes: Collection[Geometry]) -> Bounds:
        parts = [part for shape in shapes for part in self._unwrap(shape)]
        framed = shapely.GeometryCollection([part for part in parts if self.window.contains(part.centroid)])
        xmin, ymin, xmax, ymax = self.project(framed).bounds
        return xmin, ymin, xmax, ymax

    def _unwrap(self, shape: Geometry) -> list[Geometry]:
        """The pieces, moved by whole turns of the globe to the side of the sheet where most of them are."""
        parts = pieces(shape)
        middle = median_low(part.centroid.x + _turns(part, self.lon) for part in parts)
        moved = []
        for part in parts:
            west, _, east, _ = part.bounds
            if east - west < 359:
                moved.append(translate(part, _turns(part, middle)))
            else:
                # Antarctica goes all the way round, so it is the one piece that has to be cut.
                copies = merge(translate(part, turn) for turn in (-360, 0, 360))
                sheet = shapely.box(self.lon - 180, -90, self.lon + 180, 90)
                moved += pieces((copies & sheet).segmentize(0.5))
        return moved


def _turns(piece: Geometry, towards: float) -> int:
    return 360 * round((towards - float(piece.centroid.x)) / 360)


def build() -> None:
    index, thumbnails, entries = {}, {}, []
    for row in rows("maps/maps"):
        name = row["name"]
        codes = in_play(name)
        drawing = _draw(row, codes)
        write_json(f"drawings/{name}.json", drawing.to_plain())
        index[name] = {"title": row["title"], "noun": row["noun"], "codes": codes}
        thumbnails[name] = silhouette(drawing)
        group, continent = ("regions", "north-america") if name == "usa" else ("countries", name)
        entries.append(MapEntry(name, row["title"], row["noun"], len(codes), group, continent, True))
    write_index("countries", entries)
    write_json("maps.json", index)
    write_json("thumbnails.json", thumbnails, readable=True)


def in_play(name: str) -> list[str]:
    if name == "usa":
        return list(by_code("places/states"))
    return [row["code"] for row in rows("places/countries") if name in ("world", *row["continents"].split())]


def _draw(row: dict[str, str], codes: list[str]) -> Drawing:
    sheet = Sheet.from_row(row)
    source = land.states_and_surroundings() if row["noun"] == "state" else land.world_with_lakes()
    insets = [inset for inset in rows("maps/insets") if inset["map"] == row["name"]]
    main = [code for code in codes if code not in {inset["code"] for inset in insets}]
    # Land that is shown in an inset is neutral where it really lies.
    laid = [(code if code in main else "", sheet.lay_out(shape)) for code, shape in source.items()]
    frames, panels = [], [Panel(sheet.projection)]
    for inset in insets:
        frame, panel, contents = _inset(inset, source)
        laid = [(code, mend(shape - frame) if shape.intersects(frame) else shape) for code, shape in laid]
        laid += contents
        frames.append(frame)
        panels.append(panel)
    view = shapely.total_bounds([shapely.box(*sheet.view([source[code] for code in main])), *frames])
    homes = {
        code: sheet.lay_out(shapely.Point(float(home["lon"]), float(home["lat"])).buffer(0.01)).centroid
        for code, home in by_code("maps/homes").items()
        if code in codes
    }
    return draft(
        geopandas.GeoDataFrame(laid, columns=["code", "geometry"]),
        view=tuple(view),
        frames=[frame.bounds for frame in frames],
        panels=panels,
        homes={code: (home.x, home.y) for code, home in homes.items()},
        style=Style(float(row["tolerance"]), float(row["dot_below"]), float(row["dot_spacing"])),
    )


def _inset(row: dict[str, str], source: land.Land) -> tuple[Geometry, Panel, list[tuple[str, Geometry]]]:
    """The frame of an inset, its panel and the land in it, moved to their place on the main sheet."""
    sheet, scale = Sheet.from_row(row), float(row["scale"])
    view = shapely.box(*sheet.view([source[row["code"]]]))
    frame = view.buffer(_INSET_MARGIN_M / scale).envelope
    left, bottom, _, _ = frame.bounds
    shift = (float(row["left_km"]) * 1000 - left * scale, float(row["bottom_km"]) * 1000 - bottom * scale)
    move = (scale, 0, 0, scale, *shift)
    contents = [
        (code if code == row["code"] else "", affine_transform(mend(sheet.lay_out(shape) & frame), move))
        for code, shape in source.items()
    ]
    return affine_transform(frame, move), Panel(sheet.projection, scale, *shift), contents
