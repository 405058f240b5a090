"""Serving one account of a JupyterHub."""

from geoplay.moved import old_names

__getattr__ = old_names(__name__)
