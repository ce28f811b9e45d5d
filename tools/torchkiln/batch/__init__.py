"""Compiling several C++ sources as one unit, without changing what they mean."""
