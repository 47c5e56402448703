"""Rendered drives with exact truth. Run `python -m simulation --help`."""
