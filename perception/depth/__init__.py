"""The depth map in metres, and the road plane that it shows."""
