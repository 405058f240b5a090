"""How fast names are read on the site: in its own Pyodide, under Node.

    python benchmarks/names_in_pyodide.py

It needs what `geoplay site` needs.
"""

import json
import statistics
import time
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

from geoplay.atlas.maps import MAP_NAMES, REGION_MAP_NAMES, Map, load_map
from geoplay.atlas.names import read, suggest, warm_up
from geoplay.atlas.names.lexicon import lexicon
from geoplay.atlas.places import Place

HERE = Path(__file__).parent
FRESH_STARTS = 3


def main() -> None:
    from geoplay.site.python_files import LIBRARIES, lay_out, write
    from geoplay.site.toolchain import Toolchain

    toolchain = Toolchain.fetch(print)
    with TemporaryDirectory() as scratch:
        tree = Path(scratch, "tree")
        lay_out(toolchain, tree)
        for name in ("names.py", "names_in_pyodide.py"):
            write(tree / LIBRARIES / name, (HERE / name).read_bytes())

        def run(function: str) -> str:
            line = f"from names_in_pyodide import {function}; {function}()"
            return toolchain.run(str(HERE.resolve() / "names_in_pyodide.mjs"), tree, line)

        print(run("report_texts"))
        for function in ("first_readings", "warming_steps"):
            # The best of several, step by step, so that other programs' turns are not counted.
            runs = [json.loads(run(function)) for _ in range(FRESH_STARTS)]
            for title in runs[0]:
                times = list(map(min, zip(*(each[title] for each in runs), strict=True)))
                print(
                    f"{function:16}{title:12}{len(times):4} steps, "
                    f"{sum(times):5.0f} ms, longest {max(times):.0f}"
                )


def towns(count: int) -> list[str]:
    lines = lexicon().others
    return [line.split("\t")[1] for line in lines[:: len(lines) // count][:count]]


def own_map(count: int) -> Map:
    places = [Place(f"p{at}", name, "region") for at, name in enumerate(towns(count))]
    return Map("own", f"{count} places", "place", places, lambda: load_map("world").drawing)


def report_texts() -> None:
    from names import HARD_TEXTS, milliseconds, misspelt

    print(f"{'ms a text':30}{'median':>8}{'worst':>8}")
    others = [*map(load_map, MAP_NAMES[1:] + REGION_MAP_NAMES)]
    for title, maps in {
        "world": [load_map("world")],
        "other maps": others,
        "own map": [own_map(3000)],
    }.items():
        names = [(place.name, map) for map in maps for place in list(map.places.values())[:200]]
        typos = zip(misspelt([name for name, _ in names]), (map for _, map in names), strict=True)
        for kind, reader, texts in (
            ("exact names", read, names),
            ("one typo", read, typos),
            ("hard texts", read, [(text, map) for text in HARD_TEXTS for map in maps]),
            ("unknown towns", read, [(f"{town}by Cross", maps[-1]) for town in towns(200)]),
            ("suggestions", suggest, [(name[:3], map) for name, map in names]),
        ):
            times = [milliseconds(reader, text, map) for text, map in texts]
            print(f"{title:14}{kind:16}{statistics.median(times):8.2f}{max(times):8.2f}")


def first_readings() -> None:
    print_steps(lambda map: (read(text, map) for text in ["kyrzgystan"]))


def warming_steps() -> None:
    print_steps(warm_up)


def print_steps(steps_on: Callable[[Map], Iterable[object]]) -> None:
    """The world comes first, and so pays for what all maps share."""

    def maps() -> Iterator[Map]:
        yield from map(load_map, ("world", "japan"))
        yield from map(own_map, (50, 300, 3000))

    times = {}
    for each in maps():
        clock = [time.perf_counter(), *(time.perf_counter() for _ in steps_on(each))]
        times[each.title] = [(end - start) * 1000 for start, end in pairwise(clock)]
    print(json.dumps(times))


if __name__ == "__main__":
    main()
