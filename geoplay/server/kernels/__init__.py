"""A kernel for each page: who gets one, how it starts, and when it ends."""

from geoplay.moved import old_names

__getattr__ = old_names(__name__)
