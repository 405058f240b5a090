"""On a server's PYTHONPATH, this has every page deal the same games each time."""

import os
import random
import secrets
from types import SimpleNamespace

from geoplay.engine import game

SEED = os.environ.get("TOUR_SEED", "tour")

game.secrets = SimpleNamespace(token_hex=lambda _: SEED)
secrets.randbits = random.Random(SEED).getrandbits
