"""The teacher’s pages."""
