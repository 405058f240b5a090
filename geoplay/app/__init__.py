"""The widgets: shared parts, and the screens of each mode."""
