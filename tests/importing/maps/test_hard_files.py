"""Tangles are mended or named, and no file takes more time or memory than it is allowed."""

import random
import tempfile

import psutil
import pytest
import shapely
from shapely.errors import GEOSException

from geoplay import Map, MapError
from geoplay.importing.drafting.coverage import mend
from geoplay.importing.maps import limits, supervision
from geoplay.importing.maps.supervision import Allowance
from tests.importing.maps.layers import NAMES, areas, layer, names, opened, squares

pytestmark = pytest.mark.slow


def scribble(points, seed=1, side=10_000):
    dice = random.Random(seed)
    return shapely.Polygon(
        [(430_000 + dice.random() * side, 5_400_000 + dice.random() * side) for _ in range(points)]
    )


def refuse(*_, **__):
    raise GEOSException("TopologyException")


def test_any_islet_on_a_coarse_grid_is_mended_and_spoils_nothing_else():
    dice, mainland = random.Random(1), shapely.box(1, 1, 2, 2)
    for _ in range(400):
        islets = [[(dice.randrange(5) * 7e-4, dice.randrange(5) * 9e-4) for _ in range(8)] for _ in range(2)]
        whole = mend(shapely.MultiPolygon([mainland, *map(shapely.Polygon, islets)]))
        assert whole.is_valid and whole.covers(mainland)


def test_where_one_method_of_mending_fails_the_other_is_tried(monkeypatch):
    make_valid = shapely.make_valid
    monkeypatch.setattr(
        shapely,
        "make_valid",
        lambda shape, method, **_: (refuse if method == "structure" else make_valid)(shape),
    )
    a, b, c, d = squares()[0].exterior.coords[:4]
    map = Map.from_frame(layer(shapes=[shapely.Polygon([a, c, b, d]), *squares()[1:]]))
    assert areas(map)["Ashby"] == pytest.approx(50, rel=0.01)


def test_where_nothing_mends_an_outline_its_place_is_named(monkeypatch):
    monkeypatch.setattr(shapely, "make_valid", refuse)
    monkeypatch.setattr(shapely, "buffer", refuse)
    with pytest.raises(MapError, match="outline of Isles is too tangled"):
        Map.from_frame(layer([*NAMES, "Isles"], [*squares(), scribble(9)]))


def test_a_ring_that_crosses_itself_without_end_is_named():
    with pytest.raises(MapError, match="outline of Isles is too tangled"):
        Map.from_frame(layer([*NAMES, "Isles"], [*squares(), scribble(2_000)]))


def test_a_ring_that_encloses_nothing_is_left_out():
    there_and_back = shapely.Polygon([(0, 0), (9, 0), (9, 9), (9, 0)])
    assert names(Map.from_frame(layer([*NAMES, "Path"], [*squares(), there_and_back]))) == NAMES


def test_places_that_nearly_coincide_are_named_but_rings_inside_each_other_are_a_map():
    centre, zones = squares(1)[0].centroid, [f"Zone {n}" for n in range(40)]
    with pytest.raises(MapError, match=r"Zone \d+ and 37 more lie on top of each other"):
        Map.from_frame(layer(zones, [centre.buffer(5_000 + n) for n in range(40)]))
    assert len(Map.from_frame(layer(zones, [centre.buffer(500 * (n + 1)) for n in range(40)])).codes) == 40


def test_a_flat_list_of_numbers_is_refused_before_it_is_parsed(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MOST_CELLS", 100)
    (file := tmp_path / "a.geojson").write_text('{"type": "FeatureCollection", "features": [' + "1," * 101)
    with pytest.raises(MapError, match="more than 100 values"):
        opened(file)


@pytest.fixture
def lattice(tmp_path):
    """Strips that cross 90,000 times, which passes every count and takes minutes."""
    strips = [shapely.box(0, n * 100, 30_000, n * 100 + 40) for n in range(300)]
    strips += [shapely.box(n * 100, 0, n * 100 + 40, 30_000) for n in range(300)]
    layer([f"Strip {n}" for n in range(600)], strips).to_file(file := tmp_path / "lattice.gpkg")
    return file


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"LEAST_SECONDS": 1, "SECONDS_A_MB": 0}, "not ready after"),
        ({"MOST_MEMORY": 30_000_000}, "GB of memory"),
        ({"LONGEST_WAIT_S": 0.1}, "too busy"),
    ],
)
def test_work_past_the_allowance_is_ended_and_leaves_nothing_behind(lattice, monkeypatch, changes, cause):
    (scratch := lattice.with_name("scratch")).mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    for limit, value in changes.items():
        monkeypatch.setattr(limits, limit, value)
    monkeypatch.setattr(supervision, "_BUSIEST_COMPUTER", 100)
    before = psutil.Process().children()
    with pytest.raises(MapError, match=cause):
        Map.from_file(lattice)
    assert psutil.Process().children() == before
    assert list(scratch.iterdir()) == []


def test_a_process_that_dies_is_a_refusal(lattice):
    before = set(psutil.Process().children())

    def end_it(step, done):
        for worker in set(psutil.Process().children()) - before:
            worker.kill()

    with pytest.raises(MapError, match=r"lattice\.gpkg could not be read"):
        Map.from_file(lattice, progress=end_it)


def test_a_process_that_cannot_start_does_not_blame_the_file(lattice, monkeypatch):
    monkeypatch.setattr(supervision, "_WORKER", "no_such_module")
    with pytest.raises(MapError, match="would not start"):
        Map.from_file(lattice)


def test_only_a_large_file_of_many_points_or_a_slow_computer_has_more_time():
    assert Allowance(300_000, points=2_000_000).seconds == limits.LEAST_SECONDS
    assert Allowance(5_000_000, points=20_000).seconds == limits.LEAST_SECONDS
    assert Allowance(5_000_000, points=400_000).seconds == pytest.approx(40)
    assert Allowance(300_000, start_s=2.2).seconds == pytest.approx(2 * limits.LEAST_SECONDS)


def test_progress_and_choices_come_back_from_the_process(tmp_path):
    layer(head=list("wxyz")).rename(columns={"name": "ward"}).to_file(file := tmp_path / "wards.gpkg")
    with pytest.raises(MapError) as caught:
        Map.from_file(file)
    assert caught.value.columns == ("ward", "head")
    done = []
    assert (
        Map.from_file(file, "ward", progress=lambda _, share: done.append(share)).to_json()
        == opened(file, column="ward").to_json()
    )
    assert done == sorted(set(done)) and len(done) > 3 and done[-1] == 1
