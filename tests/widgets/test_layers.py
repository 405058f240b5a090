import json
import subprocess
import sys
from pathlib import Path

import geopandas
import ipyleaflet as leaflet
import ipywidgets
import pytest
import shapely
from ipywidgets.widgets.widget import _instances

import geoplay
from geoplay import Map, MapError, load_map
from geoplay.atlas.placing import point_of
from geoplay.widgets import MapView
from geoplay.widgets.internals import tell
from tests.app.kernel_page import KernelPage

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

AFRICA = load_map("africa")
CAIRO, NAIROBI, LAGOS, OSLO = (30.04, 31.24), (-1.29, 36.82), (6.52, 3.38), (59.9, 10.7)
TRIANGLE = [CAIRO, NAIROBI, LAGOS]


@pytest.fixture
def view():
    view = MapView(AFRICA)
    yield view
    view.close()


def twins(view):
    return view._pane._leaflet.layers[1:]


def drawn_at(location, map=AFRICA):
    return pytest.approx(list(point_of(map, location))[::-1], abs=1e-3)


def shapes(view):
    return [
        shapely.geometry.shape(feature["geometry"])
        for twin in twins(view)
        for feature in twin.data["features"]
    ]


def spot(location):
    return shapely.Point(point_of(AFRICA, location))


def test_a_marker_is_drawn_by_a_twin_that_follows_it(view):
    marker = leaflet.Marker(location=CAIRO, title="Cairo", popup=ipywidgets.HTML("Hello"))
    before = marker.get_state()
    assert view.add(marker) is view
    (twin,) = twins(view)
    assert (twin.location, twin.title, twin.popup) == (drawn_at(CAIRO), "Cairo", marker.popup)
    assert marker.get_state() == before
    marker.location, marker.opacity = NAIROBI, 0.5
    assert (twin.location, twin.opacity, marker.location) == (drawn_at(NAIROBI), 0.5, list(NAIROBI))


def test_dragging_and_clicking_report_latitude_and_longitude():
    usa, honolulu, heard = load_map("usa"), (21.31, -157.86), []
    marker = leaflet.Marker(location=(39.7, -105))
    marker.on_click(lambda **event: heard.append(event["coordinates"]))
    marker.on_move(lambda **event: heard.append(event["location"]))
    (twin,) = twins(MapView(usa).add(marker))
    dropped = list(point_of(usa, honolulu))[::-1]
    tell(twin, {"event": "move", "location": dropped})
    twin.set_state({"location": dropped})
    tell(twin, {"event": "interaction", "type": "click", "coordinates": dropped})
    assert [marker.location, *heard] == [pytest.approx(honolulu)] * 3
    twin.location = [900, 900]
    assert (twin.location, marker.location) == (drawn_at(honolulu, usa), pytest.approx(honolulu))


def test_a_marker_off_the_map_is_refused_and_one_that_moves_off_is_hidden(view):
    with pytest.raises(MapError, match="off the map “Africa”"):
        view.add(leaflet.Marker(location=OSLO))
    assert view.layers == ()
    view.add(marker := leaflet.Marker(location=CAIRO))
    with pytest.warns(UserWarning, match="off the map"):
        marker.location = OSLO
    assert twins(view) == ()
    marker.location = LAGOS
    assert twins(view)[0].location == drawn_at(LAGOS)


def test_a_marker_on_a_place_that_runs_out_of_the_picture_is_drawn_with_a_warning():
    with pytest.warns(UserWarning, match="beyond the edge of the picture"):
        assert twins(MapView("europe").add(leaflet.Marker(location=(37.74, -25.67))))


def test_an_icon_is_never_fetched_from_another_host(view):
    icon = leaflet.Icon(icon_url="data:image/gif;base64,R0lGODlhAQABAAAAACw=")
    view.add(leaflet.Marker(location=CAIRO, icon=icon))
    with pytest.warns(UserWarning, match="another host"):
        view.add(
            leaflet.Marker(location=CAIRO, icon=leaflet.Icon(icon_url="https://example.invalid/pin.png"))
        )
    assert [twin.icon for twin in twins(view)] == [icon, None]


RING = [location[::-1] for location in [*TRIANGLE, CAIRO]]
FRAME = geopandas.GeoDataFrame({"name": ["Secret"]}, geometry=[shapely.Polygon(RING)], crs=4326)


