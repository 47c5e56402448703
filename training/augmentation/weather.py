"""Bad weather, drawn over a fair picture: spray in the air, and water on the glass."""

import cv2
import numpy as np

from calibration.arrays import Array, Image
from training.augmentation.appearance import brightness

CLEAREST_SHARE = 0.15  # of its contrast that the furthest thing keeps


def add_spray(image: Image, depth_m: Array, rng: np.random.Generator) -> Image:
    """A dim, tinted day on which things blur and fade with distance. `depth_m` may be coarse."""
    clearness = np.exp(-cv2.blur(depth_m, (9, 9)) / rng.uniform(20, 70)).clip(CLEAREST_SHARE)
    clearness = cv2.resize(clearness.astype(np.float32), image.shape[1::-1])
    sky = min(rng.uniform(1.0, 1.9) * brightness(image), 220)
    # The sky lights the veil, so it is darker towards the ground.
    shading = np.linspace(1, rng.uniform(0.2, 0.9), len(image), dtype=np.float32)[:, None, None]
    smeared = cv2.blur(image, rng.integers(4, 14, 2).tolist())
    veil = (0.25 * smeared + 0.75 * sky * shading).astype(np.uint8)
    image = cv2.blendLinear(image, veil, clearness, 1 - clearness)
    tint = rng.uniform((0.6, 0.87, 0.95), 1.0) * rng.uniform(0.6, 1.0)
    return cv2.transform(image, np.diag(tint))


def add_raindrops(image: Image, rng: np.random.Generator) -> Image:
    """Water on the glass is a lens: it shows the ground in its top, and the sky in its bottom."""
    height, width = image.shape[:2]
    softness = rng.uniform(0.7, 2.4)
    water = cv2.GaussianBlur(_water(height, width, rng), (0, 0), softness).astype(np.float32) / 255
    slope_x, slope_y = (cv2.Sobel(water, -1, *axis, scale=0.3) for axis in ((1, 0), (0, 1)))
    rows, columns = np.indices((height, width), np.float32)
    reach = rng.uniform(30, 200) * softness
    seen = (columns + reach * slope_x, rows + reach * slope_y)
    refracted = cv2.remap(image, *seen, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    shade = cv2.merge([-rng.uniform(0.3, 1.5) * brightness(image) * slope_y.clip(-0.15)] * 3)
    opacity = (water * rng.uniform(0.6, 1.8)).clip(max=1)
    return cv2.blendLinear(cv2.add(refracted, shade, dtype=cv2.CV_8U), image, opacity, 1 - opacity)


def _water(height: int, width: int, rng: np.random.Generator) -> Image:
    """A mask of many small drops, a few large ones, and trickles."""
    mask = np.zeros((height, width), np.uint8)
    count = int(height * width * rng.uniform(0.0004, 0.004))
    across = (rng.uniform(1.8, 5.0) * rng.lognormal(0, 0.55, count)).clip(1, 22)
    down = across * rng.uniform(0.35, 0.9) * rng.uniform(0.8, 1.3, count)
    drops = [*rng.uniform(0, (width, height), (count, 2)).T, across, down, rng.normal(0, 15, count)]
    for x, y, *axes, tilt in np.column_stack(drops).round().astype(int).tolist():
        cv2.ellipse(mask, (x, y), axes, tilt, 0, 360, 255, cv2.FILLED)
    for _ in range(rng.integers(4)):
        steps = rng.normal((rng.uniform(-9, 9), 10), 2.5, (rng.integers(6, 30), 2))
        path = rng.uniform(0, (width, height / 2)) + steps.cumsum(0)
        cv2.polylines(mask, [path.astype(np.int32)], False, 255, int(rng.integers(2, 6)))
    return mask
