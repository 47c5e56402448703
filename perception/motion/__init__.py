"""How the camera moves within a run: speed, turning, the horizon, and the cuts that end it."""
