"""The maps of the world, its continents and the US states."""
