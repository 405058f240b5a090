"""From polygons to borders and a `Drawing`. This needs shapely, so playing never imports it."""

from geoplay.importing.drafting.borders import find_borders
from geoplay.importing.drafting.draft import Style, draft
from geoplay.importing.drafting.overlay import overlay

__all__ = ["Style", "draft", "find_borders", "overlay"]
