"""What the name reader knows."""
