"""A video's GPS fixes, from a file beside it or from inside it."""
