"""From a frame to a map: names, borders, areas and the drawing."""

import math
import random
import sys

import pytest
import shapely
from geopandas import GeoDataFrame

import geoplay
from geoplay import GeoGrab, Map, MapError
from geoplay.atlas.names import Ambiguous, read
from geoplay.importing.maps import survey
from geoplay.importing.maps.reporting import Console
from tests.importing.maps.layers import GRID_BORDERS, NAMES, areas, borders, layer, names, noted, squares

DEGREES = "EPSG:4326"


@pytest.mark.slow
def test_the_states_get_the_borders_of_the_shipped_map() -> None:
    assert borders(Map.from_frame(geoplay.states())) == borders(geoplay.load_map("usa"))


@pytest.mark.parametrize("metres", [-100, -30, -1, 1, 30, 100])
def test_gaps_and_overlaps_keep_neighbours_and_add_none_at_corners(metres: float) -> None:
    map = Map.from_frame(layer(shapes=shapely.buffer(squares(), metres, join_style="mitre")))
    assert borders(map) == GRID_BORDERS
    assert noted(map, "Gaps and overlaps")


@pytest.mark.parametrize("seed", range(4))
def test_outlines_traced_by_hand_give_the_borders_of_exact_ones(seed: int) -> None:
    dice, exact, wards = random.Random(seed), squares(25, 5), [f"Ward {n}" for n in range(25)]
    traced = [
        shapely.Polygon([(x + dice.uniform(-80, 80), y + dice.uniform(-80, 80)) for x, y in points[:-1]])
        for points in (square.segmentize(2500).exterior.coords for square in exact)
    ]
    found = borders(Map.from_frame(layer(wards, traced)))
    assert found == borders(Map.from_frame(layer(wards, exact)))
    assert len(found) == 40


def test_slices_that_meet_at_a_point_border_only_the_next() -> None:
    rim = [
        (round(9000 * math.cos(n * math.tau / 12)), round(9000 * math.sin(n * math.tau / 12)))
        for n in range(12)
    ]
    slices = [shapely.Polygon([(0, 0), rim[n - 1], rim[n]]) for n in range(12)]
    map = Map.from_frame(layer([f"Slice {n}" for n in range(12)], slices, crs=None))
    assert {len(near) for near in map.neighbours.values()} == {2}


def test_a_strait_is_no_border() -> None:
    shapes = [*squares(), shapely.box(470_300, 5_400_000, 480_000, 5_410_000)]
    assert borders(Map.from_frame(layer([*NAMES, "Isle"], shapes))) == GRID_BORDERS


def test_a_town_drawn_on_top_of_its_county_is_cut_out_of_it() -> None:
    county = squares(1)[0]
    map = Map.from_frame(layer(["County", "Town"], [county, county.buffer(-2500)]))
    assert borders(map) == {("County", "Town")}
    assert areas(map) == pytest.approx({"County": 75, "Town": 25}, rel=0.01)


def test_a_place_hidden_by_its_parts_is_named() -> None:
    with pytest.raises(MapError, match="on top of Total"):
        Map.from_frame(layer([*NAMES, "Total"], [*squares(), shapely.union_all(squares())]))


def test_crossed_rings_heights_points_and_lines_are_dealt_with() -> None:
    a, b, c, d = squares()[0].exterior.coords[:4]
    shapes = [shapely.Polygon([a, c, b, d]), *shapely.force_3d(squares()[1:], 30)]
    strays = [shapely.Point(a), shapely.LineString([a, b]), None]
    map = Map.from_frame(layer([*NAMES, "School", "Road", "Nothing"], shapes + strays))
    assert names(map) == NAMES
    assert areas(map)["Ashby"] == pytest.approx(50, rel=0.01)
    assert noted(map, "mended: 1 row") and noted(map, "empty shapes: 3 rows")


