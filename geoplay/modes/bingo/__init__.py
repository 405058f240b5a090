"""Bingo: fit countries to squares, against the clock."""
