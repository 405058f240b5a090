"""The flags of countries and states."""
