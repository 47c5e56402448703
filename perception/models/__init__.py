"""The networks that a Perceiver runs: our own, and those that users bring."""
