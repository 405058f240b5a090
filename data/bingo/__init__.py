"""Bingo's categories: a verdict and its reason for every country in each."""
