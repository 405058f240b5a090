"""Rebuild the names of countries and states: `python -m data.names`."""

from data.names.build import build

if __name__ == "__main__":
    build()
