"""The two equal-area projections that maps are drawn in, both ways. Tests hold them against PROJ's."""

from dataclasses import dataclass, replace
from functools import cached_property
from math import asin, atan2, atanh, cos, degrees, hypot, radians, sin, sqrt
from typing import Any, Literal

Point = tuple[float, float]

EARTH_RADIUS_M = 6_371_007
_WGS84_RADIUS_M = 6_378_137
_WGS84_ECCENTRICITY = 0.0818191908426215
# Šavrič, Patterson and Jenny, "The Equal Earth map projection" (2018).
_A1, _A2, _A3, _A4 = 1.340264, -0.081106, 0.000893, 0.003796
_M = sqrt(3) / 2
_NEWTON_STEPS = 6


@dataclass(frozen=True)
class Projection:
    """Lambert's azimuthal ("laea") or Equal Earth ("eqearth"), from longitude and latitude to metres.

    Equal Earth runs on past the edge of the world, so that islands there can stay with their country.
    """

    name: Literal["laea", "eqearth"]
    lon: float
    lat: float
    spherical: bool = False
    """Whether the Earth is taken as a sphere, and not as WGS 84's ellipsoid."""

    @property
    def proj(self) -> str:
        """The same projection, for pyproj."""
        earth = f"+R={EARTH_RADIUS_M}" if self.spherical else "+ellps=WGS84"
        return f"+proj={self.name} +lat_0={self.lat} +lon_0={self.lon} {earth} +over"

    def forward(self, lon: float, lat: float) -> Point:
        east, height = radians(lon - self.lon), self._height(lat)
        if self.name == "eqearth":
            angle = asin(_M * height)
            return self._radius * east * cos(angle) / (_M * _slope(angle)), self._radius * _rise(angle)
        sine, cosine, stretch = self._centre
        width = sqrt(1 - height**2)
        nearness = 1 + sine * height + cosine * width * cos(east)
        if nearness < 1e-12:  # The point opposite the centre is the whole rim.
            return 2 * self._radius * stretch, 0
        size = self._radius * sqrt(2 / nearness)
        x, y = width * sin(east), cosine * height - sine * width * cos(east)
        return size * x * stretch, size * y / stretch

    def inverse(self, x: float, y: float) -> Point | None:
        """The longitude and latitude, or None beyond the rim of the world."""
        x, y = x / self._radius, y / self._radius
        if self.name == "eqearth":
            if abs(y) > _rise(asin(_M)):
                return None
            angle = y
            for _ in range(_NEWTON_STEPS):
                angle -= (_rise(angle) - y) / _slope(angle)
            east, height = _M * x * _slope(angle) / cos(angle), sin(angle) / _M
        else:
            sine, cosine, stretch = self._centre
            x, y = x / stretch, y * stretch
            if (half_chord := hypot(x, y) / 2) > 1:
                return None
            across, along = sqrt(1 - half_chord**2), 1 - 2 * half_chord**2
            east = atan2(x * across, cosine * along - sine * y * across)
            height = sine * along + cosine * y * across
        return self.lon + degrees(east), self._latitude(max(-1, min(1, height)))

    @cached_property
    def _radius(self) -> float:
        """That of the sphere with the Earth's area."""
        return EARTH_RADIUS_M if self.spherical else _WGS84_RADIUS_M * sqrt(_POLAR_ZONE / 2)

    @cached_property
    def _centre(self) -> tuple[float, float, float]:
        """The sine and cosine of the centre's latitude on that sphere, and what keeps shapes true there."""
        sine, lat = self._height(self.lat), radians(self.lat)
        cosine = sqrt(1 - sine**2)
        if self.spherical or cosine < 1e-6:
            return sine, cosine, 1
        parallel = _WGS84_RADIUS_M * cos(lat) / sqrt(1 - (_WGS84_ECCENTRICITY * sin(lat)) ** 2)
        return sine, cosine, parallel / (self._radius * cosine)

    def _height(self, lat: float) -> float:
        """The sine of a latitude, on the sphere with the Earth's area."""
        sine = sin(radians(lat))
        return sine if self.spherical else max(-1, min(1, _zone(sine) / _POLAR_ZONE))

    def _latitude(self, height: float) -> float:
        sine = height
        for _ in range(0 if self.spherical else _NEWTON_STEPS):
            sine += height - _zone(sine) / _POLAR_ZONE
        return degrees(asin(max(-1, min(1, sine))))


@dataclass(frozen=True)
class Panel:
    """How the globe lies on a drawing's main part, or in one inset: projected, scaled, then shifted."""

    projection: Projection
    scale: float = 1
    x: float = 0
    y: float = 0

    @classmethod
    def from_plain(cls, plain: dict[str, Any]) -> "Panel":
        return cls(Projection(**plain["projection"]), plain["scale"], plain["x"], plain["y"])

    def moved(self, scale: float, x: float, y: float) -> "Panel":
        """This panel after its drawing is scaled, then shifted."""
        figures = (self.scale * scale, self.x * scale + x, self.y * scale + y)
        # The last digits differ between computers, and would be saved.
        scale, x, y = (float(f"{figure:.11g}") for figure in figures)
        return replace(self, scale=scale, x=x, y=y)

    def forward(self, lon: float, lat: float) -> Point:
        x, y = self.projection.forward(lon, lat)
        return x * self.scale + self.x, y * self.scale + self.y

    def inverse(self, x: float, y: float) -> Point | None:
        return self.projection.inverse((x - self.x) / self.scale, (y - self.y) / self.scale)


def _zone(sine: float) -> float:
    """In proportion to the ellipsoid's area between the equator and a latitude (Snyder's q)."""
    e = _WGS84_ECCENTRICITY
    return (1 - e**2) * (sine / (1 - (e * sine) ** 2) + atanh(e * sine) / e)


_POLAR_ZONE = _zone(1)


def _rise(angle: float) -> float:
    return angle * (_A1 + _A2 * angle**2 + angle**6 * (_A3 + _A4 * angle**2))


def _slope(angle: float) -> float:
    return _A1 + 3 * _A2 * angle**2 + angle**6 * (7 * _A3 + 9 * _A4 * angle**2)
