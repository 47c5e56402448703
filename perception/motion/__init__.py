"""How the camera moves within a run: the horizon, and the cuts that end the run."""
