"""Latitude and longitude on a map: whose land it is, and where it is drawn."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
import shapely

import geoplay
from geoplay import MAP_NAMES, REGION_MAP_NAMES, Map, MapError, load_map
from geoplay.atlas.locating import within
from geoplay.atlas.placing import placed, point_of
from geoplay.atlas.tracing import circle, rectangle
from tests.importing.maps.layers import layer

SAMPLES = Path(__file__).parents[1] / "samples"
HONOLULU, ANCHORAGE, SUVA, APIA = (21.31, -157.86), (61.22, -149.9), (-18.14, 178.44), (-13.83, -171.77)
TOWNS = [
    ("africa", "Cairo", 30.04, 31.24, "EGY"),
    ("africa", "Dakar", 14.69, -17.44, "SEN"),
    ("africa", "Banjul", 13.45, -16.58, "GMB"),
    ("africa", "Kinshasa", -4.32, 15.31, "COD"),
    ("africa", "Brazzaville", -4.26, 15.24, "COG"),
    ("africa", "Victoria", -4.62, 55.45, "SYC"),
    ("africa", "Maseru", -29.32, 27.49, "LSO"),
    ("europe", "St Peter's Square", 41.9022, 12.4568, "VAT"),
    ("europe", "Rome", 41.9, 12.5, "ITA"),
    ("europe", "Monaco", 43.73, 7.42, "MCO"),
    ("europe", "Vaduz", 47.14, 9.52, "LIE"),
    ("europe", "Valletta", 35.9, 14.51, "MLT"),
    ("europe", "Reykjavík", 64.15, -21.94, "ISL"),
    ("asia", "Malé", 4.18, 73.51, "MDV"),
    ("asia", "Singapore", 1.29, 103.85, "SGP"),
    ("asia", "Provideniya", 64.42, -173.23, "RUS"),
    ("oceania", "Suva", *SUVA, "FJI"),
    ("oceania", "Apia", *APIA, "WSM"),
    ("oceania", "Funafuti", -8.52, 179.2, "TUV"),
    ("north-america", "Nassau", 25.06, -77.35, "BHS"),
    ("south-america", "Montevideo", -34.9, -56.19, "URY"),
    ("world", "Apia", *APIA, "WSM"),
    ("world", "Gambell", 63.78, -171.74, "USA"),
    ("world", "Provideniya", 64.42, -173.23, "RUS"),
    ("world", "Vatican City", 41.9029, 12.4534, "VAT"),
    ("usa", "Honolulu", *HONOLULU, "HI"),
    ("usa", "Anchorage", *ANCHORAGE, "AK"),
    ("usa", "Attu", 52.9, 172.9, "AK"),
    ("usa", "Seattle", 47.61, -122.33, "WA"),
    ("canada", "Ottawa", 45.41, -75.7, "CA-ON"),
    ("australia", "Canberra", -35.28, 149.13, "AU-ACT"),
    ("brazil", "Rio de Janeiro", -22.91, -43.17, "BR-RJ"),
    ("mexico", "Mérida", 20.97, -89.62, "MX-YUC"),
    ("germany", "Bremerhaven", 53.55, 8.58, "DE-HB"),
    ("spain", "Las Palmas", 28.12, -15.43, "ES-CN"),
    ("spain", "Ceuta", 35.89, -5.32, "ES-CE"),
    ("japan", "Naha", 26.21, 127.68, "JP-47"),
    ("japan", "Tokunoshima", 27.77, 128.95, "JP-46"),
]


def land_of(map, code):
    shape = next(shape for shape in map.drawing.shapes if shape.code == code)
    return shapely.MultiPolygon([(rings[0], rings[1:]) for rings in shape.polygons])


def filled(part):
    """What the even-odd rule fills."""
    area = shapely.Polygon()
    for ring in part.area.rings:
        area ^= shapely.make_valid(shapely.Polygon(ring), method="structure")
    return area


def polygon(*rings):
    return {"type": "Polygon", "coordinates": rings}


def line(*locations):
    return {"type": "LineString", "coordinates": [location[::-1] for location in locations]}


@pytest.mark.parametrize(("name", "town", "lat", "lon", "code"), TOWNS)
def test_a_town_is_in_its_place_and_is_drawn_there(name, town, lat, lon, code):
    whole = load_map(name)
    for map in (whole, Map.from_json(whole.only([code]).to_json())):
        assert map.place_at(lat, lon) == map.place_at(lat, lon + 360) == code
        point = point_of(map, (lat, lon))
        zoom = map.drawing.panels[0].scale / whole.drawing.panels[0].scale
        assert land_of(map, code).distance(shapely.Point(point)) < 0.8 * zoom
        assert map.locator.location(point) == pytest.approx((lat, lon))


@pytest.mark.slow
@pytest.mark.parametrize("name", MAP_NAMES + REGION_MAP_NAMES)
def test_the_middle_of_every_shape_is_in_that_place(name):
    map = load_map(name)
    for shape in map.drawing.shapes:
        if shape.code and shape.extent > 0.5:
            location = map.locator.location(shape.anchor)
            assert map.place_at(*location) == shape.code
            assert point_of(map, location) == pytest.approx(shape.anchor, abs=1e-3)


@pytest.mark.parametrize(
    ("name", "what", "lat", "lon"),
    [
        ("africa", "the Gulf of Guinea", 0, 0),
        ("africa", "Riyadh", 24.7, 46.7),
        ("europe", "the Strait of Dover", 51.0, 1.48),
        ("world", "the South Pole", -90, 0),
        ("world", "the Caspian Sea", 42, 50.5),
        ("usa", "Washington", 38.9, -77.03),
        ("usa", "Tijuana", 32.5, -117.0),
        ("germany", "Strasbourg", 48.58, 7.75),
        ("spain", "Lisbon", 38.72, -9.14),
    ],
)
def test_the_sea_and_land_out_of_play_are_no_place(name, what, lat, lon):
    assert load_map(name).place_at(lat, lon) is None


def test_a_narrowed_map_has_only_its_own_places():
    assert load_map("africa").only(["Kenya"]).place_at(30.04, 31.24) is None


@pytest.mark.parametrize(
    ("lat", "lon", "cause"),
    [
        (151.2, -33.9, "swapped"),
        (float("nan"), 0, "not on Earth"),
        (5e6, 4e5, "degrees"),
        ("N", 0, "two numbers"),
    ],
)
def test_a_point_that_is_not_on_earth_is_refused(lat, lon, cause):
    with pytest.raises(ValueError, match=cause):
        load_map("world").place_at(lat, lon)


@pytest.mark.parametrize(
    ("name", "location", "cause"),
    [
        ("africa", (59.9, 10.7), "Latitude 59.9, longitude 10.7 is off the map “Africa”"),
        ("europe", (2.35, 48.86), r"swapped\? Latitude comes first: \(48.86, 2.35\)"),
        ("usa", (26.0, -112.0), "An inset covers"),
        ("africa", (0, -162), "off the map"),
    ],
)
def test_a_point_off_the_map_is_told_why(name, location, cause):
    with pytest.raises(MapError, match=cause):
        point_of(load_map(name), location)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["usa", "world", "oceania", "europe"])
def test_a_places_outline_covers_its_shape_and_little_else(name):
    map = load_map(name)
    outlines = (geoplay.states() if name == "usa" else geoplay.countries()).geometry
    picture = shapely.box(*map.drawing.bounds)
    for shape in map.drawing.shapes:
        if shape.code and shape.extent > 6:
            area = filled(placed(map, outlines[shape.code].__geo_interface__)) & picture
            land = land_of(map, shape.code) & picture
            assert (area ^ land).area < 0.15 * land.area, shape.code


@pytest.mark.parametrize("name", ["oceania", "world"])
def test_a_line_takes_the_short_way_across_the_180th_meridian(name):
    map = load_map(name)
    (drawn,) = placed(map, line(SUVA, APIA)).lines
    assert (drawn[0], drawn[-1]) == (pytest.approx(point_of(map, SUVA)), pytest.approx(point_of(map, APIA)))
    assert shapely.LineString(drawn).length < 1.01 * shapely.LineString([drawn[0], drawn[-1]]).length


def test_a_line_leaves_the_world_at_one_edge_and_comes_in_at_the_other():
    world, tokyo = load_map("world"), (35.7, 139.7)
    leaving, coming = sorted(placed(world, line(tokyo, HONOLULU)).lines, reverse=True)
    assert leaving[0] == pytest.approx(point_of(world, tokyo))
    assert coming[-1] == pytest.approx(point_of(world, HONOLULU))
    assert min(x for x, _ in leaving) > 0 > max(x for x, _ in coming)


def test_the_equator_goes_all_the_way_round():
    world = load_map("world")
    length = shapely.MultiLineString(placed(world, line((0, -180), (0, 180))).lines).length
    main = world.drawing.panels[0]
    assert length == pytest.approx(main.forward(180, 0)[0] - main.forward(-180, 0)[0])


def test_a_line_into_an_inset_ends_there_and_is_not_drawn_across_the_gap():
    usa, denver = load_map("usa"), (39.74, -104.99)
    hawaii = usa.drawing.frames[1]
    parts = placed(usa, line(denver, HONOLULU)).lines
    (inside,) = [
        part for part in parts if shapely.box(*hawaii).buffer(-0.1).intersects(shapely.LineString(part))
    ]
    assert inside[-1] == pytest.approx(point_of(usa, HONOLULU))
    assert shapely.box(*hawaii).buffer(1e-6).covers(shapely.LineString(inside))
    assert any(part[0] == pytest.approx(point_of(usa, denver)) for part in parts)


def test_an_area_fills_an_inset_only_where_the_inset_shows_it():
    usa = load_map("usa")
    area = filled(placed(usa, polygon(rectangle(15, -159, 35, -95))))
    inside = {"Honolulu": HONOLULU, "Phoenix": (33.4, -112.1), "Austin": (30.3, -97.7)}
    outside = {
        "Kauai": (22.05, -159.5),
        "Anchorage": ANCHORAGE,
        "Attu": (52.9, 172.9),
        "Denver": (39.7, -105),
    }
    assert {
        name for name, at in (inside | outside).items() if area.contains(shapely.Point(point_of(usa, at)))
    } == set(inside)


@pytest.mark.parametrize("name", ["world", "europe", "asia", "oceania", "usa", "canada"])
@pytest.mark.parametrize(
    ("lat", "lon", "km"),
    [(50, 10, 900), (-18, 179, 1500), (85, 0, 4000), (-45, -170, 3000), (30, 100, 14_000)],
)
def test_a_circle_holds_just_what_is_within_its_radius(name, lat, lon, km):
    from pyproj import Geod

    map = load_map(name)
    area = filled(placed(map, polygon(*circle(lat, lon, km * 1000))))
    for shape in map.drawing.shapes:
        if shape.code:
            metres = Geod(ellps="WGS84").inv(lon, lat, *map.locator.location(shape.anchor)[::-1])[2]
            if abs(metres / 1000 - km) > 0.02 * km:
                assert area.contains(shapely.Point(shape.anchor)) == (metres / 1000 < km), shape.code


def far_flung():
    """A grid on the 180th meridian, an enclave too small to draw, and an island far off."""
    cells = [shapely.box(178 + x, -18 + y, 179 + x, -17 + y) for x in range(4) for y in range(3)]
    speck = shapely.Point(178.5, -17.5).buffer(0.002)
    shapes = [cells[0] - speck, *cells[1:], speck, shapely.box(150, 10, 150.5, 10.5)]
    return layer([f"Cell {letter}" for letter in "ABCDEFGHIJKL"] + ["Speck", "Isle"], shapes, "EPSG:4326")


def world_wide():
    shapes = [shapely.box(lon, lat, lon + 50, lat + 40) for lon in range(-180, 180, 60) for lat in (-60, 20)]
    return layer([f"Cell {letter}" for letter in "ABCDEFGHIJKL"], shapes, "EPSG:4326")


@pytest.mark.slow
@pytest.mark.parametrize("make", [layer, far_flung, world_wide])
def test_an_own_map_knows_where_it_lies_after_saving_and_narrowing(make):
    frame = make()
    made = Map.from_frame(frame)
    assert len(made.drawing.frames) == (make is far_flung)
    middles = dict(zip(frame["name"], frame.to_crs(4326).representative_point(), strict=True))
    for map in (made, Map.from_json(made.to_json()), made.only(made.codes)):
        for name, middle in middles.items():
            code = map.place_at(middle.y, middle.x)
            assert map.places[code].name == name
            assert within(point := point_of(map, (middle.y, middle.x)), map.drawing.bounds)
            assert land_of(map, code).distance(shapely.Point(point)) < 0.05
        assert map.place_at(0, 0) is None


def test_a_saved_map_that_says_where_it_lies_still_opens():
    text = (SAMPLES / "own-map-1-located.json").read_text()
    map = Map.from_json(text)
    assert map.places[map.place_at(10.2, 150.2)].name == "Isle"
    assert map.places[map.place_at(-15.5, -178.5)].name == "Cell L"
    assert map.to_json() == text


@pytest.mark.parametrize(
    "damage", [{"scale": 0}, {"x": "far"}, {"projection": {"name": "merc", "lon": 0, "lat": 0}}]
)
def test_a_damaged_panel_is_a_damaged_map(damage):
    plain = json.loads((SAMPLES / "own-map-1-located.json").read_text())
    plain["drawing"]["panels"][0] |= damage
    with pytest.raises(MapError, match="damaged"):
        Map.from_json(json.dumps(plain))


def test_a_map_that_cannot_say_where_it_lies_says_so():
    for map in (Map.from_json((SAMPLES / "own-map-1.json").read_text()), Map.from_frame(layer(crs=None))):
        with pytest.raises(MapError, match=r"does not say where on Earth it lies.*Make it again"):
            map.place_at(51, 0)


def test_finding_a_place_needs_no_geometry_library():
    code = (
        "import sys, geoplay; assert geoplay.load_map('africa').place_at(30.04, 31.24) == 'EGY';"
        "assert not {'numpy', 'shapely', 'pyproj', 'geopandas'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
