"""GeoGrab: two players claim a map by naming places and boxing in."""
