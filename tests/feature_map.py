"""A small map of Africa with each sort of feature, some of them on top of each other."""

from functools import cache

from shapely import LineString, Point, Polygon, box

from geoplay import Map, load_map
from geoplay.atlas.places import Place
from geoplay.importing.drafting import overlay

FEATURES = {
    "Nile": ("river", LineString([(33, 0.4), (31, 9), (32.5, 15.6), (30.5, 19), (33, 24), (31.2, 30)])),
    "Congo": ("river", LineString([(27, -10), (25, 0.5), (21, 2), (16, -3), (12.4, -6)])),
    "Zambezi": ("river", LineString([(23, -12), (25, -17.8), (31, -15.6), (36, -18.6)])),
    "Sahara": ("desert", box(-20, 16, 34, 30)),
    "Kalahari": ("desert", Point(22, -23).buffer(4)),
    "Ahaggar": ("range", Point(7, 23).buffer(3)),
    "Atlas": ("range", Polygon([(-9, 30), (-4, 34), (9, 36.5), (8, 34.5), (-3, 31.5)])),
    "Victoria": ("lake", Point(33, -1).buffer(1.5)),
    "Tana": ("lake", Point(37.3, 12).buffer(0.3)),
    "Madagascar": ("island", box(42, -26, 51, -11.9)),
    "Guinea": ("sea", box(-7, -1, 10, 6.5)),
    "Gibraltar": ("strait", Point(-5.6, 35.95)),
    "Kinshasa": ("capital", Point(15.31, -4.32)),
    "Brazzaville": ("capital", Point(15.28, -4.27)),
}


@cache
def feature_map() -> Map:
    """A feature's code is its name in capitals."""
    base = load_map("africa").drawing
    kinds = {name.upper(): kind for name, (kind, _) in FEATURES.items()}
    shapes = overlay(base, {name.upper(): shape for name, (_, shape) in FEATURES.items()}, kinds)
    places = [Place(name.upper(), name, kind) for name, (kind, _) in FEATURES.items()]
    return Map("own-features", "Wild Africa", "feature", places, base.with_features(shapes))
