"""What a kernel is given to run a teacher's own notebook. Our own pages import none of it."""
