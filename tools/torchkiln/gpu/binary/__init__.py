"""Finds the GPU code in wheels, libraries and objects, reading headers and never unpacking it."""
