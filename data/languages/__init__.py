"""What places are called in each language but English."""