@pytest.mark.parametrize(
    "make",
    [
        lambda: leaflet.Polygon(locations=TRIANGLE),
        lambda: leaflet.Polygon(locations=[TRIANGLE]),
        lambda: leaflet.Polygon(locations=[[TRIANGLE]]),
        lambda: leaflet.GeoJSON(data={"type": "Polygon", "coordinates": [[(*at, 5) for at in RING]]}),
        lambda: leaflet.GeoJSON(data=FRAME.__geo_interface__),
        lambda: leaflet.GeoData(geo_dataframe=FRAME.segmentize(0.5).to_frame().to_crs(3857)),
        lambda: leaflet.LayerGroup(layers=[leaflet.LayerGroup(layers=[leaflet.Polygon(locations=TRIANGLE)])]),
        lambda: FRAME,
        lambda: FRAME.set_crs(None, allow_override=True),
        lambda: FRAME.segmentize(0.5).to_crs("ESRI:102022"),
    ],
)
def test_an_area_lands_in_the_same_place_however_it_is_given(view, make):
    (area,) = shapes(view.add(make()))
    assert max(area.boundary.distance(spot(corner)) for corner in TRIANGLE) < 0.01
    assert area.contains(spot((10, 25)))
    assert "Secret" not in json.dumps(twins(view)[0].get_state())


def test_a_line_keeps_its_style_and_follows_its_changes(view):
    view.add(route := leaflet.Polyline(color="red", dash_array="4"))
    route.locations = [CAIRO, NAIROBI]
    route.weight = 2
    (feature,) = twins(view)[0].data["features"]
    assert feature["properties"]["style"].items() >= {"color": "red", "dashArray": "4", "weight": 2}.items()
    assert shapes(view)[0].boundary.distance(spot(NAIROBI)) < 0.01


def test_a_circles_radius_is_in_metres_and_a_circle_markers_in_pixels(view):
    (disc,) = shapes(view.add(leaflet.Circle(location=(0, 20), radius=1_112_000)))
    assert max(disc.boundary.distance(spot(at)) for at in [(10, 20), (0, 30), (-10, 20)]) < 0.1
    (dot,) = twins(view.clear().add(leaflet.CircleMarker(location=CAIRO, radius=7)))
    assert (type(dot), dot.radius, dot.location) == (leaflet.CircleMarker, 7, drawn_at(CAIRO))


@pytest.mark.parametrize("east", [-170, 190])
def test_a_rectangle_may_cross_the_180th_meridian(east):
    oceania = load_map("oceania")
    (box,) = shapes(MapView(oceania).add(leaflet.Rectangle(bounds=((-20, 175), (-10, east)))))
    towns = [(-18.1, 178.4), (-13.8, -171.8), (-17.7, 168.3)]
    assert [box.contains(shapely.Point(point_of(oceania, town))) for town in towns] == [True, True, False]


def test_a_click_on_geojson_reports_the_users_own_feature(view):
    heard = []
    layer = leaflet.GeoJSON(data=FRAME.__geo_interface__)
    layer.on_click(lambda **event: heard.append(event))
    (twin,) = twins(view.add(layer))
    feature = twin.data["features"][0]
    at = list(point_of(AFRICA, (10, 25)))[::-1]
    for id in (feature["id"], 99, "x"):
        tell(twin, {"event": "click", "feature": feature, "id": id, "coordinates": at})
    (event,) = heard
    assert (event["properties"], event["coordinates"]) == ({"name": "Secret"}, pytest.approx([10, 25]))
    assert event["feature"] is layer.data["features"][0]


def test_a_group_shows_whichever_members_it_has(view):
    first, second = (leaflet.Marker(location=at) for at in (CAIRO, LAGOS))
    view.add(group := leaflet.LayerGroup(layers=[first]))
    group.add(second)
    old, _ = twins(view)
    group.remove(first)
    assert [twin.location for twin in twins(view)] == [drawn_at(LAGOS)]
    assert old.comm is None


def test_rows_that_are_off_the_map_are_counted(view):
    towns = geopandas.GeoSeries([*shapely.points([CAIRO[::-1], OSLO[::-1]]), None, shapely.Point()], crs=4326)
    with pytest.warns(UserWarning, match="Off the map “Africa”: 1 of 2 shapes") as caught:
        view.add(towns)
    assert caught[0].filename == __file__
    assert [shape.distance(spot(CAIRO)) < 0.01 for shape in shapes(view)] == [True]


