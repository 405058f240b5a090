"""The capitals of the countries and states, as points on maps."""
