"""What a browser meets: the port, the addresses, their guards, and the socket to its kernel."""
