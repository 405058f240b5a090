"""The shape of every country and state, which the maps and the borders are made from."""
