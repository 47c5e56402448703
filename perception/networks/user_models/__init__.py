"""The detectors and depth models that users bring."""
