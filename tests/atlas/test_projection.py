import itertools

import pytest
from pyproj import Transformer

from geoplay.atlas.projection import Panel, Projection

CENTRES = [
    ("laea", 14, 52),
    ("laea", 160, -16),
    ("laea", 18, 0),
    ("laea", 0, 90),
    ("laea", -30, -90),
    ("eqearth", 11.5, 0),
]
PROJECTIONS = [Projection(*centre, spherical) for centre in CENTRES for spherical in (True, False)]


def points(projection):
    reach = 200 if projection.name == "eqearth" else 150
    return itertools.product(
        (projection.lon + east for east in range(-reach, reach + 1, 25)), range(-85, 86, 17)
    )


@pytest.mark.parametrize("projection", PROJECTIONS, ids=lambda projection: projection.proj)
def test_a_point_is_projected_as_proj_does_it_and_comes_back(projection):
    proj = Transformer.from_pipeline(projection.proj)
    for lon, lat in points(projection):
        assert projection.forward(lon, lat) == pytest.approx(proj.transform(lon, lat), abs=0.01)
        assert projection.inverse(*projection.forward(lon, lat)) == pytest.approx((lon, lat), abs=1e-7)


@pytest.mark.parametrize("projection", PROJECTIONS, ids=lambda projection: projection.proj)
def test_nothing_lies_beyond_the_rim_of_the_world(projection):
    assert projection.inverse(0, 2e7) is None


def test_a_panel_follows_its_drawing_when_that_is_scaled_and_shifted():
    panel = Panel(PROJECTIONS[0], 1e-4, 3, 4)
    x, y = panel.forward(20, 50)
    moved = panel.moved(2, -10, 5)
    assert moved.forward(20, 50) == pytest.approx((2 * x - 10, 2 * y + 5))
    assert moved.inverse(2 * x - 10, 2 * y + 5) == pytest.approx((20, 50))
