"""The Help menu's two windows."""

from collections.abc import Iterable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QGridLayout, QMessageBox, QWidget

from app.version import version
from app.window.widgets import configured, label

COLUMNS = 3
POINTER = {"Inspect a road user": "Click", "Zoom": "Wheel", "Move or turn a view": "Drag"}


def show_keys(parent: QWidget, actions: Iterable[QAction]) -> QDialog:
    native = QKeySequence.SequenceFormat.NativeText
    keys = {a.iconText(): a.shortcut().toString(native) for a in actions if a.shortcuts()} | POINTER
    dialog = configured(QDialog(parent), windowTitle="Keyboard shortcuts")
    grid = QGridLayout(dialog)
    grid.setHorizontalSpacing(18)
    grid.setContentsMargins(20, 16, 20, 16)
    for index, (text, key) in enumerate(keys.items()):
        column, row = divmod(index, -(-len(keys) // COLUMNS))
        grid.addWidget(label(key), row, 2 * column)
        grid.addWidget(label(text, "muted"), row, 2 * column + 1)
    dialog.finished.connect(dialog.deleteLater)
    dialog.show()
    return dialog


def show_about(parent: QWidget) -> None:
    QMessageBox.about(
        parent,
        "About Roadsight",
        f"Roadsight {version()}\n\nRoad users, lanes and depth from any forward-facing camera. "
        "It is not a safety device.\n\nThe code is under the MIT licence. The weights are for "
        "non-commercial research and education.",
    )
