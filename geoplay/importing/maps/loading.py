"""What `Map.from_file` and `Map.from_frame` do."""

from __future__ import annotations

from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from geoplay.atlas.maps import Map, Progress
from geoplay.importing.maps import limits, saving
from geoplay.importing.maps.reporting import reported
from geoplay.importing.maps.request import Request

if TYPE_CHECKING:
    from geopandas import GeoDataFrame


def from_file(
    path: str | PathLike[str],
    name: str | None,
    title: str | None,
    noun: str,
    crs: Any,
    layer: str | None,
    progress: Progress | None,
) -> Map:
    file, request = Path(path).expanduser(), Request(name, title, noun, crs, layer)
    if limits.size_of(file) and saving.is_saved(file):
        saved = saving.from_json(file.read_text("utf-8-sig", errors="replace"))
        saved.title = title or saved.title
        return saved

    from geoplay.importing.maps.supervision import make_apart

    return reported(lambda tell: make_apart(file, request, tell), progress)


def from_frame(
    frame: GeoDataFrame, name: str | None, title: str | None, noun: str, crs: Any, progress: Progress | None
) -> Map:
    from geoplay.importing.maps.making import map_of_frame

    return reported(lambda tell: map_of_frame(frame, Request(name, title, noun, crs), tell, []), progress)
