"""`python3 run.py messages`: finding every message in the source, and bringing the catalogues up to date."""
