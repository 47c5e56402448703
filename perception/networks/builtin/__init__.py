"""Our own network. Only training and the torch engine import its torch definition, `model`."""
