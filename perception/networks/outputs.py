"""The network's raw outputs for one picture."""

from typing import NamedTuple

from calibration.arrays import Array, Size
from perception.networks.grid import MAP_STRIDE


class NetworkOutputs(NamedTuple):
    """The fields of `builtin.model.Predictions`, without the batch axis."""

    class_logits: Array
    boxes: Array
    log_height: Array
    viewing_angle: Array
    log_size: Array
    signal_logits: Array
    lane_logits: Array
    drivable_logits: Array
    lane_kind_logits: Array
    log_depth: Array
    weather_logits: Array
    timeofday_logits: Array
    road_logit: Array

    @property
    def input_size(self) -> Size:
        rows, columns = self.lane_logits.shape
        return columns * MAP_STRIDE, rows * MAP_STRIDE
