"""Labelled sets: bringing them in from the field's formats, and reading them."""
