"""Rebuild what the package ships: `python -m data.build`, optionally followed by the steps to run."""

import argparse
from importlib import import_module

# The later steps read what the earlier ones have built. Only a step that is run is imported, since
# some need libraries that the others do not.
STEPS = {
    "places": "data.places.build",
    "maps": "data.maps.build",
    "regions": "data.regions.build",
    "outlines": "data.outlines.build",
    "physical": "data.physical.build",
    "capitals": "data.capitals.build",
    "flags": "data.flags.build",
    "names_own": "data.names.own_maps",
    "names": "data.names.build",
    "capital_names": "data.capital_names.build",
    "lines": "data.lines",
    "languages": "data.languages.build",
    "bingo": "data.bingo.build",
    "top_ten": "data.top_ten.build",
    "categories_page": "data.categories_page.build",
    "state_cards": "data.state_cards.build",
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m data.build", description="Rebuild geoplay's data.")
    parser.add_argument("steps", nargs="*", metavar="STEP", help=f"any of {', '.join(STEPS)} (default: all)")
    wanted = parser.parse_args().steps or STEPS
    if unknown := [step for step in wanted if step not in STEPS]:
        parser.error(f"there is no step called {unknown[0]!r}")
    for step, module in STEPS.items():
        if step in wanted:
            print(f"Building {step}", flush=True)
            import_module(module).build()


if __name__ == "__main__":
    main()
