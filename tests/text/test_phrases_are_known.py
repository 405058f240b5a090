"""A phrase that one page stored can be read by any other, whatever that one has imported."""

import re
import subprocess
import sys
from pathlib import Path

import geoplay

PLAYING = """
import geoplay.school.session
from geoplay.engine.registry import all_modes
from geoplay.text.phrases import _wordings
all_modes()
print(*_wordings)
"""


def test_a_fresh_process_that_can_play_knows_every_phrase():
    sources = (path.read_text("utf-8") for path in Path(geoplay.__file__).parent.rglob("*.py"))
    written = {id for source in sources for id in re.findall(r'@phrase\("([^"]+)"\)', source)}
    known = subprocess.run([sys.executable, "-c", PLAYING], capture_output=True, text=True, check=True)
    assert "own-rule" in written
    assert written - set(known.stdout.split()) == set()
