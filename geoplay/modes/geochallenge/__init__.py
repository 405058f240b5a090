"""GeoChallenge: two to six players work out US states from clues."""
