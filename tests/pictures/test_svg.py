from xml.etree import ElementTree

import pytest

from geoplay.atlas.maps import MAP_NAMES, Map, load_map
from geoplay.pictures.svg import atlas_fills, map_svg, thumbnail

EUROPE = load_map("europe")


def test_a_fill_colours_a_place_and_the_dot_of_a_tiny_one():
    picture = ElementTree.fromstring(map_svg(EUROPE, {"FRA": "red", "VAT": "blue"}, width=300))
    assert picture.get("width") == "300"
    assert len(picture.findall(".//*[@fill='red']")) == 1
    assert [part.tag.rpartition("}")[2] for part in picture.findall(".//*[@fill='blue']")] == [
        "path",
        "circle",
    ]


def test_titles_and_colours_stay_text():
    odd = Map("odd", "<b>Tom & Jo</b>", "region", EUROPE.places, EUROPE.drawing)
    picture = ElementTree.fromstring(map_svg(odd, {"FRA": '"/><b a="'}))
    assert picture.findtext("{*}title") == odd.title
    assert picture.find(".//{*}b") is None


def test_the_notebook_picture_names_no_place():
    picture = EUROPE._repr_svg_()
    assert not any(place.name in picture or place.code in picture for place in EUROPE.places.values())


@pytest.mark.parametrize("name", MAP_NAMES)
def test_neighbours_have_different_tints(name):
    chart = load_map(name)
    fills = atlas_fills(chart)
    assert all(fills[code] != fills[other] for code in chart.codes for other in chart.neighbours[code])


@pytest.mark.parametrize("name", MAP_NAMES)
def test_a_thumbnail_is_one_small_path_that_takes_its_size_and_colour_from_the_page(name):
    picture = ElementTree.fromstring(thumbnail(name))
    assert list(picture.attrib) == ["viewBox"]
    assert [part.get("fill") for part in picture] == ["currentColor"]
    assert 300 < len(thumbnail(name)) < 3000


def test_an_unknown_map_has_no_thumbnail():
    with pytest.raises(ValueError, match="Choose one of"):
        thumbnail("mars")
