"""A test, as a pupil sits it."""
