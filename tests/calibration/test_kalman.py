import cv2
import numpy as np
import pytest

from calibration.estimate import Estimate
from calibration.kalman import KalmanFilter, Wander, fuse


@pytest.mark.parametrize("is_gradual", [False, True])
def test_it_agrees_with_opencvs_kalman_filter(is_gradual):
    rng, wander = np.random.default_rng(0), (0.3, 0.8, 1.5)
    ours, theirs = KalmanFilter(0.0, 1.0, 2.0, 0.5), cv2.KalmanFilter(3, 1, 0, cv2.CV_64F)
    theirs.errorCovPost, theirs.measurementNoiseCov = np.diag([1.0, 4.0, 0.25]), np.eye(1)
    for step, t in enumerate(rng.uniform(0.01, 0.2, 40)):
        mix = np.array([0, 1, -0.3] if step % 2 else [1.0, 0, 0])
        dragged = 0.8**2 * np.array([[t**3 / 3, t**2 / 2, 0], [t**2 / 2, 0, 0], [0, 0, 0]])
        theirs.transitionMatrix = np.array([[1, t, t * t / 2], [0, 1, t], [0, 0, 1]])
        theirs.processNoiseCov = t * np.diag(wander) ** 2 + is_gradual * dragged
        theirs.measurementMatrix = mix[None]
        reading = mix @ theirs.predict()[:, 0] + rng.uniform(-1, 1)  # never an outlier
        theirs.correct(np.array([[reading]]))
        ours.predict(t, Wander(*wander, is_gradual))
        if step % 2:
            ours.update_rate(reading, 1.0, ago_s=0.3)
        else:
            ours.update(reading, 1.0)
    assert (ours.value, ours.rate, ours.acceleration) == pytest.approx(theirs.statePost[:, 0])
    assert (ours.deviation, ours.rate_deviation, ours.acceleration_deviation) == pytest.approx(
        np.sqrt(theirs.errorCovPost.diagonal())
    )


def test_estimates_are_weighed_by_their_variance_unless_one_is_far_off():
    assert fuse(Estimate(0, 1), Estimate(1, 2)) == pytest.approx((0.2, np.sqrt(0.8)))
    assert fuse(Estimate(0, 1), Estimate(100, 2)).value < 0.2
