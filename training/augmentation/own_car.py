"""Draws parts of the camera's own vehicle over a crop. None of them is a road user, or road."""

import cv2
import numpy as np

from calibration.arrays import Array, Image
from training.augmentation.appearance import brightness
from training.augmentation.crop import Crop

COARSENESS = 2  # near things are out of focus, so they are drawn small and enlarged


def add_own_car(crop: Crop, rng: np.random.Generator) -> None:
    part = (_bonnet, _bonnet, _pillar, _mount, _wiper, _wiper, _handlebars)[rng.integers(7)]
    shape = np.zeros((crop.size[1] // COARSENESS, crop.size[0] // COARSENESS), np.uint8)
    part(shape, rng)
    blur = int(rng.integers(1, 5))
    opacity = cv2.blur(shape, (blur, blur)) / np.float32(255)
    if part is _wiper:  # it moves while the shutter is open
        opacity *= rng.uniform(0.55, 1.0) if rng.random() < 0.5 else 1
    colours = _surface(crop.image, shape, rng, is_glossy=part in (_bonnet, _handlebars))
    crop.cover(cv2.resize(colours, crop.size), cv2.resize(opacity, crop.size))


def _surface(scene: Image, shape: Array, rng: np.random.Generator, is_glossy: bool) -> Image:
    """Mostly dark plastic; paint and chrome also mirror the scene."""
    size = shape.shape[::-1]
    tone = brightness(scene) * np.exp(rng.uniform(-2.6, 0.5 if is_glossy else -0.4))
    colour = tone * rng.uniform(0.45 if is_glossy else 0.9, 1.1, 3)
    shading = rng.uniform(0.5, 1.5, (*rng.integers(2, 12, 2), 1))
    surface = cv2.resize((shading * colour).clip(0, 255).astype(np.uint8), size)
    if not is_glossy:
        return surface
    mirrored = cv2.resize(scene[::-4][int(rng.integers(size[1] // 5)) :, ::2], size)
    return cv2.addWeighted(surface, 0.8, mirrored, rng.uniform(0, 0.5), 0)


def _point(shape: Array, x: float, y: float) -> tuple[int, int]:
    return round(x * shape.shape[1]), round(y * shape.shape[0])


def _bonnet(shape: Array, rng: np.random.Generator) -> None:
    depth = rng.uniform(0.2, 0.5)
    centre = _point(shape, rng.uniform(0.3, 0.7), 1 + depth - rng.uniform(0.05, 0.28))
    axes = _point(shape, rng.uniform(0.5, 1.4), depth)
    cv2.ellipse(shape, centre, axes, rng.normal(0, 2), 0, 360, 255, cv2.FILLED)


def _pillar(shape: Array, rng: np.random.Generator) -> None:
    top, bottom = rng.uniform((0.0, -0.15), (0.25, 0.12))
    ends = (
        [(top, -0.1), (bottom, 1.1)] if rng.random() < 0.5 else [(1 - top, -0.1), (1 - bottom, 1.1)]
    )
    thickness = round(rng.uniform(0.05, 0.2) * shape.shape[1])
    cv2.line(shape, _point(shape, *ends[0]), _point(shape, *ends[1]), 255, thickness)


def _mount(shape: Array, rng: np.random.Generator) -> None:
    """A mirror, a phone or a sticker, on a stalk from the top or the bottom."""
    x, edge = rng.random(), int(rng.random() < 0.5)
    centre = _point(shape, x, abs(edge - rng.uniform(0.02, 0.25)))
    sides = _point(shape, *rng.uniform((0.05, 0.08), (0.3, 0.3)))
    corners = cv2.boxPoints((centre, sides, rng.normal(0, 8))).astype(np.int32)
    cv2.fillPoly(shape, [corners], 255)
    cv2.polylines(shape, [corners], True, 255, int(rng.integers(1, 14)))
    cv2.line(
        shape, centre, _point(shape, x + rng.normal(0, 0.03), edge), 255, int(rng.integers(2, 16))
    )


def _wiper(shape: Array, rng: np.random.Generator) -> None:
    pivot = np.array([rng.uniform(-0.1, 1.1), 1.1])
    tip = rng.uniform((0, -0.2), (1, 0.85))
    elbow = pivot + rng.uniform(0.5, 0.8) * (tip - pivot)
    thickness = round(np.exp(rng.uniform(np.log(2), np.log(44))))
    cv2.line(shape, _point(shape, *pivot), _point(shape, *tip), 255, thickness)
    arm = _point(shape, *(pivot + rng.normal(0, (0.04, 0))))
    cv2.line(shape, arm, _point(shape, *elbow), 255, 1 + thickness // 2)


def _handlebars(shape: Array, rng: np.random.Generator) -> None:
    """Tubes, dials and mirrors, alike on both sides."""
    middle = rng.normal(0.5, 0.06)
    for _ in range(rng.integers(3, 8)):
        path = rng.uniform((0, 0.68), (0.45, 1.05), (3, 2))
        path[0, 1] = 1.0
        thickness, axes = int(rng.integers(2, 14)), rng.integers(3, 26, 2).tolist()
        for side in (-1, 1):
            points = [_point(shape, middle + side * x, y) for x, y in path]
            cv2.polylines(shape, [np.array(points)], False, 255, thickness)
            cv2.ellipse(shape, points[-1], axes, 0, 0, 360, 255, cv2.FILLED)
