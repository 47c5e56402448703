"""The inspector, the optional views, zooming and the presentation layout, in the real window."""

import numpy as np
import pytest

from perception.solids import Solid


@pytest.fixture
def shown(window, wait_until, clip):
    window.session.open(clip, paused=True)
    wait_until(lambda: window.session.current)
    return window.session.scene


def click(widget, point):
    from PySide6.QtCore import QPoint, Qt
    from PySide6.QtTest import QTest

    QTest.mouseClick(widget, Qt.LeftButton, pos=QPoint(*map(round, point)))


def on_screen(picture, scene, box):
    place = picture._place(picture.current.image)
    middle = np.reshape(box, (2, 2)).mean(0) / scene.size
    return middle * place.size().toTuple() + place.topLeft().toTuple()


def test_a_footprint_turns_to_the_right_with_its_heading():
    front = Solid(1, 10, (4, 2, 1.5), 90).footprint[:2]
    assert front == pytest.approx(np.array([(3, 9), (3, 11)]))


def test_a_click_inspects_a_road_user_and_follows_it(window, wait_until, shown):
    picture, inspector = window.player.picture, window.panels.inspector
    click(picture, on_screen(picture, shown, shown.lead.box))
    assert (inspector.isVisible(), inspector.title.text()) == (True, f"Car {shown.lead.id}")
    wait_until(lambda: inspector.values["by footing"].text() != "-")
    for cue in ("by height", "by footing"):
        assert float(inspector.values[cue].text().split()[0]) == pytest.approx(27, rel=0.25)
    window.session.step(1)
    wait_until(lambda: len(window.session.selection.trail) == 2)
    click(picture, (5, 5))
    assert window.session.selection.chosen is None


def test_the_view_from_above_picks_too(window, shown):
    view = window.panels.birds_eye
    click(view, view.view.pixels(np.array([shown.lead.lateral_m, shown.lead.distance_m + 1])))
    assert window.session.selection.chosen.id == shown.lead.id


def test_zooming_keeps_what_is_under_the_pointer(window, shown):
    from PySide6.QtCore import QPoint, QPointF, Qt
    from PySide6.QtGui import QWheelEvent

    picture = window.player.picture
    before = on_screen(picture, shown, shown.lead.box)
    at = QPointF(*before)
    keys = Qt.NoButton, Qt.NoModifier, Qt.NoScrollPhase, False
    picture.wheelEvent(QWheelEvent(at, at, QPoint(), QPoint(0, 480), *keys))
    assert picture.zoom > 2
    assert on_screen(picture, shown, shown.lead.box) == pytest.approx(before, abs=3)


def test_the_stages_cost_nothing_until_they_are_opened(window, wait_until, shown):
    explainer = window.session.explainer
    assert explainer._worker is None
    for dock in window.panels.optional.values():
        dock.show()
    wait_until(lambda: explainer.latest)
    _, steps = explainer.latest
    assert steps.fit.inliers.mean() > 0.7
    horizon = steps.view.to_pixels(np.array([0, steps.fit.shape.horizon_v]))
    assert horizon[1] == pytest.approx(180 - 554 * np.tan(np.radians(1.5)), abs=3)
    for key in "DNS":
        assert window.panels.optional[key].widget().draw((320, 240), 1.0).std() > 10


def test_full_screen_keeps_the_figures(window, wait_until, shown):
    window.menus.full_screen.trigger()
    wait_until(lambda: window.player.picture.current.style.has_panels)
    window.menus.full_screen.trigger()
    wait_until(lambda: not window.player.picture.current.style.has_panels)
    assert window.panels.birds_eye.isVisible()
