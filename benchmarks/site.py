"""The site that needs no server, beside the textbook notebook: `python -m benchmarks.site`."""

import argparse
import gzip
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, Playwright, sync_playwright

from benchmarks import speed
from benchmarks.speed import HERE, MAP, Samples, textbook, wait_until_quiet
from geoplay.site.build import build_site
from tests.browser.harness import browser_path
from tests.browser.static_host import Host, hosting

FIRST, READY, PLAYABLE = (
    "First screen painted (s)",
    "Python ready (s)",
    "World map on screen, ready to play (s)",
)
TYPO, EXACT = "A typo, Enter to painted map (ms)", "An exact name, the same (ms)"
DOWNLOAD = "Up to the first move, gzipped (MB)"
TYPOS = ["Polnad", "Kenay", "Japn", "Austrailia", "Nigerr", "Uzbeckistan", "Bolivya", "Madagaskar"]


def profile(playwright: Playwright, folder: Path) -> BrowserContext:
    """A browser with a disk, as a pupil's has: a private one keeps no compiled code."""
    return playwright.chromium.launch_persistent_context(
        folder,
        executable_path=browser_path(),
        args=["--disable-gpu"],
        viewport={"width": 1366, "height": 768},
    )


def visit(context: BrowserContext, host: Host, samples: Samples, names: list[str]) -> None:
    page = context.new_page()
    page.set_default_timeout(90_000)
    page.add_init_script(path=HERE / "probe.js")
    host.sent.clear()
    page.goto(host.url)
    opened = page.wait_for_function("probe.opened").json_value()
    for name, key in ((FIRST, "first"), (READY, "ready"), (PLAYABLE, "map")):
        samples[name].append(opened[key] / 1e3)
    sent = list(host.sent)
    page.wait_for_timeout(2000)
    moves: Samples = defaultdict(list)
    speed.play(page, moves, names[:1])
    page.wait_for_selector("html[data-offline]", state="attached")
    speed.play(page, moves, names[1:])
    samples[TYPO if names is TYPOS else EXACT] += moves[speed.PAINT]
    samples[DOWNLOAD].append(sum(len(gzip.compress(file.read_bytes(), 6)) for file in sent) / 1e6)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=3, help="of each kind, in turn (default: %(default)s)")
    visits = parser.parse_args().visits
    baseline, first, again = (defaultdict(list) for _ in range(3))
    with TemporaryDirectory() as scratch, textbook() as stock, sync_playwright() as playwright:
        build_site(site := Path(scratch, "site"))
        # The textbook keeps one browser, as in `speed`. A new one each time would flatter the site.
        browser = playwright.chromium.launch(executable_path=browser_path(), args=["--disable-gpu"])
        for number in range(visits):
            wait_until_quiet(stock)
            speed.visit(browser, stock, "baseline", baseline)
            with hosting(site) as host:
                for samples, names in ((first, TYPOS), (again, speed.MOVES)):
                    with profile(playwright, Path(scratch, f"profile-{number}")) as context:
                        wait_until_quiet(stock)
                        visit(context, host, samples, names)
    print("| Median | First visit | Return |\n|---|---|---|")
    for name in (FIRST, READY, PLAYABLE, DOWNLOAD):
        print(f"| {name} | {median(first[name]):.2f} | {median(again[name]):.2f} |")
    whole = median(baseline[MAP])
    ratios = (f"{median(samples[PLAYABLE]) / whole:.2f}" for samples in (first, again))
    print(f"| Ready to play ÷ the textbook's {whole:.2f} s | {' | '.join(ratios)} |")
    for name, times in ((TYPO, first[TYPO]), (EXACT, again[EXACT])):
        print(f"{name}: {median(times):.0f}, and {max(times):.0f} at worst")


if __name__ == "__main__":
    main()
