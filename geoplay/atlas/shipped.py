"""The files that `python -m data.build` leaves in the package."""

import json
from pathlib import Path
from typing import Any

BUILT = Path(__file__).parent / "built"


def read_bytes(name: str) -> bytes:
    return (BUILT / name).read_bytes()


def read_json(name: str) -> Any:
    return json.loads(read_bytes(name))
