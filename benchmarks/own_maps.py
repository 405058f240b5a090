"""How long 3,000 polygons take to become a map and to play, beside the plain geopandas way.

The layer is made here, so its true borders are known. Run: python benchmarks/own_maps.py
With --hard, it times small files that are made to crash or stall the reader.
"""

import argparse
import itertools
import os
import statistics
import tempfile
import time
import zipfile
from collections.abc import Iterator
from pathlib import Path

import geopandas
import numpy as np
import shapely

from geoplay import GeoGrab, Map, MapError
from geoplay.engine.levels import Level
from geoplay.modes.geograb.bot import GeoGrabBot

SIDE_M = 10_000
Borders = set[frozenset[str]]


def layer(places: int, sloppy_m: float) -> tuple[geopandas.GeoDataFrame, Borders]:
    """A warped grid, with 100 points to a place. Each point strays by up to `sloppy_m`."""
    across, dice = round(places**0.5), np.random.default_rng(1)
    syllables = [first + second for first in "bdkm" for second in "aeiou"]
    names = ["".join(parts).title() + "ton" for parts in itertools.product(syllables, repeat=3)][:places]
    shapes, borders = [], set()
    for at, name in enumerate(names):
        row, column = divmod(at, across)
        square = shapely.get_coordinates(shapely.box(0, 0, 25, 25).segmentize(1)).round()[:-1]
        points = (square + np.array([column, row]) * 25) * SIDE_M / 25
        points += 600 * np.sin(points[:, ::-1] / 1700) + dice.uniform(-sloppy_m, sloppy_m, points.shape)
        shapes.append(shapely.Polygon(points + np.array([200_000, 5_000_000])))
        earlier = [at - 1] * (column > 0) + [at - across] * (row > 0)
        borders |= {frozenset((name, names[other])) for other in earlier}
    return geopandas.GeoDataFrame({"name": names}, geometry=shapes, crs="EPSG:32631"), borders


def plainly(file: Path) -> tuple[Borders, int]:
    frame = geopandas.read_file(file)
    borders = {
        frozenset((name, other))
        for name, shape in zip(frame["name"], frame.geometry, strict=True)
        for other in frame["name"][frame.touches(shape)]
    }
    return borders, len(frame.to_json())


def with_geoplay(file: Path) -> tuple[Borders, int]:
    map = Map.from_file(file, progress=lambda step, done: None)
    name = {code: place.name for code, place in map.places.items()}
    return {frozenset((name[a], name[b])) for a in map.codes for b in map.neighbours[a]}, len(map.to_json())


def moves(map: Map, count: int = 200) -> str:
    game, bot, took = GeoGrab(map, seed=1), GeoGrabBot(Level.HARD, "seed"), []
    while len(took) < count and not game.over:
        start = time.process_time()
        game.make(bot(game.view(game.turn)))
        took.append(1000 * (time.process_time() - start))
    return f"A hard bot's move: median {statistics.median(took):.0f} ms, worst {max(took):.0f} ms."


def hard_files(folder: Path) -> Iterator[tuple[str, Path]]:
    dice = np.random.default_rng(1)
    with zipfile.ZipFile(flat := folder / "flat.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(
            "a.geojson", '{"type": "FeatureCollection", "features": [' + "1.5," * 37_000_000 + "1]}"
        )
    yield "A zip of 148 MB of flat numbers", flat
    disc = shapely.get_coordinates(shapely.Point(0, 0).buffer(1, 4))[:-1]
    strips = [(0, at / 1000, 1, (at + 0.4) / 1000) for at in range(1000)]
    for label, shapes in {
        "Two rings of 2,000 random points": shapely.polygons(dice.random((2, 2000, 2))),
        "1,000 polygons that nearly coincide": shapely.polygons(
            disc + dice.random((1000, len(disc), 2)) / 500
        ),
        "1,000 strips across 1,000 others": [
            shapely.box(*box) for a, b, c, d in strips for box in ((a, b, c, d), (b, a, d, c))
        ],
    }.items():
        frame = geopandas.GeoDataFrame({"name": range(len(shapes))}, geometry=list(shapes), crs="EPSG:4326")
        frame.to_file(file := folder / "hard.geojson", COORDINATE_PRECISION=5)
        yield label, file


def processor_seconds() -> float:
    """With those of the processes that have ended, which Windows does not count."""
    return sum(os.times()[:4])


def report_hard_files() -> None:
    print("| File | kB | Processor seconds | Message |", "|---" * 4 + "|", sep="\n")
    with tempfile.TemporaryDirectory() as folder:
        for label, file in hard_files(Path(folder)):
            start = processor_seconds()
            try:
                outcome = repr(Map.from_file(file, progress=lambda step, done: None))
            except MapError as error:
                outcome = str(error).partition(". ")[0]
            print(
                f"| {label} | {file.stat().st_size // 1000} | {processor_seconds() - start:.1f} | {outcome} |"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--places", type=int, default=3000)
    parser.add_argument("--hard", action="store_true")
    arguments = parser.parse_args()
    if arguments.hard:
        report_hard_files()
        return
    places = arguments.places
    print(
        "| Outlines | Way | Processor seconds | Borders found | False borders | MB |",
        "|---" * 6 + "|",
        sep="\n",
    )
    with tempfile.TemporaryDirectory() as folder:
        for label, sloppy_m in (("exact", 0), ("up to 30 m out", 30)):
            frame, true = layer(places, sloppy_m)
            frame.to_file(file := Path(folder) / f"{sloppy_m}.gpkg")
            for way, make in (("geopandas `touches`", plainly), ("`Map.from_file`", with_geoplay)):
                start = processor_seconds()
                found, size = make(file)
                print(
                    f"| {label} | {way} | {processor_seconds() - start:.1f} | {len(found & true):,} of "
                    f"{len(true):,} | {len(found - true):,} | {size / 1e6:.1f} |",
                    flush=True,
                )
    print(moves(Map.from_frame(frame, progress=lambda step, done: None)))


if __name__ == "__main__":
    main()
