"""Pins, downloads and unpacks everything that the build reads from outside the checkout."""
