import math

import pytest
import shapely
from geopandas import GeoDataFrame
from shapely import box

from geoplay.importing.drafting import draft, find_borders


def layer(*rows, crs=None):
    return GeoDataFrame(list(rows), columns=["code", "geometry"], crs=crs)


def drawn(drawing):
    return {
        shape.code: shapely.MultiPolygon([(rings[0], rings[1:]) for rings in shape.polygons])
        for shape in drawing.shapes
    }


def test_a_corner_is_no_border():
    land = {"a": box(0, 0, 1, 1), "b": box(1, 0, 2, 1), "c": box(1, 1, 2, 2)}
    assert find_borders(land) == find_borders(land, gap=0.01) == [("a", "b"), ("b", "c")]


def test_a_sliver_parts_places_unless_it_is_forgiven():
    land = {"a": box(0, 0, 1, 1), "b": box(1.001, 0, 2, 1)}
    assert (find_borders(land), find_borders(land, gap=0.01)) == ([], [("a", "b")])


def test_rows_of_one_place_are_joined_and_neutral_land_is_not_framed():
    drawing = draft(layer(("a", box(0, 0, 5, 5)), ("a", box(5, 0, 10, 5)), (None, box(10, 0, 900, 5))))
    assert [(shape.code, len(shape.polygons)) for shape in drawing.shapes] == [(None, 1), ("a", 1)]
    assert drawing.shapes[1].anchor == (0, 0)
    assert drawn(drawing)[None].bounds[2] > drawing.bounds[2] == 170


def test_an_overlap_goes_to_the_smaller_place():
    land = drawn(draft(layer(("big", box(0, 0, 10, 10)), ("small", box(4, 4, 6, 6)))))
    assert land["small"].area / land["big"].area == pytest.approx(4 / 96, rel=0.01)
    assert land["big"].touches(land["small"])


def test_a_twisted_outline_is_mended():
    bow_tie = shapely.Polygon([(0, 0), (2, 2), (2, 0), (0, 2)])
    assert len(draft(layer(("a", bow_tie))).shapes[0].polygons) == 2


def test_places_too_small_to_draw_get_land_and_dots_that_keep_apart():
    specks = [(f"speck {n}", box(500 + n, 500, 500.001 + n, 500.001)) for n in range(5)]
    drawing = draft(layer(("big", box(0, 0, 1000, 1000)), *specks))
    dots = [shape.dot for shape in drawing.shapes if shape.code != "big"]
    assert all(land.area > 0 for land in drawn(drawing).values())
    assert min(math.dist(dot, other) for n, dot in enumerate(dots) for other in dots[:n]) >= 4.2


def test_a_home_chooses_the_piece_to_point_at():
    islands = layer(("a", box(0, 0, 6, 6)), ("a", box(9, 0, 10, 1)))
    assert draft(islands).shapes[0].anchor[0] < 0 < draft(islands, homes={"a": (9, 1)}).shapes[0].anchor[0]


@pytest.mark.parametrize(
    ("land", "message"),
    [
        (layer(("a", box(0, 0, 1, 1)), crs=4326), "Project the polygons first"),
        (layer(("", box(0, 0, 1, 1))), "no place to draw"),
        (layer(("a", box(0, 0, 1, 1)), ("b", shapely.Point(0, 0)), ("c", None)), "no polygon: b, c"),
    ],
)
def test_what_cannot_be_drawn_is_refused_with_the_cause(land, message):
    with pytest.raises(ValueError, match=message):
        draft(land)
