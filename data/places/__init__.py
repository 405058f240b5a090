"""Countries and states: who is in play, and what is true of each."""
