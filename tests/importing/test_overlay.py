import json

import pytest
import shapely
from shapely import LineString, MultiPolygon, Point, box

from geoplay import load_map
from geoplay.atlas.drawing import Shape
from geoplay.importing.drafting import overlay

FEATURES = {
    "nile": LineString([(33, 0.4), (32.5, 15.6), (31.2, 30)]),
    "sahara": box(-20, 16, 33, 30),
    "red": box(36, 18, 40, 24),
    "cairo": Point(31.24, 30.04),
}
KINDS = {"nile": "river", "sahara": "desert", "red": "sea", "cairo": "capital"}


def drawn(name, features, kinds):
    return {shape.code: shape for shape in overlay(load_map(name).drawing, features, kinds)}


def test_a_river_is_a_line_a_desert_an_area_and_a_capital_a_dot():
    shapes = drawn("africa", FEATURES, KINDS)
    has = {code: (bool(s.polygons), bool(s.lines), bool(s.dot)) for code, s in shapes.items()}
    assert has["nile"] == (False, True, False)
    assert has["sahara"] == (True, False, False)
    assert has["cairo"] == (False, False, True)
    assert load_map("africa").locator.location(shapes["cairo"].dot) == pytest.approx((30.04, 31.24), abs=0.01)
    assert LineString(shapes["nile"].lines[0]).distance(Point(shapes["nile"].anchor)) < 0.02


def test_a_desert_ends_at_the_coast():
    [[outer, *_], *_] = sorted(drawn("africa", FEATURES, KINDS)["sahara"].polygons, key=lambda p: -len(p[0]))
    assert min(load_map("africa").locator.location(point)[1] for point in outer) > -17.5


def test_seas_lie_under_the_land_and_lines_over_areas():
    drawing = load_map("africa").drawing.with_features(drawn("africa", FEATURES, KINDS).values())
    order = [shape.code for _, shape in drawing.stacked()]
    assert (order[0], set(order[1:-3]), order[-3:]) == ("red", {None}, ["sahara", "nile", "cairo"])


def test_a_shape_comes_back_from_json():
    for shape in drawn("africa", FEATURES, KINDS).values():
        assert Shape.from_plain(json.loads(json.dumps(shape.to_plain()))) == shape


def test_points_on_one_spot_get_dots_apart():
    rome = {"a": Point(12.48, 41.9), "b": Point(12.45, 41.9)}
    shapes = drawn("europe", rome, dict.fromkeys(rome, "capital"))
    assert Point(shapes["a"].dot).distance(Point(shapes["b"].dot)) >= 1.99


def test_a_point_in_an_inset_is_drawn_there():
    [shape] = drawn("usa", {"a": Point(-157.86, 21.31)}, {"a": "capital"}).values()
    assert any(shapely.box(*frame).contains(Point(shape.dot)) for frame in load_map("usa").drawing.frames)


def test_a_sea_that_was_cut_at_the_180th_meridian_is_whole():
    halves = MultiPolygon([box(170, -30, 180, -20), box(-180, -30, -170, -20)])
    assert len(drawn("oceania", {"a": halves}, {"a": "sea"})["a"].polygons) == 1


def test_a_feature_that_is_out_of_view_is_named():
    with pytest.raises(ValueError, match="not in view: lima"):
        drawn("africa", {"lima": Point(-77, -12)}, {"lima": "capital"})
