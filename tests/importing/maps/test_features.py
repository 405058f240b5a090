import json

import pytest
import shapely
from shapely import LineString, Point, box

from geoplay import GeoGrab, Map, MapError
from geoplay.atlas.drawing import GROUND, SURROUNDINGS
from geoplay.atlas.land import Land
from geoplay.atlas.names import Found, read
from geoplay.engine.mode import Subject
from geoplay.importing.maps import making
from geoplay.importing.maps.saving import to_json
from geoplay.school.library import Library
from geoplay.school.link_subjects import carried, subject_of
from geoplay.store import Store
from tests.importing.maps.layers import NAMES, areas, layer, names, noted, opened, squares

WALES = {
    "River Wye": LineString([(-3.75, 52.47), (-3.1, 52.08), (-2.7, 52.05), (-2.66, 51.62)]),
    "Cardiff": Point(-3.18, 51.48),
    "Cambrian Mountains": box(-3.9, 52.1, -3.5, 52.6),
}
SEA, ENGLAND = (52.4, -4.4), (52.4, -2.4)


def frame_of(shapes, crs="EPSG:4326"):
    return layer(list(shapes), list(shapes.values()), crs)


def name_at(map, lat, lon):
    code = map.place_at(lat, lon)
    return code and map.places[code].name


def is_land(map, kind, lat, lon):
    land = Land.of(shape for shape in map.drawing.shapes if shape.kind == kind)
    return land.at(*map.locator.spot(lat, lon).point, 0) is not None


def assert_is_wales(map):
    assert names(map) == sorted(WALES)
    spots = [(52.08, -3.1), (51.48, -3.18), (52.2, -3.8)]
    assert [name_at(map, *spot) for spot in spots] == list(WALES)


def test_points_lines_and_areas_make_a_map_over_the_land():
    map = Map.from_frame(frame_of(WALES))
    assert_is_wales(map)
    assert (is_land(map, GROUND, *ENGLAND), is_land(map, GROUND, *SEA)) == (True, False)
    assert {shape.kind for shape in map.drawing.shapes if shape.code} == {"river", "point", "range"}
    assert areas(map)["Cambrian Mountains"] == pytest.approx(1516, rel=0.01)
    assert Map.from_json(map.to_json()).drawing == map.drawing
    with pytest.raises(MapError, match="needs places that share borders"):
        GeoGrab(map)


@pytest.mark.parametrize(
    ("text", "name"),
    [("cardif", "Cardiff"), ("the Wye", "River Wye"), ("Wye River", "River Wye"), ("river wye", "River Wye")],
)
def test_a_feature_is_known_by_its_everyday_name(text, name):
    reading = read(text, Map.from_frame(frame_of(WALES)))
    assert isinstance(reading, Found)
    assert reading.place.name == name


@pytest.mark.slow
@pytest.mark.parametrize("suffix", ["geojson", "gpkg", "kml"])
def test_a_file_may_mix_them(tmp_path, suffix):
    frame_of(WALES).to_file(file := tmp_path / f"wales.{suffix}", driver=suffix)
    assert_is_wales(opened(file))


def test_a_shapefile_of_points_and_a_topology_of_lines_and_points_are_read(tmp_path):
    frame_of({"Cardiff": WALES["Cardiff"], "Bath": Point(-2.36, 51.38)}).to_file(tmp_path / "towns.shp")
    members = [
        {"type": "LineString", "arcs": [0], "properties": {"name": "Wye"}},
        {"type": "Point", "coordinates": [82, 48], "properties": {"name": "Cardiff"}},
    ]
    topology = {
        "type": "Topology",
        "transform": {"scale": [0.01, 0.01], "translate": [-4, 51]},
        "arcs": [[[25, 147], [65, -39]]],
        "objects": {"wales": {"type": "GeometryCollection", "geometries": members}},
    }
    (tmp_path / "wales.json").write_text(json.dumps(topology))
    assert name_at(opened(tmp_path / "towns.shp"), 51.48, -3.18) == "Cardiff"
    map = opened(tmp_path / "wales.json")
    assert (name_at(map, 51.48, -3.18), name_at(map, 52.08, -3.1)) == ("Cardiff", "Wye")


