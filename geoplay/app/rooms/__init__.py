"""Rooms: playing together, each on their own device."""
