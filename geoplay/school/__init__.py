"""Who is playing, set games, the gradebook and the teacher's library."""
