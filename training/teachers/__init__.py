"""Larger or other models that label what the data leaves out."""
