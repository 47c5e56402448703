"""Fits a lens to views of a board, and refuses views that cannot pin it down."""

import contextlib
from collections import Counter
from dataclasses import dataclass

import cv2
import numpy as np

from calibration.arrays import Array, Size
from calibration.board import BoardView
from calibration.collector import ViewCollector
from calibration.errors import CameraError
from calibration.lens import Lens, LensModel

MIN_VIEWS = 5
MIN_TILT_SPREAD_DEG = 15.0  # between the two boards that face most differently
MAX_FOCAL_DEVIATION = 0.015  # as a share of the focal length
MAX_ERROR_SHARE = 0.002  # of the picture's longer side
OUTLIER_FACTOR, OUTLIER_ABOVE_PX, MOST_DROPPED_SHARE = 2.5, 0.5, 0.25
MIN_REACH = 0.2  # of the picture, from its middle
FISHEYE_MARGIN = 0.9  # the fisheye model must fit clearly better to be chosen
_TILT_ADVICE = "tilt the board by about 30 degrees each way, and move it into the corners"


@dataclass(frozen=True)
class LensFit:
    lens: Lens
    views: list[BoardView]
    errors_px: Array  # RMS by view, for dropped views too
    is_kept: Array
    normals: Array  # (views, 3): which way each kept board faces

    def __str__(self) -> str:
        lens = self.lens
        return (
            f"{lens.model.capitalize()} lens, {lens.size[0]}x{lens.size[1]}: focal length "
            f"{lens.fx:.1f} px, {lens.horizontal_fov_deg:.0f} degrees across. "
            f"RMS error {self.rms_px:.3f} px over {self.is_kept.sum()} views."
        )

    @property
    def dropped(self) -> str:
        """A sentence that names the views that were left out, or nothing."""
        names = [view.name for view, kept in zip(self.views, self.is_kept, strict=True) if not kept]
        return f"Left out for fitting badly: {', '.join(names)}" if names else ""

    @property
    def rms_px(self) -> float:
        corners = np.array([len(view.grid) for view in self.views]) * self.is_kept
        return float(np.sqrt(np.average(self.errors_px**2, weights=corners)))


def fit_lens(collector: ViewCollector) -> LensFit:
    views = list(collector.views)
    if len(views) < MIN_VIEWS and (other := collector.other_board()):
        raise CameraError(
            f"The pictures show a {other}, counting inner corners, not a {collector.board}; "
            "give that size."
        )
    if not views:
        raise CameraError(
            f"No {collector.board} was found; check its size, and that all of it is in view, "
            "still and well lit."
        )
    if len(views) < MIN_VIEWS:
        cause = (
            "The views are too alike"
            if collector.repeats
            else "There are too few views of the board"
        )
        raise CameraError(
            f"{cause} ({len(views)} different, of {MIN_VIEWS} needed); {_TILT_ADVICE}."
        )
    size = Counter(view.size for view in views).most_common(1)[0][0]
    is_kept = np.ones(len(views), bool)
    while True:
        fit, focal_deviation = _best_model(views, is_kept, size)
        limit_px = max(OUTLIER_FACTOR * np.median(fit.errors_px[is_kept]), OUTLIER_ABOVE_PX)
        worst = int((fit.errors_px * is_kept).argmax())
        may_drop = is_kept.sum() > max(MIN_VIEWS, (1 - MOST_DROPPED_SHARE) * len(views))
        if not (may_drop and fit.errors_px[worst] > limit_px):
            break
        is_kept[worst] = False

    if fit.rms_px > MAX_ERROR_SHARE * max(size):
        raise CameraError(
            f"No lens fits these views (error {fit.rms_px:.1f} px); keep the board flat and "
            "still, and do not zoom or refocus."
        )
    spread_deg = np.degrees(np.arccos(np.abs(fit.normals @ fit.normals.T).min().clip(0, 1)))
    if spread_deg < MIN_TILT_SPREAD_DEG or not focal_deviation < MAX_FOCAL_DEVIATION:
        raise CameraError(f"The views are too alike to fix the focal length; {_TILT_ADVICE}.")
    reach = np.abs(np.vstack([view.pixels for view in views]) / size - 0.5).max(0)
    if reach.min() < MIN_REACH or reach.max() < 1.5 * MIN_REACH:
        raise CameraError(
            f"The board stays near the middle, which leaves the edges unknown; {_TILT_ADVICE}."
        )
    return fit


def _best_model(views: list[BoardView], is_kept: Array, size: Size) -> tuple[LensFit, float]:
    """The better of the pinhole and fisheye fits, and how well the views fix the focal length."""
    kept = [view for view, keep in zip(views, is_kept, strict=True) if keep]
    boards = [_board_points(view).astype(np.float32) for view in kept]
    pixels = [view.pixels.astype(np.float32) for view in kept]
    try:
        _, matrix, distortion, _, _, deviations, _, _ = cv2.calibrateCameraExtended(
            boards, pixels, size, np.eye(3), np.zeros(5)
        )
    except cv2.error as error:
        raise CameraError(f"No lens fits these views; {_TILT_ADVICE}.") from error
    best = _measure(_lens(size, matrix, "pinhole", distortion), views, is_kept)
    focal_deviation = float(deviations.ravel()[0] / abs(matrix[0, 0]))

    # The fisheye solver diverges without a first guess, and for a true fisheye the pinhole's is
    # poor.
    for focal in (matrix[0, 0], max(size) / np.pi):
        guess = np.array([[focal, 0, size[0] / 2], [0, focal, size[1] / 2], [0, 0, 1]])
        flags = cv2.CALIB_USE_INTRINSIC_GUESS | cv2.CALIB_RECOMPUTE_EXTRINSIC | cv2.CALIB_FIX_SKEW
        with contextlib.suppress(cv2.error):
            _, guess, bending, _, _ = cv2.fisheye.calibrate(
                [each[None].astype(float) for each in boards],
                [each[None].astype(float) for each in pixels],
                size,
                guess,
                np.zeros(4),
                flags=flags,
            )
            fisheye = _measure(_lens(size, guess, "fisheye", bending), views, is_kept)
            if fisheye.rms_px < FISHEYE_MARGIN * best.rms_px:
                return fisheye, focal_deviation * fisheye.rms_px / best.rms_px
    return best, focal_deviation


def _lens(size: Size, matrix: Array, model: LensModel, distortion: Array) -> Lens:
    (fx, _, cx), (_, fy, cy), _ = matrix.tolist()
    return Lens(size, fx, fy, cx + 0.5, cy + 0.5, model, tuple(distortion.ravel().tolist()))


def _measure(lens: Lens, views: list[BoardView], is_kept: Array) -> LensFit:
    """Errors through our own lens model, so that both models are judged as they will be used."""
    errors_px, normals = [], []
    for view in views:
        board, pixels = _board_points(view), view.pixels + 0.5
        _, turn, shift = cv2.solvePnP(board, lens.rays_from_pixels(pixels), np.eye(3), np.zeros(5))
        camera_from_board = cv2.Rodrigues(turn)[0]
        points = board @ camera_from_board.T + shift.ravel()
        misses = lens.pixels_from_rays(points[:, :2] / points[:, 2:]) - pixels
        errors_px.append(np.sqrt((misses**2).sum(1).mean()))
        normals.append(camera_from_board[:, 2])
    return LensFit(
        lens, views, np.nan_to_num(errors_px, nan=1e6), is_kept.copy(), np.array(normals)[is_kept]
    )


def _board_points(view: BoardView) -> Array:
    return np.insert(view.grid.astype(float), 2, 0.0, axis=1)
