"""The maps of one country's regions."""
