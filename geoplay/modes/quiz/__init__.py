"""Quiz: every place of a map once, against the stopwatch."""
