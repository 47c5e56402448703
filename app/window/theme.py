"""Dark and calm."""

from typing import get_args

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from perception.scene import Alert, EventName

BACKGROUND, PANEL, RAISED, BORDER = "#0d1014", "#151920", "#222833", "#2c3442"
TEXT, MUTED, ACCENT, ALERT = "#e6eaf0", "#8d98a8", "#3ce16e", "#ff6b5e"
DEPARTURE, EVENT, RECORDING = "#fab81e", "#6db8ff", "#d92d20"

STYLE_SHEET = f"""
QMainWindow::separator {{ background: {BACKGROUND}; width: 3px; height: 3px; }}
QDockWidget {{ color: {MUTED}; }}
QDockWidget::title {{ background: {PANEL}; padding: 5px 10px; }}
QStatusBar {{ background: {BACKGROUND}; }}
QStatusBar::item {{ border: none; }}
QStatusBar QLabel {{ color: {MUTED}; padding: 0 8px; }}
QMenuBar {{ background: {BACKGROUND}; }}
QPushButton {{
    background: {RAISED}; border: 1px solid {BORDER}; border-radius: 6px; padding: 7px 18px;
}}
QPushButton:hover, QPushButton:focus {{ border-color: {ACCENT}; }}
QPushButton:disabled {{ color: {MUTED}; background: {PANEL}; }}
QToolButton {{ border: none; border-radius: 5px; padding: 4px; }}
QToolButton:hover, QToolButton:checked {{ background: {RAISED}; }}
QFileDialog QToolButton {{ background: {MUTED}; margin: 1px; }}
QProgressBar {{ background: {RAISED}; border: none; border-radius: 2px; max-height: 4px; }}
QProgressBar::chunk {{ background: {ACCENT}; border-radius: 2px; }}
QLabel[role="title"] {{ font-size: 30px; font-weight: 600; }}
QLabel[role="figure"] {{ font-size: 19px; font-weight: 600; }}
QLabel[role="muted"] {{ color: {MUTED}; }}
QLabel[role="headline"] {{ font-size: 26px; font-weight: 600; }}
QLabel[role="alert"] {{ color: {ALERT}; }}
QFrame[role="error"] {{ background: #4a1d1a; }}
QFrame[role="notice"] {{ background: {RAISED}; }}
QListWidget {{ background: {PANEL}; border: none; padding-left: 8px; }}
QRadioButton::indicator, QCheckBox::indicator {{
    width: 12px; height: 12px; border: 1px solid {MUTED}; border-radius: 7px;
}}
QCheckBox::indicator {{ border-radius: 2px; }}
QRadioButton::indicator:checked, QCheckBox::indicator:checked {{ background: {ACCENT}; }}
"""


def colour_of_alert(name: Alert) -> str:
    return EVENT if name in get_args(EventName) else DEPARTURE if name.startswith("lane") else ALERT


def apply_theme(application: QApplication) -> None:
    application.setStyle("Fusion")
    palette = QPalette(QColor(RAISED), QColor(PANEL))
    role = QPalette.ColorRole
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), TEXT),
        ((role.Base, role.ToolTipBase, role.HighlightedText), BACKGROUND),
        ((role.PlaceholderText,), MUTED),
        ((role.Highlight, role.Accent, role.Link), ACCENT),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(MUTED).darker(130))
    application.setPalette(palette)
    application.setStyleSheet(STYLE_SHEET)
