"""Pictures in, an Observation out: our network, those that users bring, and their engines."""
