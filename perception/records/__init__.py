"""A Frame and a Scene as plain dictionaries, and back."""