@pytest.mark.parametrize(
    "middle",
    [
        shapely.MultiPolygon([shapely.box(179, -17, 180, -16), shapely.box(-180, -17, -179, -16)]),
        shapely.Polygon([(179, -17), (-179, -17), (-179, -16), (179, -16)]),
        shapely.box(179, -17, 181, -16),
    ],
)
def test_land_across_the_180th_meridian_is_in_one_piece(middle: shapely.Geometry) -> None:
    shapes = [shapely.box(177, -17, 179, -16), middle, shapely.box(-179, -17, -177, -16)]
    map = Map.from_frame(layer(["West", "Middle", "East"], shapes, DEGREES))
    assert borders(map) == {("Middle", "West"), ("East", "Middle")}
    assert list(areas(map).values()) == pytest.approx([23_630] * 3, rel=0.01)
    assert [len(shape.polygons) for shape in map.drawing.without_surroundings().shapes] == [1, 1, 1]


def test_a_far_off_place_gets_an_inset_and_a_far_off_part_is_not_framed() -> None:
    shapes = [shapely.box(x, y, x + 1, y + 1) for y in (45, 46) for x in (2, 3)]
    shapes[0] |= shapely.box(-61, 14, -60.8, 14.2)
    map = Map.from_frame(layer([*NAMES, "Isle"], [*shapes, shapely.box(55, -21, 55.5, -20.5)], DEGREES))
    assert len(map.drawing.frames) == 1
    assert min(shape.extent for shape in map.drawing.without_surroundings().shapes) > 30
    assert noted(map, "not to scale: Isle") and noted(map, "outside the picture: Ashby")


def test_a_neighbourhood_is_scored_in_metres() -> None:
    shapes = [
        shapely.box(450_000, 5_400_000, 450_100, 5_400_100),
        shapely.box(450_100, 5_400_000, 450_500, 5_400_100),
    ]
    map = Map.from_json(Map.from_frame(layer(["Yard", "Field"], shapes)).to_json())
    assert areas(map) == pytest.approx({"Yard": 0.01, "Field": 0.04}, rel=0.01)
    assert sorted(GeoGrab(map).deal.worth.values()) == [100, 200]


@pytest.mark.parametrize(
    "columns",
    [
        {"id": [1, 2, 3, 4], "NAME": NAMES, "NAME_FR": list("wxyz")},
        {"NAME_0": ["France"] * 4, "NAME_1": NAMES, "GID_1": list("wxyz")},
        {"WD23CD": ["E1", "E2", "E3", "E4"], "WD23NM": NAMES},
        {"barrio": NAMES, "people": [5, 6, 7, 8]},
    ],
)
def test_a_plain_column_of_names_is_guessed(columns: dict[str, list[object]]) -> None:
    assert names(Map.from_frame(GeoDataFrame(columns, geometry=squares()))) == NAMES


@pytest.mark.parametrize(("asked", "cause"), [(None, "not plain"), ("title", "no column called “title”")])
def test_a_column_in_doubt_is_offered(asked: str | None, cause: str) -> None:
    frame = GeoDataFrame({"n": range(4), "ward": NAMES, "head": list("wxyz")}, geometry=squares())
    with pytest.raises(MapError, match=cause) as caught:
        Map.from_frame(frame, asked)
    assert caught.value.columns == ("ward", "head", "n")
    assert names(Map.from_frame(frame, "WARD")) == NAMES


def test_numbers_are_names_and_blanks_are_neutral_land() -> None:
    map = Map.from_frame(layer([1.0, 12.0, None, 0.0]))
    assert names(map) == ["0", "1", "12"]
    assert geoplay.find("12", map).name == "12"
    assert map.drawing.without_surroundings().shapes[0].code is None
    assert noted(map, "want of a name: 1 row")


def test_one_name_is_no_map() -> None:
    with pytest.raises(MapError, match="at least two"):
        Map.from_frame(layer(["Ashby", "Ashby", " ", None]), "name")


def test_touching_rows_and_islands_of_one_name_are_one_place() -> None:
    shapes = [*squares(), shapely.box(480_000, 5_400_000, 490_000, 5_410_000)]
    map = Map.from_frame(layer(["Ashby", "ASHBY ", "Wick", "Holme", "Ashby"], shapes, fid=range(5)))
    assert areas(map) == pytest.approx({"Ashby": 300, "Wick": 100, "Holme": 100}, rel=0.01)
    assert noted(map, "joined into one place: Ashby")


