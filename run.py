"""Play or test geoplay from a checkout. It needs only Python 3.11 or later, and sets up the rest in .venv.

python3 run.py play [options of `geoplay serve`]
python3 run.py test [--quick] [options of pytest]
python3 run.py platforms [options of pytest]
python3 run.py scripts
python3 run.py messages [a new language, such as cy]

On Windows, type py in place of python3.
"""

import hashlib
import os
import re
import shutil
import signal
import subprocess
import sys
import venv
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / ("python.exe" if os.name == "nt" else "python")
BROWSERS = ["chromium", "chromium-browser", "google-chrome", "chrome"]
CONDA_POSTGRES = VENV / "postgresql"
PROXY, OWN_PROXY = "configurable-http-proxy", VENV / "proxy"
GECKODRIVER = VENV / "geckodriver"
OLDEST_PYTHON = (3, 11)
#: Playing needs none of these, and older Macs have no wheel for some.
MAP_LIBRARIES = ["shapely", "pyproj", "pyogrio", "geopandas"]
#: Debian's packages for the tests of other platforms, by a program that each brings.
PLATFORM_PACKAGES = {
    "wine": ["wine", "wine64"],
    "WebKitWebDriver": ["webkit2gtk-driver"],
    "Xvfb": ["xvfb"],
    "firefox-esr": ["firefox-esr"],
    "chromedriver": ["chromium-driver"],
}
WIDGETS = ROOT / "geoplay" / "widgets"
ESBUILD = "esbuild@0.28.2"
OLDEST_BROWSERS = "--target=safari16,ios16,chrome105,firefox121"
#: The modules of widgets/scripts that are bundled into widgets/built, and how.
BUNDLES = {
    "stage.js": ["--format=esm", OLDEST_BROWSERS],
    "map.js": ["--format=esm", OLDEST_BROWSERS],
    "first-screen.js": ["--format=iife", OLDEST_BROWSERS],
    # This one tells a browser that it is too old, so any must be able to read it.
    "floor.js": ["--format=iife", "--global-name=gpFloor", "--target=es5"],
}


def call(*command: "str | Path", quiet: bool = False) -> int:
    """Run a command. When told to stop, give it time to tidy up first."""
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.DEVNULL if quiet else None) as child:
        try:
            return child.wait()
        except KeyboardInterrupt:
            # Ctrl-C has reached it already, and so will the next.
            while True:
                with suppress(KeyboardInterrupt):
                    sys.exit(child.wait())
        except SystemExit:
            child.terminate()
            raise


def require(*command: "str | Path") -> None:
    if call(*command):
        sys.exit("This step failed: " + " ".join(map(str, command)))


def requirements() -> "tuple[list[str], list[str]]":
    """What the games need, and then what only making maps needs."""
    import tomllib  # Not at the top, where an older Python would fail before it is told why.

    listed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    games = {name_of(line): line for line in listed}
    maps = [games.pop(name) for name in MAP_LIBRARIES]
    return list(games.values()), maps


def name_of(requirement: str) -> str:
    return re.split(r"[^\w.-]", requirement)[0]


def pip(*arguments: str, quiet: bool = False) -> bool:
    options = ["--quiet", "--disable-pip-version-check", "--no-warn-conflicts"]
    return not call(PYTHON, "-m", "pip", "install", *options, *arguments, quiet=quiet)


def install_wheels(*wanted: str) -> bool:
    """Left to itself, pip takes the newest release even if that needs a compiler."""
    return pip("--only-binary=:all:", *wanted, quiet=True)


def install_games() -> "list[str]":
    """Gives the names of the libraries for making maps that could not be installed."""
    games, maps = requirements()
    missing = []
    if not install_wheels(*games, *maps):
        if not (install_wheels(*games) or pip("--prefer-binary", *games)):
            sys.exit("geoplay could not be installed. Check the internet connection, and the lines above.")
        missing = [name_of(library) for library in maps if not install_wheels(library)]
    if not pip("--no-deps", "--editable", "."):
        sys.exit("geoplay could not be installed. The lines above say why.")
    return missing


def install(*, for_tests: bool) -> None:
    """Install geoplay into .venv, unless that was done for this very pyproject.toml in this very place."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    playing, testing = VENV / "installed-to-play", VENV / "installed-to-test"
    stamp, lacking = testing if for_tests else playing, VENV / "not-installed"
    if not (PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted):
        print(
            "Installing geoplay into .venv. This needs the internet, and takes a minute or two.", flush=True
        )
        if not PYTHON.exists():
            venv.create(VENV, symlinks=os.name != "nt")
        if not shutil.which("pip3", path=SCRIPTS) and call(PYTHON, "-m", "ensurepip"):
            sys.exit("This Python has no pip. On Debian or Ubuntu, install the package python3-venv.")
        if for_tests and not pip("--prefer-binary", "--editable", ".[test]"):
            sys.exit("The tools for testing could not be installed. The lines above say why.")
        lacking.write_text("" if for_tests else ", ".join(install_games()))
        for done in {playing, stamp}:
            done.write_text(wanted)
    if lacking.exists() and (missing := lacking.read_text()):
        print(
            f"Not installed, for want of a ready-made copy for this computer: {missing}.\n"
            "Every game works, but you cannot make maps from your own files.\n"
            "To try again, delete the folder .venv. On an older Mac, use Python 3.11 or 3.12.",
            flush=True,
        )


def has_browser() -> bool:
    return bool(os.environ.get("GEOPLAY_CHROMIUM") or any(map(shutil.which, BROWSERS)))


def is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def try_apt(*packages: str) -> None:
    """Not every system has apt or the packages, so a failure here is not the end."""
    if is_root() and shutil.which("apt-get"):
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        apt = ["apt-get", "-qq", "-o", "Acquire::Retries=3", "-o", "DPkg::Lock::Timeout=300"]
        call(*apt, "update")
        call(*apt, "install", "--yes", "--no-install-recommends", *packages)


def get_browser() -> None:
    if not has_browser():
        try_apt("chromium")
    if not has_browser():
        require(PYTHON, "-m", "playwright", "install", "chromium")


def postgres_programs() -> "Path | None":
    """The folder that holds PostgreSQL's server. Debian keeps it off PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    for folder in [None, *debian, CONDA_POSTGRES / "bin"]:
        if server := shutil.which("postgres", path=folder):
            return Path(server).resolve().parent
    return None


