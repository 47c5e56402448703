"""Frames in: video files, stills, cameras and streams."""
