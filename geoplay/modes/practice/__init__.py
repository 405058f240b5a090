"""Practice, and its drills."""
