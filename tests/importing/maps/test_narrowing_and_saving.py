"""`Map.only`, and a map's trip through JSON."""

import subprocess
import sys
from pathlib import Path

import pytest

from geoplay import GeoGrab, Map, MapError, find, load_map
from tests.importing.maps.layers import borders, layer, names


def test_only_keeps_the_named_places_and_frames_them() -> None:
    africa = load_map("africa")
    week = africa.only(["kenya", "UGA", "Tanzanea"])
    assert week.codes == ("KEN", "TZA", "UGA")
    assert week.neighbours["KEN"] == ("TZA", "UGA")
    before, after = ({shape.code: shape for shape in map.drawing.shapes} for map in (africa, week))
    assert set(after) == {None, *week.codes}
    assert after["KEN"].extent > 4 * before["KEN"].extent
    xmin, ymin, xmax, ymax = week.drawing.bounds
    points = [point for code in week.codes for polygon in after[code].polygons for point in polygon[0]]
    assert all(xmin < x < xmax and ymin < y < ymax for x, y in points)
    assert "isn’t in play here" in GeoGrab(week).answer("Egypt").line


def test_only_reports_every_unknown_name_with_the_nearest() -> None:
    with pytest.raises(MapError, match=r"“Kxnyx”.*Kenya.*France is not on the map of Africa"):
        load_map("africa").only(["Kxnyx", "Chad", "France"])
    with pytest.raises(MapError, match="at least one"):
        load_map("africa").only([])


def test_a_narrowed_own_map_forgets_neighbours_that_are_gone() -> None:
    map = Map.from_frame(layer()).only(["Ashby", "Brookfield"])
    assert borders(map) == {("Ashby", "Brookfield")}
    assert {place.code: place.neighbours for place in map.places.values()} == map.neighbours


def test_only_what_load_map_returns_is_shipped() -> None:
    spain = load_map("spain")
    assert spain.shipped
    assert not spain.only(spain.codes).shipped
    assert not Map.from_json(spain.to_json()).shipped


def test_a_saved_map_comes_back_whole() -> None:
    for map in (
        Map.from_frame(layer(["A1", "B2", "C3", None]), noun="ward"),
        load_map("japan").only(["Nara"]),
    ):
        back = Map.from_json(map.to_json())
        for part in ("name", "title", "noun", "notes", "places", "neighbours", "drawing"):
            assert getattr(back, part) == getattr(map, part)
        assert back.to_json() == map.to_json()


def test_a_map_saved_in_format_1_opens_and_takes_everyday_names() -> None:
    text = (Path(__file__).parents[2] / "samples" / "own-map-1.json").read_text()
    map = Map.from_json(text)
    assert map.to_json() == text
    assert [find(name, map).name for name in ("Bristol", "Glasgow")] == ["Bristol, City of", "Glasgow City"]
    assert set(GeoGrab(map).deal.worth.values()) == {12}


def test_the_same_places_give_the_same_text_in_any_order() -> None:
    assert Map.from_frame(layer()).to_json() == Map.from_frame(layer()[::-1]).to_json()
    assert names(Map.from_frame(layer().set_index("name"))) == names(Map.from_frame(layer()))


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "damaged"), ("[]", "damaged"), ('{"format":1}', "damaged"), ('{"format":2}', "version")],
)
def test_text_that_is_no_saved_map_is_refused(text: str, cause: str) -> None:
    with pytest.raises(MapError, match=cause):
        Map.from_json(text)


def test_narrowing_saving_and_playing_need_no_geometry_library() -> None:
    script = (
        "import sys, geoplay as g;"
        "map = g.Map.from_json(g.load_map('germany').only(['Bayern', 'Hessen']).to_json());"
        "g.GeoGrab(map).answer('Bavaria');"
        "sys.exit(bool({'shapely', 'geopandas', 'numpy'} & set(sys.modules)))"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