def test_namesakes_are_told_apart_by_their_state_and_the_bare_name_is_asked_about() -> None:
    counties = ["Washington County", "Washington County", "Lake County", "Pike County"]
    map = Map.from_frame(layer(counties, STATEFP=["39", "42", "39", "42"], state=["Ohio", "Utah"] * 2))
    assert read("Washington", map).line == "Which one: Washington County (Ohio) or Washington County (Utah)?"
    assert geoplay.find("washington, utah", map).name == "Washington County (Utah)"
    assert geoplay.find("Pike", map).name == "Pike County"


def test_namesakes_with_land_between_are_told_apart_by_the_compass() -> None:
    map = Map.from_frame(layer(["Newtown", "Wick", "Newtown"], squares(3, 3)))
    assert borders(map) == {("Newtown (east)", "Wick"), ("Newtown (west)", "Wick")}
    assert isinstance(read("Newtown", map), Ambiguous)


def test_the_bare_name_answers_a_quiz_about_one_of_its_bearers() -> None:
    game = GeoGrab(
        Map.from_frame(layer(["Newtown", "Wick", "Holme", "Ashby", "Dunmore", "Newtown"], squares(6, 6)))
    )
    game.answer("Ashby")
    game.answer("Holme")
    game.answer("Wick")
    assert game.map.places[asked := game.glowing].name == "Newtown (west)"
    game.answer("Newtown")
    assert game.owners[asked] == "blue"


def test_a_question_about_many_namesakes_stays_short() -> None:
    states = [f"State {letter}" for letter in "ABCDEFGH"]
    map = Map.from_frame(layer(["Lake"] * 8 + [f"Ward {n}" for n in range(8)], state=states * 2))
    assert read("Lake", map).line.endswith("Lake (State E) or one of 3 more?")


def test_names_that_read_alike_can_each_be_claimed() -> None:
    map = Map.from_frame(layer(["Ward 1.1", "Ward 11", "Córdoba", "Cordoba"]))
    assert [geoplay.find(place.name, map) for place in map.places.values()] == list(map.places.values())


def test_codes_follow_the_names_alone_and_hold_no_markup() -> None:
    odd = ["<b>Ashby</b>", "USA", "CA-ON", 'Say "hi"']
    map = Map.from_frame(layer(odd), title="<script>")
    assert names(map) == sorted(odd)
    assert map.codes == Map.from_frame(layer(odd[::-1])).codes
    assert all(code.startswith("own-") and code[4:].isalnum() for code in map.codes)
    assert "<script>" not in map._repr_svg_()


def test_the_frame_is_left_as_it_was() -> None:
    frame = layer(shapes=shapely.buffer(squares(), 30))
    before = frame.to_json()
    Map.from_frame(frame, crs="EPSG:3857")
    assert frame.to_json() == before


def test_a_drawing_has_a_bounded_number_of_points_and_dots(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(survey, "MOST_POINTS", 600)
    monkeypatch.setattr(survey, "MOST_DOTS", 3)
    discs = [square.centroid.buffer(4500 if at % 4 else 1, 64) for at, square in enumerate(squares(36, 6))]
    shapes = Map.from_frame(layer([f"Isle {n}" for n in range(36)], discs)).drawing.shapes
    assert sum(len(ring) for shape in shapes for polygon in shape.polygons for ring in polygon) <= 620
    assert sum(shape.dot is not None for shape in shapes) == 3


def test_specks_on_one_spot_are_all_drawn() -> None:
    specks = [shapely.box(449_000 + n, 5_400_000, 449_000.1 + n, 5_400_000.1) for n in (0, 0.2, 0.4)]
    map = Map.from_frame(layer([*NAMES, "One", "Two", "Three"], squares() + specks))
    assert [bool(shape.polygons) for shape in map.drawing.without_surroundings().shapes] == [True] * 7


def test_progress_rises_to_the_whole() -> None:
    done: list[float] = []
    Map.from_frame(layer(), progress=lambda step, fraction: done.append(fraction))
    assert done == sorted(set(done)) and len(done) > 3 and done[-1] == 1


def test_a_notebook_sees_slow_steps_and_notes(
    monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str]
) -> None:
    monkeypatch.setitem(sys.modules, "ipykernel", sys)
    console = Console(iter([0, 0.1, 5]).__next__)
    console("Quick step", 0.1)
    console("Slow step", 0.5)
    console.finish(["A note."])
    shown = capsys.readouterr().out
    assert "Quick" not in shown and "50% Slow step" in shown and shown.endswith("\rA note.\n")
