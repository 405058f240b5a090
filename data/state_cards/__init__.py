"""GeoChallenge's state cards and clues."""