def test_areas_that_overlap_are_features_and_each_is_whole():
    moors = {
        "Great": box(0, 46, 2, 47),
        "West": box(0, 46, 1, 47),
        "East": box(1, 46, 2, 47),
        "Far": box(3, 45, 4, 46),
    }
    map = Map.from_frame(frame_of(moors))
    assert not map.has_borders
    assert areas(map)["Great"] == pytest.approx(2 * areas(map)["West"], rel=0.001)


def test_districts_keep_their_borders_under_towns_and_a_few_pins():
    towns = [square.centroid.buffer(900) for square in squares()]
    listed = [*NAMES, *(f"{name} Town" for name in NAMES), "School"]
    map = Map.from_frame(layer(listed, [*squares(), *towns, squares()[0].centroid]))
    assert map.has_borders
    assert len(GeoGrab(map).deal.worth) == 8


def test_districts_lie_in_the_land_around_which_changes_neither_name_nor_id(monkeypatch):
    halves = frame_of({"North": box(-4, 52, -3, 53), "South": box(-4, 51.7, -3, 52)})
    map = Map.from_frame(halves)
    assert (is_land(map, SURROUNDINGS, *ENGLAND), is_land(map, SURROUNDINGS, *SEA)) == (True, False)
    assert name_at(map, *ENGLAND) is None
    monkeypatch.setattr(making, "on_land", lambda drawing: drawing)
    assert to_json(Map.from_frame(halves), located=False) == to_json(map, located=False)


def test_the_stretches_of_a_river_are_one_place_and_two_towns_of_one_name_are_two():
    shapes = [LineString([(1, 47), (2, 47)]), LineString([(2.1, 47), (3, 48)]), Point(1, 48), Point(3, 46)]
    map = Map.from_frame(layer(["Loire", "Loire", "Neuville", "Neuville"], shapes, "EPSG:4326"))
    assert names(map) == ["Loire", "Neuville (north-west)", "Neuville (south-east)"]


def test_a_line_takes_the_short_way_across_the_180th_meridian():
    route = {"Ferry": LineString([(178.4, -18), (-179, -18)]), "Labasa": Point(179.4, -16.4)}
    map = Map.from_frame(frame_of(route))
    assert (name_at(map, -18, 180), name_at(map, -18, 178)) == ("Ferry", None)


def test_points_with_no_place_on_earth_or_all_on_one_spot_still_play():
    plan = Map.from_frame(frame_of({"Gate": Point(1000, 2000), "Pond": Point(1400, 2100)}, crs=None))
    assert noted(plan, "taken as metres")
    for map in (plan, Map.from_frame(frame_of({"Gate": Point(2, 47), "Pond": Point(2, 47)}))):
        one, other = (shape.dot for shape in map.drawing.shapes if shape.code)
        assert shapely.distance(Point(one), Point(other)) > 1.9


def test_a_link_carries_a_map_of_features():
    map, library = Map.from_frame(frame_of(WALES)), Library(Store("sqlite://"))
    values = json.loads(json.dumps(carried(Subject.MAP, library.add_map(map), library)))
    assert_is_wales(subject_of(Subject.MAP, values, Library(Store("sqlite://"))))


@pytest.mark.slow
def test_land_that_is_no_country_is_drawn_too():
    map = Map.from_frame(frame_of({"Nuuk": Point(-51.7, 64.2), "Vostok": Point(106.8, -78.5)}))
    assert all(is_land(map, GROUND, *spot) for spot in [(72, -40), (-78.5, 106.8), (-80, -100), (24, -13.5)])
    assert not is_land(map, GROUND, 30, -40)
