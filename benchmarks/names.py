"""How fast and how well names are read, beside a plain WRatio of 80 against the short names.

    python benchmarks/names.py [LABELLED.tsv] [--misses]

The file has the columns typed, expected (a code, or "-" for none), among and kind.
"""

import argparse
import csv
import random
import statistics
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from rapidfuzz import fuzz, process, utils

from geoplay.atlas.maps import Map, load_map
from geoplay.atlas.names import find, suggest

Reader = Callable[[str, str], str]

HARD_TEXTS = (
    "Demcratic Repubic of the Kongo",
    "Untied Kingdon of Great Britian and Nothern Irland",
    "Korea, Dem. Peeple's Rep. of (Noth Korea)",
    "St. Vincant & the Grenadeens",
    "I really do not know where that country is, sorry",
    "Российская Федерацыя",
    "France " * 14,
    "x" * 1_000_000,
    "漢字" * 500_000,
)

FIRST_CALL = """
import time, tracemalloc, sys
from geoplay.atlas.maps import load_map
from geoplay.atlas.names import read
load_map("world")
if sys.argv[1] == "memory":
    tracemalloc.start()
start = time.perf_counter()
read("kyrzgystan")
print(tracemalloc.get_traced_memory()[0] / 1e6 or (time.perf_counter() - start) * 1000)
"""


def ours(text: str, among: str) -> str:
    place = find(text, among)
    return place.code if place else "-"


def baseline(text: str, among: str) -> str:
    found = process.extractOne(text, _names(among), scorer=fuzz.WRatio, processor=utils.default_process)
    return found[2] if found and found[1] >= 80 else "-"


@cache
def _names(among: str) -> dict[str, str]:
    return {code: place.name for code, place in load_map(among).places.items()}


READERS: dict[str, Reader] = {"geoplay": ours, "WRatio >= 80": baseline}


def milliseconds(reader: Callable[[str, Any], object], text: str, among: Map | str = "world") -> float:
    """The best of five, so that other programs' turns on the processor are not counted."""
    times = []
    for _ in range(5):
        start = time.perf_counter()
        reader(text, among)
        times.append(time.perf_counter() - start)
    return min(times) * 1000


def misspelt(names: Sequence[str]) -> list[str]:
    chance = random.Random(1)
    cuts = [chance.randrange(1, len(name)) for name in names]
    return [name[:cut] + "x" + name[cut + 1 :] for name, cut in zip(names, cuts, strict=True)]


def first_call(measure: str) -> float:
    command = [sys.executable, "-c", FIRST_CALL, measure]
    return min(float(subprocess.check_output(command)) for _ in range(3))


def report_speed(labelled: list[str]) -> None:
    names = list(_names("world").values())
    sets = {"exact names": names, "one typo": misspelt(names), "hard texts": HARD_TEXTS, "file": labelled}
    print(f"{'ms a name':14}{'':14}{'median':>8}{'worst':>8}")
    for title, texts in sets.items():
        for label, reader in READERS.items() if texts else ():
            times = [milliseconds(reader, text) for text in texts if reader is ours or len(text) < 1000]
            print(f"{title:14}{label:14}{statistics.median(times):8.3f}{max(times):8.3f}")
    times = [milliseconds(suggest, name[:3]) for name in names]
    print(f"{'suggestions':14}{'geoplay':14}{statistics.median(times):8.3f}{max(times):8.3f}")
    print(f"First call: {first_call('time'):.0f} ms, and {first_call('memory'):.1f} MB kept")


def report_accuracy(rows: list[dict[str, str]], misses: bool) -> None:
    totals = Counter(row["kind"] for row in rows)
    print(f"\n{'kind':8}{'':14}{'rows':>6}{'right':>8}{'wrong place':>13}")
    for kind, total in sorted(totals.items()):
        for label, reader in READERS.items():
            read = [(row, reader(row["typed"], row["among"])) for row in rows if row["kind"] == kind]
            missed = [(row, code) for row, code in read if code != row["expected"]]
            wrong = sum(code != "-" for _, code in missed)
            print(f"{kind:8}{label:14}{total:6}{1 - len(missed) / total:8.1%}{wrong:13}")
            for row, code in missed if misses and reader is ours else ():
                print(f"    {row['typed']!r} is {row['expected']}, read as {code}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("labelled", nargs="?", type=Path)
    parser.add_argument("--misses", action="store_true", help="list the rows that are not read rightly")
    arguments = parser.parse_args()
    rows = []
    if arguments.labelled:
        with arguments.labelled.open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    report_speed([row["typed"] for row in rows])
    if rows:
        report_accuracy(rows, arguments.misses)


if __name__ == "__main__":
    main()
