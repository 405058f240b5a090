"""Games that are shared between devices."""
