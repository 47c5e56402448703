"""What is open, playing, recorded and marked. No Qt: the window only shows it."""
