"""Calibration boards, and finding one in a picture."""

import re
from dataclasses import dataclass
from typing import Protocol

import cv2
import numpy as np

from calibration.arrays import Array, Image, Size
from calibration.errors import CameraError

SIDE_RANGE = (3, 40)
SEARCH_SIDE_PX = 800  # corners are found at this size, and refined at full size
MIN_CHARUCO_CORNERS = 10
MIN_CONTRAST = 4.0  # grey levels of deviation; a blank frame is not worth searching


@dataclass(frozen=True, eq=False)
class BoardView:
    size: Size  # of the picture
    grid: Array  # (N, 2) each corner's place on the board, in squares
    pixels: Array  # (N, 2) with a pixel's centre on the integer, as OpenCV fits them
    name: str = ""


class Board(Protocol):
    @property
    def squares(self) -> Size: ...

    def find(self, grey: Image) -> BoardView | None: ...

    def pattern(self, square_px: int) -> Image:
        """Black and white, with no margin."""


@dataclass(frozen=True)
class Chessboard:
    columns: int  # inner corners
    rows: int

    def __str__(self) -> str:
        return f"{self.columns}x{self.rows} chessboard"

    @property
    def squares(self) -> Size:
        return self.columns + 1, self.rows + 1

    def pattern(self, square_px: int) -> Image:
        squares = np.indices(self.squares[::-1]).sum(0) % 2 * 255
        return squares.astype(np.uint8).repeat(square_px, 0).repeat(square_px, 1)

    def find(self, grey: Image) -> BoardView | None:
        """Either way up. The classic detector can take minutes on a dark frame; this one cannot."""
        small, shrink = _shrunk(grey)
        if small.std() < MIN_CONTRAST:
            return None
        for flags in (0, cv2.CALIB_CB_NORMALIZE_IMAGE | cv2.CALIB_CB_EXHAUSTIVE):
            found, corners, layout = cv2.findChessboardCornersSBWithMeta(
                small, (self.columns, self.rows), flags
            )
            if found:
                break
        else:
            return None
        pixels = ((corners.reshape(*layout.shape, 2) + 0.5) / shrink - 0.5).astype(np.float32)
        spacing = min(np.linalg.norm(np.diff(pixels, axis=axis), axis=2).min() for axis in (0, 1))
        reach = int(np.clip(0.3 * spacing, 2, 11 * max(grey.shape) / 1280 + 1))
        stop = (cv2.TERM_CRITERIA_EPS | cv2.TERM_CRITERIA_MAX_ITER, 30, 0.01)
        refined = cv2.cornerSubPix(grey, pixels.reshape(-1, 1, 2), (reach, reach), (-1, -1), stop)
        grid = np.indices(layout.shape).reshape(2, -1).T[:, ::-1]
        return BoardView((grey.shape[1], grey.shape[0]), grid, refined.reshape(-1, 2))


@dataclass(frozen=True)
class CharucoBoard:
    squares: Size
    dictionary: str = "4X4_1000"
    marker_share: float = 0.75  # of a square's side

    def __str__(self) -> str:
        return "{}x{} ChArUco board of {} markers".format(*self.squares, self.dictionary)

    def pattern(self, square_px: int) -> Image:
        return self._opencv(legacy=False).generateImage(
            (self.squares[0] * square_px, self.squares[1] * square_px)
        )

    def find(self, grey: Image) -> BoardView | None:
        # OpenCV 4.6 changed the layout of boards with an even number of rows; both are in print.
        for legacy in (False, True)[: 2 - self.squares[1] % 2]:
            board = self._opencv(legacy)
            corners, ids, _, _ = cv2.aruco.CharucoDetector(board).detectBoard(grey)
            if (
                ids is not None
                and len(ids) >= MIN_CHARUCO_CORNERS
                and not board.checkCharucoCornersCollinear(ids)
            ):
                grid = np.array(board.getChessboardCorners())[
                    ids.ravel().astype(np.intp), :2
                ].round()
                return BoardView((grey.shape[1], grey.shape[0]), grid, corners.reshape(-1, 2))
        return None

    def _opencv(self, legacy: bool) -> cv2.aruco.CharucoBoard:
        markers = cv2.aruco.getPredefinedDictionary(getattr(cv2.aruco, f"DICT_{self.dictionary}"))
        board = cv2.aruco.CharucoBoard(self.squares, 1.0, self.marker_share, markers)
        board.setLegacyPattern(legacy)
        return board


def parse_board(text: str) -> Board:
    """Reads "9x6" (inner corners) or "charuco:8x8[:DICTIONARY[:MARKER_SHARE]]" (squares)."""
    pattern = r"(CHARUCO:?)?(\d{1,3})[X×*,](\d{1,3})(?::(?:DICT_)?(\w+))?(?::(0?[.,]\d+))?"  # noqa: RUF001
    match = re.fullmatch(pattern, "".join(text.upper().split()))
    if not match or not all(
        SIDE_RANGE[0] <= int(side) <= SIDE_RANGE[1] for side in match.group(2, 3)
    ):
        raise CameraError(
            f'"{text}" is not a board; give inner corners such as 9x6, or squares such as '
            "charuco:8x8:4X4_1000:0.75, from {} to {} a side.".format(*SIDE_RANGE)
        )
    is_charuco, columns, rows, dictionary, share = match.groups()
    if not (is_charuco or dictionary):
        return Chessboard(int(columns), int(rows))
    board = CharucoBoard(
        (int(columns), int(rows)),
        dictionary or "4X4_1000",
        float((share or "0.75").replace(",", ".")),
    )
    if not hasattr(cv2.aruco, f"DICT_{board.dictionary}") or board.marker_share < 0.2:
        raise CameraError(
            f'"{text}" needs an ArUco dictionary such as 4X4_1000, and a marker share from '
            "0.2 to 1."
        )
    return board


def chessboard_in(grey: Image) -> Chessboard | None:
    """The chessboard of whatever size is in the picture. A guess: it may see only a part."""
    found, _, layout = cv2.findChessboardCornersSBWithMeta(
        _shrunk(grey)[0], (4, 3), cv2.CALIB_CB_LARGER
    )
    return Chessboard(max(layout.shape), min(layout.shape)) if found else None


def _shrunk(grey: Image) -> tuple[Image, float]:
    shrink = min(SEARCH_SIDE_PX / max(grey.shape), 1.0)
    return cv2.resize(grey, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA), shrink
