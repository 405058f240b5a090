"""A teacher's own Top 10 and Bingo categories, from CSV or Excel.

docs/developers/own-lists.md has the rules.
"""

from geoplay.importing.lists.bingo import bingo_from_frame, read_bingo
from geoplay.importing.lists.messages import ListError, show_notes, with_notes
from geoplay.importing.lists.top_ten import read_top_ten, top_ten_from_frame

__all__ = [
    "ListError",
    "bingo_from_frame",
    "read_bingo",
    "read_top_ten",
    "show_notes",
    "top_ten_from_frame",
    "with_notes",
]
