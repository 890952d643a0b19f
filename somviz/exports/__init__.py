"""A run as a file to take away."""
