"""The controls and the map."""
