"""What a pupil costs on a hub and in PostgreSQL: `python -m benchmarks.school`. Linux only."""

import time
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from statistics import mean, quantiles

import psutil
from playwright.sync_api import expect

from geoplay.app.rooms.follower import ROOM_EVERY, TICK
from geoplay.school.session import Session
from geoplay.store import Header, Store, presence
from tests.browser.harness import chromium
from tests.browser.player import Player, pick_map
from tests.browser.school import PUPILS, TEACHER, arrive, hub
from tests.store.postgres_server import Postgres, private_postgres
from tests.store.random_games import DEALS, begin, random_moves

SECONDS = 15
POLLERS = 90
SECONDS_A_MOVE = 10
GAMES = 100


def processor(processes: Iterable[psutil.Process]) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def memory(processes: list[psutil.Process]) -> str:
    sizes = [process.memory_full_info() for process in processes]
    own, resident = mean(size.uss for size in sizes), mean(size.rss for size in sizes)
    return f"{own / 1e6:.0f} MB its own, {resident / 1e6:.0f} MB resident"


def on_a_hub(url: str) -> None:
    with hub(url) as school, chromium() as browser:
        teacher = Player(arrive(browser.new_page(), school.origin, TEACHER))
        for button in ("For teachers", "Rooms", "Open a room"):
            teacher.press(button)
        link = teacher.page.locator("gp-copy").get_attribute("text")
        top = psutil.Process(school.process.pid)
        before, began = processor([top]), time.monotonic()
        pupils = [Player(arrive(browser.new_page(), link, name), "europe") for name in PUPILS]
        print(f"Sign-in to first screen: {(time.monotonic() - began) / len(pupils):.1f} s")
        print(f"The hub's processor time for it: {(processor([top]) - before) / len(pupils):.2f} s")
        for pupil, name in zip(pupils, PUPILS, strict=True):
            pupil.page.get_by_label("Your nickname").fill(name)
            pupil.press("Join")
        expect(teacher.app).to_contain_text("2 players in the room")
        teacher.press("GeoGrab")
        pick_map(teacher.page, "Europe")
        teacher.press("Pair off and play")
        for pupil in pupils:
            pupil.wait_for_map()

        servers = [child for child in top.children() if child.environ().get("JUPYTERHUB_USER") in PUPILS]
        parts = {
            "A pupil's server": servers,
            "A pupil's kernel": [kernel for server in servers for kernel in server.children(recursive=True)],
            "The hub": [top],
            "The proxy": [child for child in top.children() if "JUPYTERHUB_USER" not in child.environ()],
        }
        started = {name: processor(processes) for name, processes in parts.items()}
        teacher.page.wait_for_timeout(SECONDS * 1000)
        for name, processes in parts.items():
            count, busy = len(processes), (processor(processes) - started[name]) / SECONDS
            print(
                f"{name} ({count}): {memory(processes)}, {started[name] / count:.1f} s of processor so far, "
                f"then {busy / count:.2%} of a core"
            )


def poll(store: Store, number: int) -> tuple[int, list[float]]:
    """Ask what a page in a shared game asks, as often. Gives the count of calls, and how long moves took."""
    game, room = f"game-{number}", f"room-{number // 30}"
    calls, moves, began = 0, [], time.monotonic()
    for tick in range(round(SECONDS / TICK)):
        time.sleep(max(0, began + (tick + number / POLLERS) * TICK - time.monotonic()))
        store.entries(game, len(moves))
        calls += 1
        if (tick + number) % ROOM_EVERY == 0:
            store.entries(room)
            presence.who_is_here(store, room)
            calls += 2
        if (tick + number) % round(presence.EVERY / TICK) == 0:
            presence.say_here(store, room, game)
            calls += 1
        if (tick + number) % round(SECONDS_A_MOVE / TICK) == 0:
            start = time.perf_counter()
            store.append(Header(game, "geograb", "", moves=len(moves) + 1), "x" * 200)
            moves.append(time.perf_counter() - start)
            calls += 1
    return calls, moves


def in_the_database(postgres: Postgres, url: str) -> None:
    with ExitStack() as stack, ThreadPoolExecutor(POLLERS) as pool:
        stores = [stack.enter_context(closing(Store(url))) for _ in range(POLLERS)]
        size = "SELECT pg_database_size(current_database())"
        empty = stores[0].database.run(size)[0][0]
        for seed in range(GAMES):
            list(random_moves(begin(Session(stores[0]), [*DEALS][seed % len(DEALS)], seed).game, seed))
        print(f"A finished game: {(stores[0].database.run(size)[0][0] - empty) / GAMES / 1e3:.0f} kB")

        for number, store in enumerate(stores):
            store.create(Header(f"game-{number}", "geograb", ""), "")
        family = psutil.Process(postgres.process.pid).children()
        before, began = processor(family), time.monotonic()
        results = list(pool.map(poll, stores, range(POLLERS)))
        busy, seconds = processor(family) - before, time.monotonic() - began
        backends = [psutil.Process(store.database.run("SELECT pg_backend_pid()")[0][0]) for store in stores]
        print(f"A connection: {memory(backends)}")
    calls = sum(count for count, _ in results)
    moves = quantiles([move for _, moves in results for move in moves], n=20)
    print(f"{POLLERS} pupils in shared games: {calls / seconds / POLLERS:.1f} calls a second each")
    print(f"PostgreSQL: {busy / seconds / POLLERS:.2%} of a core each, {busy / calls * 1e3:.2f} ms a call")
    print(f"Saving a move: median {moves[9] * 1e3:.1f} ms, 95th percentile {moves[18] * 1e3:.1f} ms")


def main() -> None:
    with private_postgres(durable=True) as postgres, postgres.database() as url:
        on_a_hub(url)
        in_the_database(postgres, url)


if __name__ == "__main__":
    main()
