"""Wheels, archives and images: the same bytes from the same files."""
