"""From a video's bytes to timed, sound pictures."""
