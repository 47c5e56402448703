"""Follows objects from frame to frame: identity, range and closing speed."""
