"""Writing a product's maps as `geoplay.atlas.catalogue` reads them."""

from collections.abc import Iterable
from dataclasses import asdict

from data.tabular import write_json
from geoplay.atlas.catalogue import MapEntry


def write_index(product: str, entries: Iterable[MapEntry]) -> None:
    write_json(f"catalogue/{product}.json", list(map(asdict, entries)))
