"""Colours the ground: grass, asphalt and worn paint."""

import cv2
import numpy as np

from calibration.arrays import Array
from simulation.noise import fractal_noise, sample
from simulation.road import Road
from simulation.sky import Light

LINE_WIDTH_M, DASH_M, DASH_PERIOD_M = 0.15, 3.5, 11.0
WHITE, YELLOW = (232, 232, 226), (228, 186, 62)
TRACK_HALF_GAUGE_M = 0.8  # tyres polish the asphalt this far either side of a lane's middle


class Ground:
    def __init__(self, road: Road, light: Light, rng: np.random.Generator) -> None:
        self._road, self._light = road, light
        self._grain = fractal_noise(rng, (256, 256), 0.7)
        self._patches = fractal_noise(rng, (256, 256), 1.5)
        self._asphalt = rng.uniform(82, 128) * np.array([1, 1, rng.uniform(0.98, 1.07)])
        self._grass = np.array([rng.uniform(84, 122), rng.uniform(116, 128), rng.uniform(52, 64)])
        self._left_edge_colour = YELLOW if rng.random() < 0.6 else WHITE

    def colours(self, station_m: Array, across_m: Array, distance_m: Array) -> Array:
        """(H, W, 3) uint8 for a grid of pixels, each averaged over the ground that it covers."""
        along_step, across_step = _footprint(station_m), _footprint(across_m)
        grain = sample(self._grain, 36 * across_m, 7 * station_m) / (1 + 7 * along_step)
        patches = sample(self._patches, 9 * across_m, 0.9 * station_m) / (1 + 0.3 * along_step)
        fields = sample(self._patches, 1.1 * across_m, 0.5 * station_m) / (1 + 0.02 * along_step)

        def cover(offset_m: Array, width_m: float) -> Array:
            return _box_filter(offset_m, width_m, across_step)

        left, right = (float(edge) for edge in self._road.edges_m)
        from_middle, width = across_m - (left + right) / 2, right - left
        in_lane = across_m / self._road.lane_width_m
        in_lane_m = np.abs(in_lane - np.round(in_lane)) * self._road.lane_width_m
        tracks = np.exp(-(((in_lane_m - TRACK_HALF_GAUGE_M) / 0.35) ** 2))

        picture = _tint(self._grass, 1 + 0.13 * grain + 0.07 * patches + 0.09 * fields)
        gravel = _tint(np.array([146, 138, 120]), 1 + 0.14 * grain)
        picture = _blend(
            picture, gravel, cover(from_middle + 0.1 * patches + 0.1 * grain, width + 1)
        )
        asphalt = _tint(self._asphalt, 1 + 0.045 * grain + 0.03 * patches - 0.08 * tracks)
        picture = _blend(picture, asphalt, cover(from_middle, width))

        remaining = np.clip(1.1 - self._road.wear * (1 + 1.2 * patches + 0.9 * grain), 0, 1)
        dashes = _dash_length(station_m + along_step / 2) - _dash_length(station_m - along_step / 2)
        boundaries = self._road.boundaries_m
        for index, boundary_m in enumerate(boundaries.tolist()):
            if index in self._road.unpainted:
                continue
            near = np.abs(across_m - boundary_m) < LINE_WIDTH_M + across_step
            paint = _box_filter(across_m[near] - boundary_m, LINE_WIDTH_M, across_step[near])
            if 0 < index < len(boundaries) - 1:
                paint *= np.clip(dashes[near] / along_step[near], 0, 1)
            colour = np.array(self._left_edge_colour if index == 0 else WHITE)
            under = picture[near]
            picture[near] = under + (colour - under) * (paint * remaining[near])[:, None]

        haze = _tint(self._light.haze, np.ones_like(grain))
        return _blend(picture, haze, self._light.haze_share(distance_m))


def _footprint(values: Array) -> Array:
    down, across = np.gradient(values)
    return np.abs(down) + np.abs(across) + 0.001


def _box_filter(offset: Array, width: float, step: Array) -> Array:
    """The share of a pixel `step` wide that a stripe covers, `offset` from its middle."""
    return np.clip(((width + step) / 2 - np.abs(offset)) / step, 0, np.minimum(width / step, 1))


def _dash_length(station_m: Array) -> Array:
    """Metres of dash from station 0 to here."""
    periods = np.floor(station_m / DASH_PERIOD_M)
    return periods * DASH_M + np.minimum(station_m - periods * DASH_PERIOD_M, DASH_M)


def _tint(colour: Array, brightness: Array) -> Array:
    return cv2.merge([cv2.convertScaleAbs(brightness, alpha=float(level)) for level in colour])


def _blend(under: Array, over: Array, share: Array) -> Array:
    share = np.asarray(share, np.float32)
    return cv2.blendLinear(under, over, 1 - share, share)
