import math
from functools import cache
from itertools import combinations

import pytest
import shapely

from geoplay.atlas.drawing import Drawing
from geoplay.atlas.maps import MAP_NAMES, Map, load_map
from geoplay.atlas.places import Place, all_countries, place
from geoplay.atlas.shipped import BUILT
from geoplay.importing.drafting import find_borders

every_map = pytest.mark.parametrize("name", MAP_NAMES)
BLANK = Drawing((-170, -170, 170, 170), ())


@cache
def shapes(name):
    return {shape.code: shape for shape in load_map(name).drawing.shapes}


@cache
def land(name):
    return {
        code: shapely.MultiPolygon([(rings[0], rings[1:]) for rings in shape.polygons])
        for code, shape in shapes(name).items()
    }


def test_an_unknown_map_is_refused_with_the_choices():
    with pytest.raises(ValueError, match=r"'mars'.*world, europe"):
        load_map("mars")


def test_every_country_is_on_the_world_map_and_on_its_continents():
    assert load_map("world").codes == tuple(all_countries())
    for country in all_countries().values():
        on = {name for name in MAP_NAMES if country.code in load_map(name).places} - {"world"}
        assert on == set(country.continents) != set()


def test_russia_is_in_play_in_asia_only_and_ocean_islands_have_a_continent():
    found = [place(code).continents for code in ("RUS", "MDV", "MUS", "SYC")]
    assert found == [("asia",), ("asia",), ("africa",), ("africa",)]


def test_a_border_with_a_place_off_the_map_is_left_out():
    assert load_map("europe").neighbours["NOR"] == ("FIN", "SWE")
    assert load_map("south-america").neighbours["SUR"] == ("BRA", "GUY")


def test_a_map_of_plain_parts_has_borders_both_ways_and_draws_only_when_asked():
    asked = []
    places = [Place("b", "Bee", "region", neighbours=("a", "gone")), Place("a", "Ay", "region")]
    own = Map("own", "Own", "region", places, lambda: asked.append(1) or BLANK)
    assert (own.codes, dict(own.neighbours), asked) == (("a", "b"), {"a": ("b",), "b": ("a",)}, [])
    assert own.drawing is own.drawing is BLANK
    assert asked == [1]


def test_two_places_cannot_share_a_code():
    with pytest.raises(ValueError, match="same code"):
        Map("own", "Own", "region", [Place("a", "Ay", "region"), Place("a", "Bee", "region")], BLANK)


@every_map
def test_places_are_neighbours_exactly_when_their_drawn_land_touches(name):
    chart = load_map(name)
    listed = {(one, other) for one in chart.codes for other in chart.neighbours[one] if one < other}
    assert all(land(name)[one].intersects(land(name)[other]) for one, other in listed)
    drawn = set(find_borders({code: land(name)[code] for code in chart.codes}))
    assert drawn == listed - {("BWA", "ZMB")}, "only that border is too short to have a length"


@every_map
def test_each_place_is_drawn_once_and_validly_with_its_anchor_inside_and_in_view(name):
    chart = load_map(name)
    assert sorted(shape.code for shape in chart.drawing.shapes if shape.code) == list(chart.codes)
    for code in chart.codes:
        anchor = shapely.Point(shapes(name)[code].anchor)
        assert land(name)[code].is_valid, code
        assert land(name)[code].contains(anchor), code
        assert shapely.box(*chart.drawing.bounds).contains(anchor), code


@every_map
def test_the_view_is_centred_and_spans_340(name):
    xmin, ymin, xmax, ymax = load_map(name).drawing.bounds
    assert (xmin, ymin, max(xmax, ymax)) == (-xmax, -ymax, 170)


@every_map
def test_the_order_of_shapes_tells_only_where_they_are(name):
    heights = [shape.anchor[1] for shape in load_map(name).drawing.shapes if shape.code]
    assert heights == sorted(heights, reverse=True)


@every_map
def test_every_tiny_place_has_a_dot_that_is_in_view_apart_and_hides_no_neighbour(name):
    chart = load_map(name)
    dots = {code: shapes(name)[code].dot for code in chart.codes if shapes(name)[code].dot}
    assert {code for code in chart.codes if shapes(name)[code].extent < 1.5} <= set(dots)
    assert all(math.dist(one, other) >= 4.2 for one, other in combinations(dots.values(), 2))
    for code, dot in dots.items():
        ring = shapely.Point(dot).buffer(2.1)
        assert shapely.box(*chart.drawing.bounds).contains(ring), code
        for other in set(chart.codes) - {code}:
            if ring.intersects(land(name)[other]):
                assert (ring & land(name)[other]).area < 0.35 * land(name)[other].area, (code, other)


@every_map
def test_no_cut_edge_shows_in_a_wide_or_a_tall_window(name):
    _, _, x, y = load_map(name).drawing.bounds
    wide, tall = max(x, 2.2 * y), max(y, x * 16 / 9)
    windows = shapely.box(-wide, -y, wide, y) | shapely.box(-x, -tall, x, tall)
    insets = shapely.union_all([shapely.box(*frame).buffer(0.1) for frame in load_map(name).drawing.frames])
    for rings in shapes(name)[None].polygons:
        for (x0, y0), (x1, y1) in zip(rings[0], rings[0][1:], strict=False):
            # The foot of Antarctica is the edge of the world itself.
            if (x0 == x1 or (y0 == y1 and name != "world")) and math.dist((x0, y0), (x1, y1)) > 12:
                edge = shapely.LineString([(x0, y0), (x1, y1)])
                assert not edge.intersects(windows) or insets.contains(edge)


@pytest.mark.parametrize(
    ("name", "code", "widest"),
    [
        ("world", "FJI", 10),
        ("world", "RUS", 130),
        ("world", "USA", 110),
        ("world", "KIR", 45),
        ("oceania", "FJI", 45),
    ],
)
def test_nothing_is_smeared_across_the_180th_meridian(name, code, widest):
    xmin, _, xmax, _ = land(name)[code].bounds
    assert xmax - xmin < widest


def test_the_world_is_equal_area():
    ratio = land("world")["RUS"].area / land("world")["DZA"].area
    assert ratio == pytest.approx(place("RUS").area_km2 / place("DZA").area_km2, rel=0.05)


def test_europe_is_not_zoomed_out_for_french_guiana():
    assert shapes("europe")["FRA"].extent > 45


def test_russia_is_drawn_as_neutral_land_on_the_europe_map():
    assert land("europe")[None].intersection(land("europe")["FIN"].buffer(0.05)).length > 50


def test_alaska_and_hawaii_are_in_frames_that_hold_no_other_state():
    frames = [shapely.box(*frame) for frame in load_map("usa").drawing.frames]
    held = [
        [code for code in load_map("usa").codes if frame.intersects(land("usa")[code])] for frame in frames
    ]
    assert held == [["AK"], ["HI"]]
    assert frames[0].contains(land("usa")["AK"])
    assert frames[0].disjoint(frames[1])


def test_the_great_lakes_are_not_michigan():
    assert land("usa")["MI"].area / land("usa")["IA"].area == pytest.approx(1.04, abs=0.05)


@every_map
def test_a_drawing_is_small_enough_to_send(name):
    assert (BUILT / "drawings" / f"{name}.json").stat().st_size < 300_000
