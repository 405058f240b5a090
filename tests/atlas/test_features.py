import pytest
import shapely

from geoplay.atlas.catalogue import MAP_NAMES, catalogue
from geoplay.atlas.maps import load_map
from geoplay.atlas.places import place
from geoplay.engine import commentary
from geoplay.engine.questions import DrillKind, Question, askable

PHYSICAL = [*(f"{name}-physical" for name in MAP_NAMES), "world-seas"]


def shape_of(code, map):
    return next(shape for shape in load_map(map).drawing.shapes if shape.code == code)


def test_the_physical_maps_hold_300_features_and_30_to_70_each():
    assert len({code for name in PHYSICAL for code in load_map(name).codes}) >= 300
    assert all(30 <= catalogue()[name].count <= 70 for name in PHYSICAL)


def test_a_feature_is_the_same_on_every_map_and_is_drawn_there():
    for map in (load_map(name) for name, entry in catalogue().items() if not entry.has_borders):
        assert sorted(shape.code for shape in map.drawing.shapes if shape.code) == list(map.codes)
        for each in map.places.values():
            assert each == place(each.code)
            assert each.facts[0].endswith(".")
            assert "{" not in each.facts[0]
            assert all(place(code).kind in ("country", "state") for code in each.countries)


def test_a_river_is_unbroken():
    for name in ("africa-rivers", "asia-rivers", "europe-rivers", "south-america-rivers"):
        for shape in (each for each in load_map(name).drawing.shapes if each.code):
            assert shapely.MultiLineString(shape.lines).buffer(0.01).geom_type == "Polygon", shape.code


@pytest.mark.parametrize(
    ("map", "code", "lat", "lon"),
    [
        ("africa-physical", "river-nile", 30.05, 31.23),
        ("africa-physical", "river-nile", 4.85, 31.6),
        ("asia-physical", "river-yangtze", 26.56, 101.7),
        ("europe-physical", "river-danube", 48.4, 10),
        ("asia-physical", "strait-hormuz", 26.6, 56.5),
        ("africa-capitals", "capital-bdi", -3.43, 29.92),
        ("usa-capitals", "capital-ak", 58.3, -134.42),
    ],
)
def test_a_feature_is_drawn_where_it_is(map, code, lat, lon):
    shape = shape_of(code, map)
    drawn = shapely.MultiLineString(shape.lines) if shape.lines else shapely.Point(shape.anchor)
    assert drawn.distance(shapely.Point(load_map(map).locator.spot(lat, lon).point)) < 1


@pytest.mark.parametrize("name", MAP_NAMES)
def test_a_map_of_capitals_has_the_atlas_own(name):
    capitals = {each.countries[0]: each.name for each in load_map(f"{name}-capitals").places.values()}
    assert capitals == {code: each.capital for code, each in load_map(name).places.items()}


def test_names_take_their_article():
    codes = ("river-nile", "lake-chad", "range-andes", "island-borneo")
    assert [place(code).the_name for code in codes] == ["the Nile", "Lake Chad", "the Andes", "Borneo"]


def test_a_map_narrowed_to_a_kind_is_shipped_if_it_has_plenty():
    assert load_map("africa-physical").of_kind("river") is load_map("africa-rivers")
    wet = load_map("africa-physical").of_kind("river", "lake")
    assert (wet.title, {each.kind for each in wet.places.values()}) == (
        "Africa: rivers and lakes",
        {"river", "lake"},
    )


def test_a_kind_that_a_map_lacks_is_refused():
    with pytest.raises(ValueError, match="“World: seas”: sea, strait"):
        load_map("world-seas").of_kind("river")


@pytest.mark.parametrize(
    ("code", "noun"),
    [("river-nile", "river"), ("range-atlas", "mountain range"), ("sea-indian-ocean", "ocean")],
)
def test_a_question_asks_for_the_kind_that_glows(code, noun):
    assert commentary.prompt(DrillKind.NAME, code, load_map("africa-physical")) == f"Which {noun} is glowing?"


def test_features_have_no_flag_or_capital_to_ask():
    for map in load_map("africa-physical"), load_map("usa-capitals"):
        assert askable(map, DrillKind.FLAG) == askable(map, DrillKind.CAPITAL) == []


def test_a_capital_is_praised_with_its_country():
    praise = commentary.praise(Question(DrillKind.FIND, "capital-ken"), load_map("africa-capitals"))
    assert praise == "Yes! Nairobi is the capital of Kenya."
