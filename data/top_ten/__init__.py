"""Top 10's categories."""
