import json
import re

import pytest

from geoplay import GeoGrab, Map, MapError, load_map
from geoplay.pictures.paper_map import PaperMap
from geoplay.pictures.svg import map_svg
from geoplay.widgets.map_pane import MOST_UNDER_A_FINGER, features, tapped_place
from geoplay.widgets.stage import Action
from tests.feature_map import feature_map


def tap(map, *codes):
    numbers = {shape.code: n for n, shape in enumerate(map.drawing.shapes)}
    return Action("tap", " ".join(str(numbers[code]) for code in codes))


def test_every_feature_is_on_the_page_and_in_a_picture_and_none_is_named():
    map = feature_map()
    sent = list(features(map.drawing))
    spots = {each["properties"]["n"] for each in sent if "at" in each["properties"]}
    assert {map.drawing.shapes[n].code for n in spots} == set(map.codes)
    assert not re.search("|".join(map.codes), json.dumps(sent) + map_svg(map), re.IGNORECASE)
    assert all('"hotpink"' in map_svg(map, {code: "hotpink"}) for code in map.codes)


def test_a_tap_on_several_is_on_the_wanted_one_or_else_the_first():
    map = feature_map()
    both = tap(map, "NILE", "SAHARA")
    assert [tapped_place(map, both, wanted) for wanted in ("SAHARA", "CONGO", None)] == [
        "SAHARA",
        "NILE",
        "NILE",
    ]


def test_a_tap_on_more_than_a_finger_covers_is_no_tap():
    map, europe = feature_map(), load_map("europe")
    assert tapped_place(map, tap(map, *map.codes[: MOST_UNDER_A_FINGER + 1]), map.codes[0]) is None
    assert tapped_place(europe, tap(europe, "FRA", "POL"), "POL") is None
    assert all(tapped_place(map, Action("tap", junk)) is None for junk in ("", "0", "-1", "x y", "9999"))


@pytest.mark.parametrize(
    ("location", "code"),
    [
        ((23, 7), "AHAGGAR"),
        ((20, -5), "SAHARA"),
        ((24, 33.1), "NILE"),
        ((0.4, 33), "VICTORIA"),
        ((35.95, -5.6), "GIBRALTAR"),
        ((2, 0), "GUINEA"),
        ((10, 10), None),
    ],
)
def test_the_place_at_a_point_is_the_smallest_feature_there(location, code):
    assert feature_map().place_at(*location) == code


def test_an_area_is_pointed_at_where_no_smaller_feature_lies():
    map = feature_map()
    assert all(map.locator.code_at(s.anchor) == s.code for s in map.drawing.shapes if s.code and s.polygons)


def test_narrowing_keeps_the_land_and_drops_the_other_features():
    few = feature_map().only(["NILE", "TANA"])
    assert sorted(shape.code for shape in few.drawing.shapes if shape.is_feature) == ["NILE", "TANA"]
    assert (few.place_at(24, 33), few.place_at(20, 20)) == ("NILE", None)
    xmin, ymin, xmax, ymax = few.drawing.bounds
    points = [point for shape in few.drawing.shapes for line in shape.lines for point in line]
    assert points
    assert all(xmin < x < xmax and ymin < y < ymax for x, y in points)


def test_a_saved_map_keeps_its_features_and_a_damaged_line_is_refused():
    text = feature_map().to_json()
    assert Map.from_json(text).drawing == feature_map().drawing
    with pytest.raises(MapError, match="damaged"):
        Map.from_json(text.replace('"lines":[[', '"lines":[[["a","b"],', 1))


def test_paper_numbers_every_feature():
    map = feature_map()
    paper = PaperMap(map.drawing, map.codes, 180)
    assert sorted(label.number for label in paper.labels) == list(range(1, len(map.codes) + 1))
    assert {"ground", "course look-water", "feature look-dry", "spot"} <= {look for look, _ in paper.layers}


def test_geograb_refuses_a_map_without_borders():
    with pytest.raises(MapError, match="needs places that share borders, and “Wild Africa” has none"):
        GeoGrab(feature_map())
