"""Runs a network on whatever hardware there is."""
