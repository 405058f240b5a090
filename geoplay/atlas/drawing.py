"""A map as it is drawn: a projected plane with y up, centred on 0, its longer side spanning ±170."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from geoplay.atlas.projection import Panel

Point = tuple[float, float]
Ring = tuple[Point, ...]
Bounds = tuple[float, float, float, float]
"""xmin, ymin, xmax, ymax."""

HALF_SPAN = 170
GROUND = "ground"
"""The kind of the land that a map's features lie on."""
SURROUNDINGS = "surroundings"
"""The kind of the land round a teacher's areas, which is no part of their file."""
LOOKS = {
    "sea": ("sea", "ocean", "gulf", "bay", "strait"),
    "water": ("river", "lake", "canal", "waterfall"),
    "high": ("range", "plateau", "mountain", "volcano"),
    "dry": ("desert",),
    "green": ("island", "peninsula", "plain", "basin", "forest", "cape"),
}
"""The kinds of feature that are drawn alike. Any other kind has the look "plain"."""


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
    # Neither is in the `repr`: see `Drawing.panels`.
    lines: tuple[tuple[Point, ...], ...] = field(default=(), repr=False)
    """A river's course. A shape with neither polygons nor lines is a point, drawn at its `dot`."""
    kind: str = field(default="", repr=False)
    """A feature's kind, such as "river". Features may overlap. Empty for places that tile the land."""

    @classmethod
    def from_plain(cls, plain: dict[str, Any]) -> "Shape":
        """The inverse of `to_plain`, after a trip through JSON."""
        return cls(
            code=plain["code"],
            polygons=tuple(
                tuple(tuple(map(tuple, ring)) for ring in polygon) for polygon in plain["polygons"]
            ),
            anchor=tuple(plain["anchor"]),
            extent=plain["extent"],
            dot=tuple(plain["dot"]) if plain["dot"] else None,
            lines=tuple(tuple(map(tuple, line)) for line in plain.get("lines", ())),
            kind=plain.get("kind", ""),
        )

    def to_plain(self) -> dict[str, Any]:
        """Its fields, less `lines` and `kind` where it has none."""
        return {name: value for name, value in vars(self).items() if value or name not in ("lines", "kind")}

    @property
    def is_feature(self) -> bool:
        return bool(self.code and self.kind)

    @property
    def look(self) -> str:
        """How a feature is drawn: a key of `LOOKS`, or "plain"."""
        return next((look for look, kinds in LOOKS.items() if self.kind in kinds), "plain")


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
        """The inverse of `to_plain`, after a trip through JSON."""
        shapes = tuple(map(Shape.from_plain, plain["shapes"]))
        panels = tuple(map(Panel.from_plain, plain.get("panels", ())))
        return cls(tuple(plain["bounds"]), shapes, tuple(map(tuple, plain["frames"])), panels)

    def to_plain(self) -> dict[str, Any]:
        # `asdict` would copy every point.
        shapes = [shape.to_plain() for shape in self.shapes]
        return vars(self) | {"shapes": shapes, "panels": [asdict(panel) for panel in self.panels]}

    def with_features(self, features: Iterable[Shape]) -> "Drawing":
        """These features in play, over this drawing's land."""
        land = (
            replace(shape, code=None, dot=None, kind=GROUND) if shape.code else shape for shape in self.shapes
        )
        return replace(self, shapes=(*land, *features))

    def without_surroundings(self) -> "Drawing":
        return replace(self, shapes=tuple(shape for shape in self.shapes if shape.kind != SURROUNDINGS))

    @property
    def has_features(self) -> bool:
        return any(shape.is_feature for shape in self.shapes)

    def stacked(self) -> list[tuple[int, Shape]]:
        """The shapes with their positions, bottom first: seas, land, areas from large to small, and lines."""

        def height(shape: Shape) -> tuple[int, float]:
            if not shape.is_feature:
                return 1, 0
            return (0 if shape.look == "sea" else 2) if shape.polygons else 3, -shape.extent

        return sorted(enumerate(self.shapes), key=lambda numbered: height(numbered[1]))
