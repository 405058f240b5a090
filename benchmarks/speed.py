"""GeoGrab beside the textbook notebook, on the world map in a real browser: `python -m benchmarks.speed`."""

import argparse
import secrets
import shutil
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import Browser, Page

import geoplay
from tests.browser.harness import Server, chromium, eventually, free_port, running, serving

HERE = Path(__file__).parent
# None of these boxes a country in.
MOVES = ["Poland", "Kenya", "Japan", "Australia", "Niger", "Uzbekistan", "Bolivia", "Madagascar"]

PAINT = "Enter to painted map (ms)"
#: Two moves that no game can beat, by whether the kernel is asked.
FLOORS = {
    True: "A key sends an empty request, and the reply colours a shape (ms)",
    False: "A key colours a shape, with no kernel (ms)",
}
#: The parts of a move, by the probe's marks at each end.
PARTS = {
    ("key", "sent"): "Key to socket (ms)",
    ("sent", "heard"): "To the kernel and back (ms)",
    ("heard", "drawn"): "The map and the stage take their updates (ms)",
    ("drawn", "painted"): "The frame (ms)",
}
SENT = "Sent for a move, both ways (kB)"
MEMORY = "Kernel, resident (MB)"
READY = "Page ready (s)"
MAP = "World map on screen (s)"
DOWNLOAD = "First visit, up to the map (MB)"

Samples = dict[str, list[float]]


@contextmanager
def textbook() -> Iterator[Server]:
    """The baseline notebook under stock Voilà."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copy(HERE / "baseline.ipynb", folder)
        geoplay.countries()[["name", "geometry"]].to_file(folder / "world.gpkg")
        options = ["--no-browser", "--Voila.ip=127.0.0.1", f"--port={free_port()}"]
        with running(["-m", "voila", *options], cwd=folder) as server:
            yield server


def wait_until_quiet(*servers: Server) -> None:
    """So that a kernel starting for one side never slows the other."""

    def work() -> float:
        processes = [p for server in servers for p in [psutil.Process(server.process.pid), *server.kernels()]]
        return sum(sum(process.cpu_times()[:2]) for process in processes)

    def quiet() -> bool:
        before = work()
        time.sleep(0.5)
        return abs(work() - before) < 0.02

    eventually(quiet)


def play(page: Page, samples: Samples, names: list[str] = MOVES) -> None:
    box = page.locator(".gp-answer input, .widget-text input")
    for name in names:
        box.fill(name)
        page.wait_for_timeout(200)
        page.evaluate("probe.expectMove()")
        page.keyboard.press("Enter")
        samples[PAINT].append(page.wait_for_function("probe.moved").json_value())
        page.wait_for_timeout(200)
        samples[SENT].append(page.evaluate("probe.moveBytes()") / 1e3)
        marks = page.evaluate("probe.marks")
        for (start, end), part in PARTS.items():
            if start in marks and end in marks:
                samples[part].append(marks[end] - marks[start])
        if page.locator(".gp-card").count():
            page.click('[data-act="close"]')


def visit(browser: Browser, server: Server, mode: str, samples: Samples) -> None:
    """One first visit, with an empty cache."""
    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        page = context.new_page()
        page.set_default_timeout(90_000)
        page.add_init_script(path=HERE / "probe.js")
        downloads: list[float] = []
        network = context.new_cdp_session(page)
        network.on("Network.loadingFinished", lambda event: downloads.append(event["encodedDataLength"]))
        network.send("Network.enable")
        # Stock Voilà asks a CDN for icons. The baseline is spared both the wait and the bytes.
        network.send("Network.setBlockedURLs", {"urls": ["https://*"]})

        page.goto(server.url(mode))
        opened = page.wait_for_function("probe.opened").json_value()
        samples[READY].append(opened["ready"] / 1e3)
        samples[MAP].append(opened["map"] / 1e3)
        page.wait_for_timeout(1000)
        wait_until_quiet(server)
        samples[DOWNLOAD].append((sum(downloads) + page.evaluate("probe.bytes")) / 1e6)

        play(page, samples)
        for asks_kernel in [*FLOORS] * len(MOVES) if mode != "baseline" else ():
            page.evaluate("probe.expectBareMove", asks_kernel)
            page.keyboard.press("Shift")
            samples[FLOORS[asks_kernel]].append(page.wait_for_function("probe.moved").json_value())
            page.wait_for_timeout(200)
        kernel = min(server.kernels(), key=psutil.Process.create_time)
        samples[MEMORY].append(kernel.memory_info().rss / 1e6)
        # Stock Voilà frees a kernel only if the page has this cookie, which it never sets.
        context.add_cookies([{"name": "_xsrf", "value": secrets.token_hex(16), "url": server.origin}])
        page.goto("about:blank")
        eventually(lambda: kernel not in server.kernels())


def report(baseline: Samples, ours: Samples) -> None:
    def spread(values: list[float]) -> str:
        figures = (f"{x:.0f}" if x >= 10 else f"{x:.2f}" for x in (median(values), min(values), max(values)))
        return "{} ({}–{})".format(*figures)

    print("| Median (range) | Textbook | geoplay | Textbook ÷ geoplay |\n|---|---|---|---|")
    for name in (PAINT, SENT, MEMORY, READY, MAP, DOWNLOAD):
        ratio = median(baseline[name]) / median(ours[name])
        print(f"| {name} | {spread(baseline[name])} | {spread(ours[name])} | {ratio:.1f} |")
    for name in FLOORS.values():
        print(f"| {name} | | {spread(ours[name])} | {median(baseline[PAINT]) / median(ours[name]):.1f} |")
    for name in PARTS.values():
        print(f"| {name} | | {spread(ours[name])} | |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=3, help="to each side, in turn (default: %(default)s)")
    visits = parser.parse_args().visits
    baseline: Samples = defaultdict(list)
    ours: Samples = defaultdict(list)
    with textbook() as stock, serving() as server, chromium() as browser:
        for _ in range(visits):
            for side, mode, samples in ((stock, "baseline", baseline), (server, "geograb", ours)):
                wait_until_quiet(stock, server)
                visit(browser, side, mode, samples)
    report(baseline, ours)


if __name__ == "__main__":
    main()
