"""Top 10: name all ten answers of a list."""
