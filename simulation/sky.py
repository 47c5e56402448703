"""Daylight, and everything too far away to move: sky, clouds and hills."""

import math
from dataclasses import dataclass

import numpy as np

from calibration.arrays import Array
from simulation.noise import fractal_noise, sample

COLUMNS, ROWS = 4096, 512
TEXELS_PER_RAD = COLUMNS / (2 * math.pi)


@dataclass(frozen=True)
class Light:
    sun: Array  # unit vector towards the sun, in the world frame
    haze: Array  # RGB
    zenith: Array
    visibility_m: float

    @classmethod
    def random(cls, rng: np.random.Generator) -> Light:
        azimuth, elevation = rng.uniform(1.7, 4.6), rng.uniform(0.6, 1.1)
        sun = np.array([math.sin(azimuth), -math.tan(elevation), math.cos(azimuth)])
        grey = rng.random() ** 3
        haze = np.array([206, 218, 230]) + rng.uniform(-8, 8) * np.array([1, 0, -1])
        zenith = (1 - grey) * np.array([62, 122, 204]) + grey * np.array([150, 160, 175])
        return cls(sun / np.linalg.norm(sun), haze, zenith, rng.uniform(700, 1300))

    def haze_share(self, distance_m: Array | float) -> Array:
        return np.asarray(distance_m / (distance_m + self.visibility_m))


class Sky:
    """A panorama by azimuth and elevation."""

    def __init__(self, light: Light, rng: np.random.Generator) -> None:
        elevation = (np.arange(ROWS, dtype=np.float32) / TEXELS_PER_RAD)[:, None]
        azimuth = (np.arange(COLUMNS, dtype=np.float32) / TEXELS_PER_RAD)[None]
        panorama = _mix(light.haze, light.zenith, 1 - np.exp(-4.5 * elevation) + 0 * azimuth)

        # Clouds lie on a flat ceiling, so they shrink towards the horizon.
        reach = 60 / (elevation + 0.09)
        x, z = reach * np.sin(azimuth), reach * np.cos(azimuth)
        billows = fractal_noise(rng, (512, 512), 1.75)
        density = sample(billows, x, z) - rng.uniform(0.1, 0.7)
        underside = np.clip(sample(billows, 0.975 * x, 0.975 * z) - 0.6, 0, 1.6)
        cloud = _mix(np.array([252, 251, 248]), np.array([176, 186, 204]), underside / 1.8)
        panorama = _mix(panorama, cloud, np.clip(1.3 * density, 0, 0.95) * np.tanh(14 * elevation))

        relief = fractal_noise(rng, (128, COLUMNS), 1.5)
        for height_rad, colour, clarity in (
            (0.062, (88, 108, 140), 0.42),
            (0.034, (62, 92, 96), 0.58),
            (0.014, (58, 86, 52), 0.72),
        ):
            ridge = height_rad * np.clip(1 + 0.4 * fractal_noise(rng, (1, COLUMNS), 1.25), 0.2, 2.2)
            slope = np.multiply(colour, 1 + 0.1 * relief[..., None])
            hill = _mix(
                light.haze, slope, clarity * (0.8 + 0.2 * elevation[:128] / ridge).clip(0, 1)
            )
            cover = np.clip((ridge - elevation[:128]) * TEXELS_PER_RAD, 0, 1)
            panorama[:128] = _mix(panorama[:128], hill, cover)
            relief = np.roll(relief, 900, axis=1)
        self._panorama = panorama.clip(0, 255).astype(np.uint8)

    def colours(self, azimuth_rad: Array, elevation_rad: Array) -> Array:
        rows = np.clip(elevation_rad * TEXELS_PER_RAD, 0, ROWS - 1)
        return sample(self._panorama, azimuth_rad * TEXELS_PER_RAD, rows)


def _mix(under: Array, over: Array, share: Array) -> Array:
    under, over = np.asarray(under, np.float32), np.asarray(over, np.float32)
    return under + (over - under) * share[..., None]
