"""Photos of a board through a known lens."""

import cv2
import numpy as np

SQUARE_PX = 60


def photograph(board, lens, turn, place):
    """`turn` is a rotation vector; `place` is the board's middle, in squares from the camera."""
    pattern = cv2.copyMakeBorder(
        board.pattern(SQUARE_PX), *[SQUARE_PX] * 4, cv2.BORDER_CONSTANT, value=255
    )
    pixels = np.stack(np.meshgrid(*(np.arange(side) + 0.5 for side in lens.size)), -1)
    rays = np.insert(lens.rays_from_pixels(pixels), 2, 1, axis=-1)
    axes = cv2.Rodrigues(np.array(turn, float))[0]
    hits = rays * (axes[:, 2] @ place / (rays @ axes[:, 2]))[..., None]
    on_board = np.float32(
        (hits - place) @ axes[:, :2] * SQUARE_PX + np.divide(pattern.shape[::-1], 2) - 0.5
    )
    return cv2.remap(
        cv2.blur(pattern, (3, 3)),
        on_board[..., 0],
        on_board[..., 1],
        cv2.INTER_LINEAR,
        borderValue=128,
    )


def good_photos(board, lens, count=9):
    rng, distance = np.random.default_rng(1), 30 * lens.fx / lens.size[0]
    for index in range(count):
        aside = (index % 3 - 1) * 8.5, (index // 3 % 3 - 1) * 2.5
        yield photograph(board, lens, rng.uniform(-0.5, 0.5, 3) * (1, 1, 0.3), (*aside, distance))
