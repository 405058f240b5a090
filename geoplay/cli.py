"""The `geoplay` command."""

import argparse
import io
import sys
from collections.abc import Sequence
from contextlib import closing
from ipaddress import IPv4Address
from pathlib import Path

from geoplay.server import binder
from geoplay.server.kernels.slots import MAX_PLAYERS, PageSlots
from geoplay.server.notebooks import Outcome, copy_notebooks, shipped_notebooks
from geoplay.server.web.port import EVERYWHERE, LOOPBACK, PortUnavailable, listen
from geoplay.store import Store, StoreError

DEFAULT_PORT = 8866
COPY_REPORTS = {
    Outcome.COPIED: "Copied {}",
    Outcome.SAME: "Already there: {}",
    Outcome.KEPT: "Kept your own {} (move it away to get the original)",
}


def port_number(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to 65535")
    return int(text)


def at_least_one(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 1 up")
    return int(text)


def ip_address(text: str) -> str:
    try:
        return str(IPv4Address(text))
    except ValueError:
        advice = ". Put a folder before --lan" if text and Path(text).is_dir() else ""
        raise argparse.ArgumentTypeError(f"{text!r} is not an address like 192.168.1.20{advice}") from None


def parser() -> argparse.ArgumentParser:
    geoplay = argparse.ArgumentParser(prog="geoplay", description="Geography games for children.")
    commands = geoplay.add_subparsers(title="commands", required=True, metavar="COMMAND")

    command = commands.add_parser("serve", help="play in a browser, on this computer or with a class")
    command.add_argument(
        "folder", nargs="?", type=Path, metavar="DIR", help="also publish the notebooks in this folder"
    )
    command.add_argument(
        "--port",
        type=port_number,
        default=DEFAULT_PORT,
        metavar="N",
        help="the port to listen on, or 0 for any free one (default: %(default)s)",
    )
    command.add_argument("--no-browser", action="store_true", help="only print the address")
    command.add_argument(
        "--lan",
        nargs="?",
        const=EVERYWHERE,
        type=ip_address,
        metavar="ADDRESS",
        help="let other devices on the network play: at any address of this computer, or only at this one",
    )
    command.add_argument(
        "--max-players",
        type=at_least_one,
        default=MAX_PLAYERS,
        metavar="N",
        help="how many pages may be open at once (default: %(default)s)",
    )
    command.add_argument(
        "--max-per-address",
        type=at_least_one,
        metavar="N",
        help="how many of them may come from one other computer's address (default: three quarters)",
    )
    command.add_argument(
        "--no-fork", action="store_true", help="start each kernel afresh, as on Windows and macOS"
    )
    command.set_defaults(run=serve)

    command = commands.add_parser("site", help="write a folder that plays from any static host")
    command.add_argument(
        "folder", type=Path, metavar="DIR", help="a new folder, or a site to bring up to date"
    )
    command.add_argument(
        "--with",
        dest="own",
        action="extend",
        nargs="+",
        default=[],
        metavar="FILE",
        help="your own maps and lists; bingo:FILE or top-ten:FILE says which kind a table is",
    )
    command.set_defaults(run=site)

    command = commands.add_parser("notebooks", help="copy the notebooks out, to edit them")
    command.add_argument("folder", type=Path, metavar="DIR", help="where to; nothing there is written over")
    command.set_defaults(run=notebooks)

    command = commands.add_parser("binder", help="write a clone's Binder links, and its README's badge")
    command.add_argument(
        "remote", nargs="?", metavar="REMOTE", help="a git remote's name, or an address (default: origin)"
    )
    command.set_defaults(run=write_binder_links)
    return geoplay


def folder_problem(folder: Path) -> str:
    try:
        next(folder.iterdir(), None)
    except FileNotFoundError:
        return f"There is no folder called {folder.resolve()}."
    except NotADirectoryError:
        return f"{folder} is a file. Give the folder that it is in: {folder.resolve().parent}"
    except OSError as problem:
        return f"The folder {folder} cannot be read: {problem.strerror}."
    return ""


def serve(options: argparse.Namespace) -> int:
    if options.folder and (refusal := folder_problem(options.folder)):
        print(refusal, file=sys.stderr)
        return 1
    try:
        listener = listen(options.port, options.lan or LOOPBACK)
    except PortUnavailable as problem:
        print(problem, file=sys.stderr)
        return 1

    try:
        with closing(Store()) as store:
            store.database.maintain()
    except StoreError as problem:
        print(f"{problem}\nYou can play, but nothing will be saved.", file=sys.stderr)

    # Voilà takes a second to import, which --help and a refusal should not wait for.
    from geoplay.server.dashboard import Dashboard

    Dashboard(
        listener,
        open_browser=not options.no_browser,
        lan=bool(options.lan),
        slots=PageSlots(options.max_players, options.max_per_address),
        fork=not options.no_fork,
        own=options.folder,
    ).start()
    return 0


def site(options: argparse.Namespace) -> int:
    from geoplay.site.build import build_site
    from geoplay.site.toolchain import SiteError

    try:
        build_site(options.folder, options.own, lambda line: print(line, flush=True))
    except SiteError as problem:
        print(problem, file=sys.stderr)
        return 1
    except OSError as problem:
        print(f"{problem.filename or options.folder} cannot be written: {problem.strerror}.", file=sys.stderr)
        return 1
    print(f"The site is in {options.folder.resolve()}. Put that folder on any static host.")
    print("To try it first, run this inside it and open http://localhost:8000: python3 -m http.server")
    return 0


def notebooks(options: argparse.Namespace) -> int:
    try:
        for name, outcome in copy_notebooks(shipped_notebooks(), options.folder):
            print(COPY_REPORTS[outcome].format(name))
    except OSError as problem:
        print(f"The notebooks cannot be copied to {options.folder}: {problem.strerror}.", file=sys.stderr)
        return 1
    print(f"The notebooks are in {options.folder.resolve()}")
    return 0


def write_binder_links(options: argparse.Namespace) -> int:
    try:
        root = binder.repository(Path.cwd())
        links = binder.links_for(binder.remote_address(root, options.remote))
        binder.write_links(root, links)
    except binder.NoLinks as problem:
        example = "geoplay binder https://github.com/you/geoplay"
        print(f"{problem}\nIn a clone you can also give its public address: {example}", file=sys.stderr)
        return 1
    except OSError as problem:
        print(f"{problem.filename} cannot be written: {problem.strerror}.", file=sys.stderr)
        return 1
    print(f"The games:  {links.dashboard}\nJupyterLab: {links.lab}")
    print("They are in binder/ and README.md. Commit and push them. The repository must be public.")
    return 0


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Redirected on Windows, it has a code page that cannot spell every folder's name.
        sys.stdout.reconfigure(errors="backslashreplace")
    options = parser().parse_args(arguments)
    try:
        return int(options.run(options))
    except KeyboardInterrupt:
        return 130
