"""Finds the black bars round a picture, and keeps the answer steady over a video.

Darkness proves nothing, since a night, a tunnel and a fade are dark too. Bars are flat, come in
opposite pairs, and end in a sharp edge that runs straight along a row or a column.
"""

import math
from itertools import product

import numpy as np

from calibration import Camera
from calibration.arrays import Array, Image, Size
from perception.active_area import ActiveArea, CroppedPicture, fits
from perception.frame import Picture
from perception.networks.grid import input_size
from perception.networks.observation import NetworkInput

SAMPLES = 96  # along each row or column
# In grey levels. Black is 16 where a video's range is mislabelled; compression rings by an edge.
LIGHTEST_BLACK, RINGING = 32, 12
CLEAR_EDGE = 5  # fainter ones also come of compressing a dark scene in blocks
CONTRAST = 12  # of an edge, over the blotches in its bar
EDGE_PX = 3  # scaling and compression blur an edge over this many
MIN_EDGE_SHARE = 0.35  # of its length: the picture beside a bar may be black in places
MIN_FLAT_SHARE = 0.9  # of the line just outside an edge
MIN_BLACK_SHARE = 0.75  # of a bar; the rest may be a caption
MIN_LIT_SHARE = 0.15
THINNEST_BAR, SMALLEST_PICTURE = 0.02, 0.15  # shares of the side
SAME_WITHIN = 0.01  # likewise
LOOK_EVERY_S = 0.25
CHANGE_AFTER_LOOKS = 5  # in a row, so that nothing passing moves the area


class BarWatcher:
    """For one camera, whose pictures have one size."""

    def __init__(self, camera: Camera, size: Size) -> None:
        self.area = self._rival = _expected_area(camera, size)
        self._is_settled = False  # a video may open in the dark
        self._looked_s = -math.inf
        self._rival_looks = 0

    def network_input(self, picture: Picture, time_s: float) -> NetworkInput:
        """One conversion of the picture serves both the network and the look for bars."""
        area = self.area
        size = input_size(*area.size)
        image = picture.to_array(area.picture_size_for(size), "rgb")
        if not self._is_settled or abs(time_s - self._looked_s) >= LOOK_EVERY_S:
            self._looked_s = time_s
            self._look(picture, image)
        cropped = CroppedPicture(picture, self.area)
        if self.area != area:
            return NetworkInput(cropped, cropped.to_array(input_size(*cropped.size), "rgb"))
        return NetworkInput(cropped, area.cut_from(image, size))

    def _look(self, picture: Picture, image: Image) -> None:
        seen = find_active_area(image, self.area)
        if seen is None or _are_alike(seen, self.area):
            self._is_settled = self._is_settled or seen is not None or _is_lit(image)
            self._rival_looks = 0
            return
        self._rival_looks = self._rival_looks + 1 if _are_alike(seen, self._rival) else 1
        if self._rival_looks == 1:
            self._rival = seen
        if not self._is_settled or self._rival_looks >= CHANGE_AFTER_LOOKS:
            exact = find_active_area(picture.to_array(picture.size, "rgb"), seen)
            self.area = exact if exact and _are_alike(exact, seen) else seen
            self._is_settled, self._rival_looks = True, 0


