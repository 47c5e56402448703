class CameraError(ValueError):
    """A camera description that cannot be used. The message is one sentence for the user."""
