"""Rivers, lakes, ranges, deserts, islands, peninsulas, seas and straits, and their maps."""
