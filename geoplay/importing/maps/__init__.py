"""Maps that are not shipped: made from a teacher's polygons, narrowed, or read back from a save.

`narrowing` and `saving` are plain Python. Making a map needs geopandas, so nothing is imported here.
"""
