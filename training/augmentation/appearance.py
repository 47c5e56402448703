"""Augmentations that change how a picture looks but move nothing in it."""

import cv2
import numpy as np

from calibration.arrays import Array, Image


def vary_appearance(image: Image, rng: np.random.Generator) -> Image:
    """Imitate other cameras and weather. May change `image` in place."""
    for chance, change in (
        (0.06, _haze),
        (0.85, _colour),
        (0.12, _blur),
        (0.15, _sharpen),
        (0.08, _noise),
        (0.02, _grey),
        (0.14, _burned_in_text),
        (0.08, _compress),
    ):
        if rng.random() < chance:
            image = change(image, rng)
    return image


def dim(image: Image, rng: np.random.Generator) -> Image:
    """As a dashcam shows a near thing at dusk: dark, smeared by its motion, and compressed."""
    smeared = cv2.blur(image, (int(rng.integers(1, 12)), int(rng.integers(1, 5))))
    curve = rng.uniform(90, 255) * np.linspace(0, 1, 256) ** rng.uniform(1.0, 2.2)
    return _compress(cv2.LUT(smeared, curve.astype(np.uint8)), rng)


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


def _grey(image: Image, rng: np.random.Generator) -> Image:
    return cv2.transform(image, np.tile(rng.dirichlet((3, 6, 1)), (3, 1)))


def _compress(image: Image, rng: np.random.Generator) -> Image:
    encoded = cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(12, 50))])[1]
    return np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR), np.uint8)


def _blur(image: Image, rng: np.random.Generator) -> Image:
    return cv2.GaussianBlur(image, (5, 5), rng.uniform(0.5, 1.4), sigmaY=rng.uniform(0.5, 1.1))


def _sharpen(image: Image, rng: np.random.Generator) -> Image:
    """Training frames are enlarged, and so softer than what a camera gives."""
    amount = rng.uniform(0.5, 1.8)
    return cv2.addWeighted(image, 1 + amount, cv2.GaussianBlur(image, (5, 5), 1.0), -amount, 0)


def _noise(image: Image, rng: np.random.Generator) -> Image:
    level = int(rng.integers(4, 16))
    grain = np.frombuffer(rng.bytes(image.size), np.uint8).reshape(image.shape)
    return cv2.addWeighted(image, 1, grain, level / 128, -level)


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
    scale = rng.uniform(0.4, 1.0)
    if rng.random() < 0.3:  # on a strip
        (across, down), below = cv2.getTextSize(text, font, scale, thickness)
        corner = (origin[0] + across + 3, origin[1] + below)
        cv2.rectangle(
            image, (origin[0] - 3, origin[1] - down - 3), corner, (10, 10, 10), cv2.FILLED
        )
    return cv2.putText(image, text, origin, font, scale, colour, thickness)


def wear_paint(image: Image, lane_mask: Array, rng: np.random.Generator) -> Image:
    """Fade the lane lines into the road, unevenly. `lane_mask` is the lane map's target."""
    brush = np.ones((1, 21), np.uint8)  # wider than a line
    bare = cv2.morphologyEx(image, cv2.MORPH_OPEN, brush)
    patches = cv2.resize(rng.uniform(0.3, 0.9, (2, 4)).astype(np.float32), image.shape[1::-1])
    near = cv2.dilate(lane_mask, np.ones((1, 5), np.uint8))
    wear = patches * cv2.resize(cv2.blur(near, (5, 1)), image.shape[1::-1])
    return cv2.blendLinear(bare, image, wear, 1 - wear)
