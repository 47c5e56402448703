"""How the camera sits in the car: typed, dragged, or found from a few seconds of driving."""

import math
from dataclasses import replace
from pathlib import Path

import numpy as np
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from app.outputs import CancelledError
from app.overlay import fit_within
from app.overlay.ground import GroundPatch
from app.scenes import running
from app.window import dialogs
from app.window.task import Task
from app.window.widgets import button, label, stack
from app.window.wizard.draft import Draft
from app.window.wizard.mount_editor import MountEditor
from app.window.wizard.mount_form import MountForm
from app.window.wizard.page import PREVIEW_SIZE, ImagePane, Page
from calibration import Camera, CameraError, Mount, Pose
from calibration.arrays import Image
from calibration.self_calibration import USUAL_CAMERA_HEIGHT_M
from calibration.sketch import height_from_lane, pose_from_sketch
from perception import Frame, Perceiver, Scene
from recordings import open_source

DRIVE_S, GIVE_UP_S = 8.0, 60.0
FROM_ABOVE = GroundPatch(8.0, 32.0, (161, 321))  # ten pixels a metre


class MountPage(Page):
    def __init__(self, draft: Draft) -> None:
        intro = (
            "On a straight road, drag the green handles onto your lane's lines and to where "
            "they meet, and the magenta ones onto the horizon. The lane should run straight up "
            "in the small view. Whatever you leave empty is learned while driving."
        )
        super().__init__(draft, "Mount", intro)
        self.editor, self.form, self._above = MountEditor(), MountForm(), ImagePane()
        self._picture: Image | None = None
        self._is_valid = True
        self.find_button = button("Find from driving", self._find_from_driving)
        side = QWidget()
        side.setFixedWidth(320)
        sources = stack(
            QHBoxLayout(),
            button("Drive...", lambda: self.use_drive(dialogs.choose_media(self))),
            self.find_button,
        )
        stack(
            QVBoxLayout(side),
            sources,
            self.form,
            label("From above; lines are 2 m apart", "muted"),
            self._above,
            grow=self._above,
        ).setContentsMargins(0, 0, 0, 0)
        body = stack(QHBoxLayout(), self.editor, side, grow=self.editor)
        stack(QVBoxLayout(self), self.intro, body, self.progress, self.problem, grow=body)
        self.form.edited.connect(self._apply)
        self.editor.dragged.connect(self._on_dragged)
        self._filled_from: Mount | None = None

    def enter(self) -> None:
        camera = self.draft.camera
        if camera.mount != self._filled_from:  # on the first visit, or after importing a file
            self.form.fill(
                **vars(camera.mount) | {"lateral_m": camera.mount.lateral_m or None},
                lane_width_m=camera.lane_width_m,
            )
        if self.draft.road_frame is None:
            self.use_drive(self.draft.drive)
        self._show_frame(self.draft.road_frame)

    def isComplete(self) -> bool:
        return self._is_valid and self.task is None

    def use_drive(self, source: str | Path | None) -> None:
        def first_frame(task: Task) -> Frame:
            opened = open_source(source or "")
            task.on_cancel(opened.interrupt)
            task.progress(f"Opening {opened.name}", 0.0)
            for frame in opened.frames():
                return frame
            raise CancelledError

        if source:
            self.draft.drive = source
            self.start_work(first_frame, self._show_frame)

    def _show_frame(self, frame: Frame | None) -> None:
        self.draft.road_frame = frame
        self._picture = (
            frame.picture.to_array(fit_within(frame.picture.size, PREVIEW_SIZE), "bgr")
            if frame
            else None
        )
        self.find_button.setEnabled(frame is not None and frame.time_s is not None)
        self._apply()

    def _apply(self) -> None:
        try:
            self.draft.camera = self.form.applied_to(self.draft.camera)
            self._filled_from = self.draft.camera.mount
            self._draw()
            self.problem.clear()
        except CameraError as error:
            self.problem.setText(str(error))
        self._is_valid = not self.problem.text()
        self.completeChanged.emit()

    def _draw(self) -> None:
        if self._picture is None or self.draft.road_frame is None:
            return
        mount = self.draft.camera.mount
        lens = self.draft.camera.lens_for(self.draft.road_frame.picture.size)
        pose = Pose(
            mount.height_m or USUAL_CAMERA_HEIGHT_M,
            *(
                math.radians(angle or 0)
                for angle in (mount.pitch_deg, mount.roll_deg, mount.yaw_deg)
            ),
        )
        self.editor.show_mount(self._picture, lens, pose, mount.bonnet or 1.0)
        above = FROM_ABOVE.seen_in(self._picture, lens, pose)
        for lines in (above[::20], above[:, ::20]):
            lines[:] = lines // 2 + 70
        self._above.show_image(above)

    def _on_dragged(self, handle: str) -> None:
        assert self.draft.road_frame
        camera, handles = self.draft.camera, self.editor.handles
        lens = camera.lens_for(self.draft.road_frame.picture.size)
        if handle == "bonnet":
            self.form.fill(bonnet=float(handles["bonnet"][1] / lens.size[1]))
        else:
            pose = pose_from_sketch(
                lens,
                np.array([handles["horizon left"], handles["horizon right"]]),
                handles["far"],
                1.0,
            )
            if not handle.startswith("lane"):
                self.form.fill(
                    pitch_deg=math.degrees(pose.pitch_rad),
                    roll_deg=math.degrees(pose.roll_rad),
                    yaw_deg=math.degrees(pose.yaw_rad),
                )
            if camera.lane_width_m and not self.form.is_typed("height_m"):
                height_m = height_from_lane(
                    lens,
                    pose,
                    np.array([handles["lane left"], handles["lane right"]]),
                    camera.lane_width_m,
                )
                self.form.fill(height_m=height_m if math.isfinite(height_m) else None)
        self._apply()

    def _find_from_driving(self) -> None:
        typed = {
            name: value
            for name, value in vars(self.draft.camera.mount).items()
            if self.form.is_typed(name)
        }
        camera, drive = replace(self.draft.camera, mount=Mount(**typed)), self.draft.drive
        self.start_work(lambda task: _drive(task, drive or "", camera), self._on_found)
        self.completeChanged.emit()

    def _on_found(self, found: tuple[Frame, Scene]) -> None:
        frame, scene = found
        learned = {
            name: value
            for name, value in vars(scene.mount).items()
            if value is not None and name != "lateral_m"
        }
        self.form.fill(
            **{name: value for name, value in learned.items() if not self.form.is_typed(name)}
        )
        self._show_frame(frame)
        for name, lane in (("lane left", scene.lane(-1)), ("lane right", scene.lane(1))):
            if lane:
                self.editor.handles[name] = lane.points[len(lane.points) // 5]
        self._apply()


def _drive(task: Task, source: str | Path, camera: Camera) -> tuple[Frame, Scene]:
    opened, found = open_source(source), None
    task.on_cancel(opened.interrupt)
    with Perceiver(camera, reporter=task) as perceiver, running(opened, perceiver) as scenes:
        for frame, scene in scenes:
            if scene.mount.pitch_deg is not None and scene.ego_lane:
                found = frame, scene
            if not task.progress("Watching the lanes", min(frame.due_s / DRIVE_S, 0.95)):
                raise CancelledError
            if frame.due_s > GIVE_UP_S or (
                frame.due_s > DRIVE_S and scene.calibration != "learning"
            ):
                break
    if found is None:
        raise CameraError(
            "The drive does not show clear lane lines for long enough; drag the handles instead."
        )
    return found