def _expected_area(camera: Camera, size: Size) -> ActiveArea:
    """A lens of another shape says where the bars are, while it is too dark to see them."""
    if camera.lens is None or fits(camera, size):
        return ActiveArea.whole(size)
    filled = np.multiply(camera.lens.size, np.divide(size, camera.lens.size).min())
    x, y = ((size - filled) // 2).astype(int).tolist()
    return ActiveArea(size, (x, y, size[0] - x, size[1] - y))


def find_active_area(image: Image, known: ActiveArea) -> ActiveArea | None:
    """Where `image` is too dark to tell, `known` holds; None if it tells nothing at all."""
    green = image[..., 1]
    scale = np.divide(green.shape[::-1], known.picture_size)
    x0, y0, x1, y1 = np.round(np.multiply(known.box, np.tile(scale, 2))).astype(int).tolist()
    rows = _span(green, (y0, y1))
    columns = _span(green[slice(*rows or (y0, y1))].T, (x0, x1))
    if columns and not rows:  # with bars all round, an edge is shorter than the picture
        rows = _span(green[:, slice(*columns)], (y0, y1))
    if not (rows or columns):
        return None
    left, right = np.round(columns / scale[0]) if columns else known.box[::2]
    top, bottom = np.round(rows / scale[1]) if rows else known.box[1::2]
    return ActiveArea(known.picture_size, (int(left), int(top), int(right), int(bottom)))


def _span(grey: Array, known: tuple[int, int]) -> tuple[int, int] | None:
    """The first row of the picture and the one after its last; None if that cannot be seen."""
    count = len(grey)
    lines = grey[:, :: max(grey.shape[1] // SAMPLES, 1)]
    rims = lines[[0, -1]].astype(np.int16)
    blacks = np.median(rims, 1)
    if blacks.max() > LIGHTEST_BLACK or count < 8 * EDGE_PX:
        return 0, count
    noise = 1 + 2 * float(np.median(np.abs(np.diff(rims))))
    light = lines - np.float32(blacks.min())
    still_holds = _is_flat(light[: known[0]], RINGING) and _is_flat(light[known[1] :], RINGING)

    tops, bottoms = _bar_depths(light, noise), _bar_depths(light[::-1], noise)
    # A caption and a dark dashboard have edges too, but only bars mirror each other.
    pairs = sorted(product(tops, bottoms), key=lambda pair: not _are_mirrored(*pair))
    if known != (0, count) and still_holds and not (pairs and _are_mirrored(*pairs[0])):
        return None
    # A night sky hides its own edge of a letterbox, which is then as deep as the other.
    pairs += [
        (depth, depth)
        for lines, depths in ((light, tops), (light[::-1], bottoms))
        for depth in depths
        if depth > 2 * THINNEST_BAR * count
        if (lines[depth + 1] > CLEAR_EDGE).mean() > MIN_EDGE_SHARE
        if _is_flat(light[:depth], noise) and _is_flat(light[-depth:], noise)
    ]
    for top, bottom in pairs:
        if count - top - bottom >= SMALLEST_PICTURE * count:
            return top, count - bottom
    return None if still_holds else (0, count)


def _bar_depths(light: Array, noise: float) -> list[int]:
    """How many of the first lines may be a bar, deepest first."""
    thinnest, light = THINNEST_BAR * len(light), light[: len(light) * 2 // 3]
    outside, inside = light[:-EDGE_PX], light[EDGE_PX:]
    is_edge = (inside - outside.clip(0) > noise).mean(1) > MIN_EDGE_SHARE
    is_edge &= (outside <= RINGING).mean(1) > MIN_FLAT_SHARE
    depths: list[int] = []
    for row in np.flatnonzero(is_edge)[::-1].tolist():
        depth = row + 1 + int(np.diff(light[row : row + EDGE_PX + 2].mean(1)).argmax())
        # Beside a bright picture a bar may be blotchy; beside a dim one, that is a dark scene.
        within = max(noise, min(float(np.median(inside[row])) / CONTRAST, RINGING))
        is_sharp = np.median(outside[row]) <= within
        if is_sharp and depth > thinnest and _is_flat(light[:depth], within):
            depths.append(depth)
    return depths


def _are_mirrored(top: int, bottom: int) -> bool:
    return abs(top - bottom) <= EDGE_PX


def _is_flat(light: Array, within: float) -> bool:
    return bool(np.count_nonzero(np.abs(light) <= within) >= MIN_BLACK_SHARE * light.size)


def _is_lit(image: Image) -> bool:
    """More so than a title on black."""
    return bool((image[::8, ::8, 1] > RINGING).mean() > MIN_LIT_SHARE)


def _are_alike(a: ActiveArea, b: ActiveArea) -> bool:
    gaps = np.abs(np.subtract(a.box, b.box)) / (a.picture_size * 2)
    return bool(gaps.max() <= SAME_WITHIN)
