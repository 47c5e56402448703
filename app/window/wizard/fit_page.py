"""Shows how well the lens fits: the error of each view, and a picture before and after."""

import cv2
import numpy as np
import pyqtgraph
from PySide6.QtWidgets import QGridLayout, QVBoxLayout

from app.overlay.canvas import fit_within
from app.window.theme import ACCENT, ALERT
from app.window.widgets import label, quiet_plot, stack
from app.window.wizard.draft import Draft
from app.window.wizard.page import ImagePane, Page
from calibration import Lens
from calibration.arrays import Image

PANE_SIZE = (640, 480)
ZOOM_OUT = 0.85  # shows the picture's edges bending


class FitPage(Page):
    def __init__(self, draft: Draft) -> None:
        super().__init__(
            draft,
            "Lens fit",
            "Straight edges should be straight on the right. An error under one pixel is good.",
        )
        self.summary, self._before, self._after = label(), ImagePane(), ImagePane()
        self.summary.setWordWrap(True)
        self._plot = quiet_plot()
        self._plot.setFixedHeight(130)
        pictures = QGridLayout()
        for column, (caption, pane) in enumerate(
            (("As filmed", self._before), ("Undistorted", self._after))
        ):
            pictures.addWidget(label(caption, "muted"), 0, column)
            pictures.addWidget(pane, 1, column)
        pictures.setRowStretch(1, 1)
        legend = label(
            "Error of each view, in pixels. Red views fitted badly and were left out.", "muted"
        )
        stack(
            QVBoxLayout(self),
            self.intro,
            self.summary,
            pictures,
            legend,
            self._plot,
            grow=pictures,
        )

    def enter(self) -> None:
        fit, image = self.draft.fit, self.draft.board_image
        if fit is None or image is None:
            return
        self.summary.setText(f"{fit}\n{fit.dropped}".strip())
        small = cv2.resize(
            image, fit_within(fit.lens.size, PANE_SIZE), interpolation=cv2.INTER_AREA
        )
        self._before.show_image(small)
        self._after.show_image(_undistorted(small, fit.lens))
        self._plot.clear()
        heights = np.minimum(fit.errors_px, 5 * fit.rms_px)
        brushes = [ACCENT if kept else ALERT for kept in fit.is_kept]
        self._plot.addItem(
            pyqtgraph.BarGraphItem(
                x=np.arange(len(heights)), height=heights, width=0.7, brushes=brushes, pen=None
            )
        )


def _undistorted(image: Image, lens: Lens) -> Image:
    height, width = image.shape[:2]
    lens = lens.scaled_to((width, height))
    pixels = np.stack(np.meshgrid(np.arange(width), np.arange(height)), -1) + 0.5
    rays = (pixels - (lens.cx, lens.cy)) / (lens.fx * ZOOM_OUT)
    places = (lens.pixels_from_rays(rays) - 0.5).astype(np.float32)
    return cv2.remap(image, places[..., 0], places[..., 1], cv2.INTER_LINEAR)
