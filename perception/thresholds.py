"""What a detection's score earns it.

The user's minimum score only hides objects of the finished Scene, in `Scene.above_score`. The
stages go by the scores here, so tracks, leads and warnings are the same whatever is shown.
"""

WEAKEST_SCORE = 0.15  # keeps a track going
DEFAULT_MIN_SCORE = 0.35  # starts a track, and is shown unless the user says otherwise
SOLID_SCORE = 0.4  # a vehicle's box hides what is behind it
SURE_SCORE = 0.5  # says where the road and the horizon are, and may raise a collision warning
CERTAIN_SCORE = 0.6  # its track is confirmed at once


def least_detected(min_score: float) -> float:
    """The score down to which to detect, for the stages and for a user who asks for `min_score`."""
    return min(min_score, WEAKEST_SCORE)
