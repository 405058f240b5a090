"""Serving the notebooks as dashboards through Voilà."""

from geoplay.server.internals import skip_address_parser

skip_address_parser()
