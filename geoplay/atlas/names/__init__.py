"""Reading a typed name. docs/developers/names.md has the rules."""

from geoplay.atlas.names.reader import find, read
from geoplay.atlas.names.readings import Ambiguous, Found, NotInPlay, Reading, Unknown
from geoplay.atlas.names.suggestions import suggest
from geoplay.atlas.names.warming import warm_up

__all__ = ["Ambiguous", "Found", "NotInPlay", "Reading", "Unknown", "find", "read", "suggest", "warm_up"]
