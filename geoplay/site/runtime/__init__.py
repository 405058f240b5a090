"""What runs in the browser’s worker, in place of a Jupyter kernel."""
