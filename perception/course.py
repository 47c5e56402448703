"""What the tracks tell the assessment of each road user, beyond what the Scene shows."""

from collections.abc import Mapping
from typing import NamedTuple


class Course(NamedTuple):
    """Of a track that has lasted. Deviations are of the figures in its `SceneObject`."""

    bearing_rate: float  # a second, as if the car did not turn; 0 is a collision course
    bearing_rate_deviation: float
    closing_deviation_mps: float
    span_m: float  # across the road, with a rider's machine


Courses = Mapping[int | None, Course]  # by id
