"""Seamless random textures."""

import cv2
import numpy as np

from calibration.arrays import Array


def fractal_noise(rng: np.random.Generator, shape: tuple[int, int], smoothness: float) -> Array:
    """Tileable, with mean 0 and deviation 1. Smoothness 0 is grain; 2 is rolling cloud."""
    frequency = np.hypot(np.fft.fftfreq(shape[0])[:, None], np.fft.rfftfreq(shape[1]))
    spectrum = np.fft.rfft2(rng.normal(size=shape)) / (frequency + 2 / max(shape)) ** smoothness
    noise = np.fft.irfft2(spectrum, shape)
    return np.asarray((noise - noise.mean()) / noise.std(), np.float32)


def sample(texture: Array, x: Array, y: Array) -> Array:
    """Read a tiling texture at 2-D arrays of texel coordinates."""
    height, width = texture.shape[:2]
    x, y = (np.asarray(v - n * np.floor(v / n), np.float32) for v, n in ((x, width), (y, height)))
    return cv2.remap(texture, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_WRAP)
