"""Keeps the good views of a board from a run of pictures, and says where to hold it next."""

from collections import Counter
from dataclasses import replace

import cv2
import numpy as np

from calibration.arrays import Array, Image
from calibration.board import Board, BoardView, Chessboard, chessboard_in
from calibration.errors import CameraError

COVERAGE_CELLS = (6, 4)
ENOUGH_VIEWS, MOST_VIEWS = 15, 60
ENOUGH_COVERAGE = 0.75
DISTINCT_SHARE = 0.04  # of the picture's diagonal, by which an outline must differ from the others
STEADY_SHARE = 0.015  # likewise, the most that it may have moved since the last video frame
SAME_SIZE_WITHIN_PX = 2  # some cameras' photos differ by a row or a column
TILTED_RATIO = 1.12  # between opposite sides of the outline
WRONG_SIZE_SEARCHES = 6


class ViewCollector:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.views: list[BoardView] = []
        self.repeats = 0  # views that were left out for being like another
        self._last_outline: Array | None = None
        self._missed: list[Image] = []

    def add(self, grey: Image, name: str = "", is_video: bool = False) -> BoardView | None:
        """The board in this picture, if there is one; it is kept if it is steady and new."""
        view = self.board.find(grey)
        before, self._last_outline = self._last_outline, _outline(view) if view else None
        if view is None or self._last_outline is None:
            self._missed = [*self._missed[1 - WRONG_SIZE_SEARCHES :], grey]
            return None
        if (
            self.views
            and np.abs(np.subtract(view.size, self.views[0].size)).max() > SAME_SIZE_WITHIN_PX
        ):
            raise CameraError(
                "{} is {}x{} but the others are {}x{}; use pictures from one camera mode.".format(
                    name or "A picture", *view.size, *self.views[0].size
                )
            )
        if is_video and (before is None or _difference(self._last_outline, before) > STEADY_SHARE):
            return view  # a moving board is blurred, and bent by a rolling shutter
        if any(
            _difference(self._last_outline, _outline(kept)) < DISTINCT_SHARE for kept in self.views
        ):
            self.repeats += 1
        elif len(self.views) < MOST_VIEWS:
            self.views.append(replace(view, name=name))
        return view

    @property
    def coverage(self) -> Array:
        """(rows, columns): how many views have a corner in each part of the picture."""
        counts = np.zeros(COVERAGE_CELLS[::-1], int)
        for view in self.views:
            columns, rows = (
                (view.pixels / view.size * COVERAGE_CELLS)
                .clip(0, np.subtract(COVERAGE_CELLS, 1))
                .astype(int)
                .T
            )
            counts[rows, columns] += 1
        return counts

    @property
    def advice(self) -> str | None:
        """What to do next, or None when there are enough good views."""
        if not self.views:
            return "Hold the whole board still in front of the camera."
        is_covered = self.coverage > 0
        if is_covered.mean() < ENOUGH_COVERAGE:
            quarters = is_covered.reshape(2, COVERAGE_CELLS[1] // 2, 2, -1).mean((1, 3))
            row, column = divmod(int(quarters.argmin()), 2)
            return (
                f"Move the board towards the {('top', 'bottom')[row]} "
                f"{('left', 'right')[column]} corner."
            )
        if sum(map(_is_tilted, self.views)) < ENOUGH_VIEWS / 3:
            return "Tilt the board by about 30 degrees, each way in turn."
        return "Try a few more distances and tilts." if len(self.views) < ENOUGH_VIEWS else None

    def other_board(self) -> Chessboard | None:
        """A chessboard of another size that is in the pictures where this board was not found."""
        if not isinstance(self.board, Chessboard):
            return None
        guesses = Counter(board for grey in self._missed if (board := chessboard_in(grey)))
        for board, count in guesses.most_common(1):
            if count > 1 and sorted(board.squares) != sorted(self.board.squares):
                return board
        return None


def _outline(view: BoardView) -> Array:
    """(4, 2): the corners of what was found, in order round it, in picture diagonals."""
    (x0, y0), (x1, y1) = view.grid.min(0), view.grid.max(0)
    picture_from_board, _ = cv2.findHomography(view.grid.astype(np.float32), view.pixels)
    corners = np.array([[(x0, y0), (x1, y0), (x1, y1), (x0, y1)]], float)
    return cv2.perspectiveTransform(corners, picture_from_board)[0] / np.hypot(*view.size)


def _difference(a: Array, b: Array) -> float:
    """How far the furthest corner is from any of the other outline's; a chessboard has no top."""
    return float(np.linalg.norm(a[:, None] - b, axis=2).min(1).max())


def _is_tilted(view: BoardView) -> bool:
    outline = _outline(view)
    sides = np.log(np.linalg.norm(outline - np.roll(outline, 1, axis=0), axis=1))
    return bool(np.abs(sides[:2] - sides[2:]).max() > np.log(TILTED_RATIO))
