"""Measures the whole pipeline on labelled sets."""
