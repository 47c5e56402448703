"""Antialiased drawing on a picture. Sizes are in units of one pixel at 720p."""

import functools
import math
import threading

import cv2
import numpy as np

from app.units import METRIC, Units
from calibration.arrays import Array, Image, Size

Colour = tuple[int, int, int]  # BGR
Rectangle = tuple[int, int, int, int]  # x0, y0, x1, y1

BACKDROP, FAINT, MUTED = (20, 16, 13), (66, 52, 44), (168, 152, 141)
FRACTION_BITS = 4
FAR_OUT_PX = 1e6
MIN_UNIT = 0.72  # text stays legible on a small picture
FONT = cv2.FontFace("sans")
FONT_WEIGHT = 500
_FONT_LOCK = threading.Lock()  # a face keeps its current size and weight


class Canvas:
    def __init__(
        self, image: Image, picture_size: Size, units: Units = METRIC, unit: float | None = None
    ) -> None:
        self.image, self.units = image, units
        self.height, self.width = image.shape[:2]
        self.scale = np.divide((self.width, self.height), picture_size)  # from the Scene's pixels
        self.unit = unit or max(math.sqrt(self.width * self.height / (1280 * 720)), MIN_UNIT)
        self.reserved: list[Rectangle] = []  # for a higher layer's text

    def rectangle_of(self, box: tuple[float, float, float, float]) -> Rectangle:
        x0, y0, x1, y1 = (round(edge * self.scale[axis % 2]) for axis, edge in enumerate(box))
        return x0, y0, x1, y1

    def lines(self, lines: list[Array], colour: Colour, width: float) -> None:
        thickness = max(round(width * self.unit), 1)
        cv2.polylines(
            self.image,
            [fixed_point(line) for line in lines if len(line)],
            False,
            colour,
            thickness,
            cv2.LINE_AA,
            FRACTION_BITS,
        )

    def fill(self, outline: Array, colour: Colour) -> None:
        cv2.fillPoly(self.image, [fixed_point(outline)], colour, cv2.LINE_AA, FRACTION_BITS)

    def circle(self, centre: Array, radius: float, colour: Colour) -> None:
        place, steps = fixed_point(centre).tolist(), round(radius * 2**FRACTION_BITS)
        thickness = max(round(self.unit), 1)
        cv2.circle(self.image, place, steps, colour, thickness, cv2.LINE_AA, FRACTION_BITS)

    def dots(self, points: Array, colour: Colour) -> None:
        self.lines(list(points[:, None].repeat(2, 1)), colour, 2)

    def paste(self, image: Image, left: int, top: int) -> None:
        region = self.image[top : top + image.shape[0], left : left + image.shape[1]]
        region[:] = image[: region.shape[0], : region.shape[1]]

    def frame(self, rectangle: Rectangle, colour: Colour, width: float) -> None:
        x0, y0, x1, y1 = rectangle
        for inset in range(max(round(width * self.unit), 1)):
            cv2.rectangle(
                self.image, (x0 + inset, y0 + inset), (x1 - 1 - inset, y1 - 1 - inset), colour
            )

    def tint(self, x: int, y: int, opacity: Array, colour: Colour) -> None:
        """Blend a colour through a uint8 mask whose top-left corner is at (x, y)."""
        region = self.image[y : y + opacity.shape[0], x : x + opacity.shape[1]]
        mask = cv2.cvtColor(opacity, cv2.COLOR_GRAY2BGR)
        ink = cv2.merge([cv2.convertScaleAbs(opacity, alpha=level / 255) for level in colour])
        cv2.add(cv2.multiply(region, cv2.bitwise_not(mask), scale=1 / 255), ink, region)

    def label_size(self, text: str, text_size: float) -> Size:
        pixels = round(text_size * self.unit)
        return _text_width(text, pixels) + round(0.9 * pixels), round(1.55 * pixels)

    def label(self, rectangle: Rectangle, text: str, text_size: float, colour: Colour) -> None:
        """Text on a dark plate of `label_size`."""
        x0, y0, x1, y1 = rectangle
        plate = self.image[max(y0, 0) : y1, max(x0, 0) : x1]
        if plate.size:
            cv2.convertScaleAbs(plate, plate, 0.25, 12)
        self.text((x0, y0), text, text_size, colour)

    def text(self, corner: tuple[int, int], text: str, text_size: float, colour: Colour) -> None:
        """`corner` is the top left of a plate of `label_size`."""
        pixels = round(text_size * self.unit)
        origin = (corner[0] + round(0.45 * pixels), corner[1] + round(1.13 * pixels))
        with _FONT_LOCK:
            cv2.putText(self.image, text, origin, colour, FONT, pixels, FONT_WEIGHT)


@functools.lru_cache(maxsize=1024)
def _text_width(text: str, pixels: int) -> int:
    with _FONT_LOCK:
        return cv2.getTextSize((0, 0), text, (0, 0), FONT, pixels, FONT_WEIGHT)[2]


def blank_canvas(size: Size, units: Units = METRIC, unit: float | None = None) -> Canvas:
    image = np.empty((size[1], size[0], 3), np.uint8)
    cv2.rectangle(image, (0, 0), size, BACKDROP, cv2.FILLED)
    return Canvas(image, size, units, unit)


def fit_within(size: Size, bounds: Size) -> Size:
    scale = min(bounds[0] / size[0], bounds[1] / size[1])
    return max(round(size[0] * scale), 2), max(round(size[1] * scale), 2)


def fixed_point(points: Array) -> Array:
    return np.asarray(
        np.round((points.clip(-FAR_OUT_PX, FAR_OUT_PX) - 0.5) * 2**FRACTION_BITS), np.int32
    )
