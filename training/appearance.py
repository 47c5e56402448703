"""Augmentations that change how a picture looks but move nothing in it."""

import cv2
import numpy as np

from calibration.arrays import Array, Image


def vary_appearance(image: Image, rng: np.random.Generator) -> Image:
    """Imitate other cameras and weather. May change `image` in place."""
    for chance, change in (
        (0.06, _haze),
        (0.02, _wiper),
        (0.85, _colour),
        (0.12, _blur),
        (0.15, _sharpen),
        (0.08, _noise),
        (0.08, _burned_in_text),
    ):
        if rng.random() < chance:
            image = change(image, rng)
    return image


def brightness(image: Image) -> float:
    return sum(cv2.mean(image)) / 3


def _colour(image: Image, rng: np.random.Generator) -> Image:
    saturation = rng.uniform(0.5, 1.4)
    mix = saturation * np.eye(3) + (1 - saturation) / 3
    cast = 0.25 if rng.random() < 0.15 else 0.08  # tinted glass, dusk, a wrong white balance
    gains = rng.uniform(0.65, 1.3) * rng.uniform(1 - cast, 1 + cast, (3, 1))
    image = cv2.transform(image, np.column_stack([gains * mix, np.full(3, rng.uniform(-12, 18))]))
    curve = 255 * np.linspace(0, 1, 256) ** np.exp(rng.uniform(-0.3, 0.3))
    return cv2.LUT(image, curve.astype(np.uint8))


def _haze(image: Image, rng: np.random.Generator) -> Image:
    """Fog, spray or a wet windscreen: patchy smearing under a grey veil."""
    size = image.shape[1::-1]
    smeared = cv2.blur(image, rng.integers(3, 10, 2).tolist())
    wet = cv2.resize(rng.random((3, 5), np.float32), size)
    clearness = rng.uniform(0.45, 0.85)
    veil = (1 - clearness) * min(1.3 * brightness(image), 220)
    return cv2.convertScaleAbs(cv2.blendLinear(smeared, image, wet, 1 - wet), None, clearness, veil)


def _wiper(image: Image, rng: np.random.Generator) -> Image:
    height, width = image.shape[:2]
    foot_x, *tip = rng.integers([width, width, height // 2]).tolist()
    blade = cv2.line(image.copy(), (foot_x, height), tip, (15, 15, 15), int(rng.integers(4, 14)))
    opacity = rng.uniform(0.5, 1.0)
    return cv2.addWeighted(blade, opacity, image, 1 - opacity, 0)


def _blur(image: Image, rng: np.random.Generator) -> Image:
    return cv2.GaussianBlur(image, (5, 5), rng.uniform(0.5, 1.4), sigmaY=rng.uniform(0.5, 1.1))


def _sharpen(image: Image, rng: np.random.Generator) -> Image:
    """Training frames are enlarged, and so softer than what a camera gives."""
    amount = rng.uniform(0.5, 1.8)
    return cv2.addWeighted(image, 1 + amount, cv2.GaussianBlur(image, (5, 5), 1.0), -amount, 0)


def _noise(image: Image, rng: np.random.Generator) -> Image:
    level = rng.integers(4, 16)
    grain = rng.integers(-level, level + 1, image.shape, np.int16)
    return cv2.add(image, grain, dtype=cv2.CV_8U)


def _burned_in_text(image: Image, rng: np.random.Generator) -> Image:
    """A dashcam's clock or speed, which would otherwise be read as a sign."""
    year, month, day, hour, minute, speed = rng.integers(1, [30, 13, 29, 24, 60, 130])
    clock = f"20{year:02}.{month:02}.{day:02} {hour:02}:{minute:02}:{speed % 60:02}"
    text = (clock, f"{speed} km/h", f"{clock} N{speed}.{minute}{hour}")[rng.integers(3)]
    height, width = image.shape[:2]
    row = rng.uniform(0.06, 0.2) if rng.random() < 0.5 else rng.uniform(0.88, 0.99)
    colour = ((255, 255, 255), (255, 230, 0), (40, 230, 60), (255, 60, 40))[rng.integers(4)]
    origin = (int(rng.uniform(-0.1, 0.6) * width), int(row * height))
    font, thickness = int(rng.integers(5)), int(rng.integers(1, 3))
    return cv2.putText(image, text, origin, font, rng.uniform(0.4, 0.9), colour, thickness)


def wear_paint(image: Image, lane_mask: Array, rng: np.random.Generator) -> Image:
    """Fade the lane lines into the road, more in some places than in others."""
    brush = np.ones((1, 21), np.uint8)  # wider than a line
    bare = cv2.morphologyEx(image, cv2.MORPH_OPEN, brush)
    patches = cv2.resize(rng.uniform(0.3, 0.9, (2, 4)).astype(np.float32), image.shape[1::-1])
    wear = patches * cv2.blur(cv2.dilate(lane_mask, brush), (15, 5)) / np.float32(255)
    return cv2.blendLinear(bare, image, wear, 1 - wear)
