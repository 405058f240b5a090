"""A map as SVG, and worksheets."""
