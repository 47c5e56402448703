class ModelError(RuntimeError):
    """A model or engine that cannot be used. The message is one sentence for the user."""
