"""The commands, the window and the overlay."""