@pytest.mark.parametrize(
    ("make", "error", "cause"),
    [
        (
            lambda: leaflet.Polyline(locations=[(2, 49), (13, 52)]),
            MapError,
            "swapped\\? Latitude comes first",
        ),
        (
            lambda: leaflet.GeoJSON(data={"type": "Point", "coordinates": [49, 2]}),
            MapError,
            "Longitude comes",
        ),
        (lambda: leaflet.GeoJSON(data={"type": "Point", "coordinates": [4e5, 5e6]}), MapError, "in degrees"),
        (lambda: leaflet.GeoJSON(data={"type": "Topology"}), MapError, "not a GeoJSON geometry"),
        (lambda: leaflet.GeoJSON(data={"type": "Polygon", "coordinates": [1]}), MapError, "cannot be read"),
        (lambda: leaflet.Marker(location=(151.2, -33.9)), MapError, "swapped"),
        (lambda: leaflet.Circle(location=OSLO, radius=-1), MapError, "radius"),
        (lambda: FRAME.to_crs(3857).set_crs(None, allow_override=True), MapError, "set_crs"),
        (leaflet.TileLayer, TypeError, "cannot show TileLayer"),
        (lambda: leaflet.LayerGroup(layers=[leaflet.Heatmap()]), TypeError, "cannot show Heatmap"),
        (lambda: OSLO, TypeError, "cannot show tuple"),
    ],
)
def test_a_layer_that_cannot_be_shown_says_why(make, error, cause):
    with pytest.raises(error, match=cause):
        MapView("europe").add(make())


def test_an_old_own_map_says_that_it_cannot_take_layers():
    old = Map.from_json((Path(__file__).parents[1] / "samples" / "own-map-1.json").read_text())
    with pytest.raises(MapError, match="does not say where on Earth"):
        MapView(old).add(leaflet.Marker(location=CAIRO))


def test_a_layer_is_added_once_and_removed_once(view):
    marker = leaflet.Marker(location=CAIRO)
    view.add(marker).add(FRAME).add(marker)
    assert len(twins(view)) == len(view.layers) == 2
    view.remove(FRAME).remove(marker)
    marker.location = LAGOS
    assert twins(view) == ()
    with pytest.raises(ValueError, match="This Marker was not added"):
        view.remove(marker)


def test_layers_and_colours_stay_through_an_apps_maps_and_only_ours_are_closed():
    marker = leaflet.Marker(location=CAIRO, popup=ipywidgets.HTML("Cairo"), icon=leaflet.AwesomeIcon())
    before = set(_instances)
    page = KernelPage("practice")
    view = page.app.map_view.add(marker).colour({"Egypt": "gold"})
    for name, shows in (("africa", True), ("usa", False), ("world", True)):
        page.do("back")
        page.do("explore", name)
        assert [twin.location for twin in twins(view)] == ([drawn_at(CAIRO, view.map)] if shows else [])
        assert ("gold" in view._pane._colouring.value) == shows
    page.app.close()
    assert set(_instances) <= before
    assert all(widget.comm for widget in (marker, marker.popup, marker.icon))


def test_a_cell_that_ends_with_the_apps_map_does_not_draw_it_again(view):
    in_app = geoplay.play(geoplay.GeoGrab("africa")).map_view.colour({"EGY": "gold"})
    assert list(in_app._repr_mimebundle_()) == ["text/plain"]
    assert len(view._repr_mimebundle_()) == 2


def test_a_marker_can_be_on_two_maps(view):
    marker, world = leaflet.Marker(location=CAIRO), MapView(geoplay.load_map("world"))
    world.add(marker)
    twins(view.add(marker))[0].location = list(point_of(AFRICA, LAGOS))[::-1]
    assert twins(world)[0].location == drawn_at(LAGOS, world.map)


@pytest.mark.slow
def test_a_game_imports_none_of_this_and_layers_need_no_numpy():
    code = """if True:
        import sys
        from geoplay.server.internals import import_map_without_numpy
        import_map_without_numpy()
        import geoplay, ipyleaflet
        view = geoplay.play(geoplay.GeoGrab("africa")).map_view
        assert not {"geoplay.widgets.layers", "geoplay.widgets.colouring"} & set(sys.modules)
        view.add(ipyleaflet.Marker(location=(30, 31))).add(ipyleaflet.Circle(location=(0, 20)))
        view.shade({"Egypt": 1, "Chad": 2})
        assert not {"numpy", "shapely", "pyproj", "geopandas", "pandas"} & set(sys.modules)
    """
    subprocess.run([sys.executable, "-c", code], check=True)
