"""Rebuild what the package ships: `python -m data.build`, optionally followed by the steps to run."""

import argparse
from importlib import import_module

# The later steps read what the earlier ones have built.
STEPS = (
    "places",
    "maps",
    "regions",
    "outlines",
    "flags",
    "names_own",
    "names",
    "bingo",
    "top_ten",
    "categories_page",
    "state_cards",
)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m data.build", description="Rebuild geoplay's data.")
    parser.add_argument("steps", nargs="*", metavar="STEP", help=f"any of {', '.join(STEPS)} (default: all)")
    wanted = parser.parse_args().steps or STEPS
    if unknown := [step for step in wanted if step not in STEPS]:
        parser.error(f"there is no step called {unknown[0]!r}")
    for step in STEPS:
        if step in wanted:
            print(f"Building {step}", flush=True)
            import_module(f"data.{step}").build()


if __name__ == "__main__":
    main()
