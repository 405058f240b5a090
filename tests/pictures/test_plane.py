"""On a coarse grid, many shapes only just touch. shapely is the judge."""

import random

import shapely

from geoplay.pictures.plane import Outline, bounds_of, boxes_meet, line_meets_box, lines_meet


def test_lines_and_boxes_meet_where_shapely_says():
    dice = random.Random(1)
    grid = [(x, y) for x in range(6) for y in range(6)]
    for _ in range(2000):
        one, other = dice.sample(grid, 2), dice.sample(grid, 2)
        line, its_line = shapely.linestrings([one, other])
        assert lines_meet(one, other) == line.intersects(its_line)
        box = shapely.make_valid(shapely.box(*bounds_of(other)))
        assert line_meets_box(one, bounds_of(other)) == line.intersects(box)
        assert boxes_meet(bounds_of(one), bounds_of(other)) == shapely.make_valid(line.envelope).intersects(
            box
        )


def test_an_outline_minds_its_bays_holes_and_islets():
    coast = [(0, 0), (20, 1), (19, 18), (12, 6), (8, 20), (0, 0)]
    lake, islet = [(5, 3), (10, 3), (8, 10), (5, 3)], [(2, 15), (2.4, 15), (2, 15.4), (2, 15)]
    outline, land = Outline([coast, lake, islet]), shapely.MultiPolygon([(coast, [lake]), (islet, [])])
    dice, seen = random.Random(1), set()
    for _ in range(2000):
        x, y = dice.uniform(-3, 21), dice.uniform(-3, 21)
        box = x, y, x + dice.uniform(0.1, 3), y + dice.uniform(0.1, 3)
        seen.add(found := (outline.contains(box), outline.meets(box)))
        assert found == (land.contains(shapely.box(*box)), land.intersects(shapely.box(*box)))
    assert len(seen) == 3
