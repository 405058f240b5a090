"""A map as it is drawn: a projected plane with y up, centred on 0, its longer side spanning ±170."""

from dataclasses import dataclass, field
from typing import Any

from geoplay.atlas.projection import Panel

Point = tuple[float, float]
Ring = tuple[Point, ...]
Bounds = tuple[float, float, float, float]
"""xmin, ymin, xmax, ymax."""

HALF_SPAN = 170


@dataclass(frozen=True)
class Shape:
    code: str | None
    """None for neutral land."""
    polygons: tuple[tuple[Ring, ...], ...]
    """Each is a closed outer ring followed by its holes."""
    anchor: Point
    """A point well inside the main piece of land."""
    extent: float
    """The rough width of the main piece."""
    dot: Point | None = None
    """Where to draw a ring for a place too small to tap. Lead a line to the anchor if they differ."""


@dataclass(frozen=True)
class Drawing:
    bounds: Bounds
    """The framing of what is in play. Land runs on beyond it."""
    shapes: tuple[Shape, ...]
    """Neutral land, then the places from top to bottom: an order that tells nothing of their names."""
    frames: tuple[Bounds, ...] = ()
    """The boxes round insets."""
    # An own map's name is a digest of its drawing's `repr`, and must be what it was before it had panels.
    panels: tuple[Panel, ...] = field(default=(), repr=False)
    """How the globe lies on the main part, and then in each frame. Empty if that is not known."""

    @classmethod
    def from_plain(cls, plain: dict[str, Any]) -> "Drawing":
        """The inverse of `dataclasses.asdict`, after a trip through JSON."""
        shapes = tuple(
            Shape(
                code=shape["code"],
                polygons=tuple(
                    tuple(tuple(map(tuple, ring)) for ring in polygon) for polygon in shape["polygons"]
                ),
                anchor=tuple(shape["anchor"]),
                extent=shape["extent"],
                dot=tuple(shape["dot"]) if shape["dot"] else None,
            )
            for shape in plain["shapes"]
        )
        panels = tuple(map(Panel.from_plain, plain.get("panels", ())))
        return cls(tuple(plain["bounds"]), shapes, tuple(map(tuple, plain["frames"])), panels)
