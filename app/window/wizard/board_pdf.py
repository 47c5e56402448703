"""A board to print, at true size."""

from pathlib import Path

from PySide6.QtCore import QMarginsF, QRectF, Qt
from PySide6.QtGui import QImage, QPageLayout, QPageSize, QPainter, QPdfWriter

from calibration.board import Board
from recordings.outputs.staging import staged

ROOM_MM = (250, 170)  # fits both A4 and US Letter, with the white margin that detection needs
DOTS_PER_MM = 10
SQUARE_PX = 240


def write_board_pdf(board: Board, path: Path) -> int:
    """Returns the side of a square in millimetres."""
    columns, rows = board.squares
    square_mm = min(ROOM_MM[0] // columns, ROOM_MM[1] // rows)
    pattern = board.pattern(SQUARE_PX)
    image = QImage(
        pattern.tobytes(),
        pattern.shape[1],
        pattern.shape[0],
        pattern.shape[1],
        QImage.Format.Format_Grayscale8,
    ).copy()
    with staged(path) as partial:
        writer = QPdfWriter(str(partial))
        writer.setResolution(round(25.4 * DOTS_PER_MM))
        writer.setPageLayout(
            QPageLayout(
                QPageSize(QPageSize.PageSizeId.A4), QPageLayout.Orientation.Landscape, QMarginsF()
            )
        )
        with QPainter(writer) as painter:
            painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
            place = QRectF(0, 0, columns * square_mm * DOTS_PER_MM, rows * square_mm * DOTS_PER_MM)
            place.moveCenter(QRectF(0, 0, writer.width(), writer.height()).center())
            painter.drawImage(place, image)
            caption = (
                f"{board}, {square_mm} mm squares. Print at 100% and fix it to something flat."
            )
            painter.drawText(
                QRectF(0, writer.height() - 11 * DOTS_PER_MM, writer.width(), 5 * DOTS_PER_MM),
                Qt.AlignmentFlag.AlignCenter,
                caption,
            )
    return square_mm
