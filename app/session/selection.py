"""The road user that was clicked, followed from frame to frame."""

from psygnal import Signal

from app.session.history import History
from perception import Scene, SceneObject

TRAIL_S = 3.0


class Selection:
    picked = Signal()

    def __init__(self) -> None:
        self.pick(None)

    def pick(self, found: SceneObject | None) -> None:
        self.chosen = self.current = found  # the second is None while it is out of sight
        self.trail = History(TRAIL_S)  # times, and its foot's pixels
        self.picked.emit()

    def found_in(self, scene: Scene) -> SceneObject | None:
        """A still's objects have no ids."""
        chosen = self.chosen
        same = (e for e in scene.objects if chosen and (e.id == chosen.id if e.id else e == chosen))
        return next(same, None)

    def update(self, scene: Scene | None) -> None:
        if self.chosen is None:
            return
        self.current = self.found_in(scene) if scene else None
        now_s = (scene and scene.time_s) or 0.0
        self.trail.move_to(now_s)
        if self.current:
            x0, _, x1, y1 = self.current.box
            self.trail.append((now_s, (x0 + x1) / 2, y1))


def object_at(scene: Scene, x: float, y: float) -> SceneObject | None:
    """The smallest whose box holds this pixel."""
    around = (e for e in scene.objects if e.box[0] <= x <= e.box[2] and e.box[1] <= y <= e.box[3])
    return min(around, key=lambda e: (e.box[2] - e.box[0]) * (e.box[3] - e.box[1]), default=None)