def get_postgres() -> None:
    if not postgres_programs():
        try_apt("postgresql")
    if not postgres_programs() and shutil.which("micromamba"):
        call("micromamba", "create", "-qy", "-p", CONDA_POSTGRES, "-c", "conda-forge", "postgresql")
    if not postgres_programs():
        sys.exit(
            "The tests need PostgreSQL's server programs. Install them (`sudo apt-get install postgresql`, "
            "`brew install postgresql`) and put them on PATH, or install micromamba. Then run this again."
        )


def path_with_proxy() -> str:
    """PATH, and where npm or micromamba may have put the hub's proxy."""
    ours = [OWN_PROXY / "node_modules" / ".bin", OWN_PROXY / "bin"]
    return os.pathsep.join([os.environ.get("PATH", ""), *map(str, ours)])


def get_proxy() -> None:
    """Not PyPI's package of this name, which fails on an account whose name has an @."""

    def missing() -> bool:
        return not shutil.which(PROXY, path=path_with_proxy())

    if missing() and (npm := shutil.which("npm")):
        call(npm, "install", "--silent", "--no-audit", "--no-fund", "--prefix", OWN_PROXY, f"{PROXY}@5")
    if missing():
        try_apt(f"node-{PROXY}")
    if missing() and shutil.which("micromamba"):
        call("micromamba", "create", "-qy", "-p", OWN_PROXY, "-c", "conda-forge", PROXY)
    if missing():
        sys.exit(f"The tests need JupyterHub's {PROXY}. Install Node.js with npm, then run this again.")


def get_node() -> None:
    """The tests build the site. Each of them says what is missing, if this cannot get it."""
    if not shutil.which("npm"):
        try_apt("nodejs", "npm")


def get_platforms() -> None:
    def missing() -> "list[str]":
        absent = (names for program, names in PLATFORM_PACKAGES.items() if not shutil.which(program))
        return [name for names in absent for name in names]

    if not shutil.which("micromamba"):
        sys.exit("These tests get Python for Windows and geckodriver with micromamba. Put it on PATH.")
    if missing():
        try_apt(*missing())
    if missing():
        sys.exit("These tests need Debian's packages: sudo apt-get install " + " ".join(missing()))
    if not shutil.which("geckodriver") and not (GECKODRIVER / "bin" / "geckodriver").exists():
        require("micromamba", "create", "-qy", "-p", GECKODRIVER, "-c", "conda-forge", "geckodriver")
    get_node()
    require(PYTHON, "-m", "tests.platforms.windows")


def play(options: "list[str]") -> int:
    install(for_tests=False)
    return call(PYTHON, "-m", "geoplay", "serve", *options)


def test(options: "list[str]") -> int:
    install(for_tests=True)
    if "--quick" not in options:
        get_browser()
        get_postgres()
        get_proxy()
        get_node()
    checks = [
        ["ruff", "check"],
        ["ruff", "format", "--check"],
        ["mypy"],
        ["lint-imports"],
        ["pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile", *options],
    ]
    failed = []
    for tool, *arguments in checks:
        name = " ".join([tool, *arguments])
        print(f"$ {name}", flush=True)
        if call(SCRIPTS / tool, *arguments):
            failed.append(name)
    if failed:
        print("Failed: " + ", ".join(failed), file=sys.stderr)
    return 1 if failed else 0


def platforms(options: "list[str]") -> int:
    install(for_tests=True)
    get_platforms()
    return call(SCRIPTS / "pytest", "-o", "testpaths=tests/platforms", *options)


def bundle_heading() -> str:
    """The first line of each bundle. It changes with all that goes into them, so a stale one shows."""
    sources = {path.name: path.read_text("utf-8") for path in (WIDGETS / "scripts").glob("*.js")}
    digest = hashlib.sha256(repr([ESBUILD, BUNDLES, sorted(sources.items())]).encode()).hexdigest()
    return f"// Made from ../scripts ({digest[:16]}) by run.py scripts. Do not edit."


def scripts(_: "list[str]") -> int:
    if not (npx := shutil.which("npx")):
        sys.exit("The scripts are bundled by esbuild. Install Node.js with npm, then run this again.")
    shared = ["--bundle", "--minify", "--log-level=warning", f"--banner:js={bundle_heading()}"]
    for name, options in BUNDLES.items():
        source, bundle = WIDGETS / "scripts" / name, WIDGETS / "built" / name
        require(npx, "--yes", "--prefer-offline", ESBUILD, source, f"--outfile={bundle}", *shared, *options)
    return 0


def messages(languages: "list[str]") -> int:
    install(for_tests=False)
    return call(PYTHON, "-m", "translating", *languages)


def main(arguments: "list[str]") -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"geoplay needs Python 3.11 or later, and this is {sys.version.split()[0]}. See python.org.")
    commands = {"play": play, "test": test, "platforms": platforms, "scripts": scripts, "messages": messages}
    if not arguments or arguments[0] not in commands:
        print(__doc__, file=sys.stderr)
        return 2
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))
    return commands[arguments[0]](arguments[1:])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
