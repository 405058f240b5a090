"""What else capitals are called, and the cities that share their work."""
