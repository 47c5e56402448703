"""How the camera sits in the car: typed, dragged, or found from a few seconds of driving."""

import math
from concurrent.futures import CancelledError
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from app.options import PipelineOptions
from app.overlay.canvas import fit_within
from app.overlay.ground import GroundPatch
from app.session.task import Task
from app.window import dialogs
from app.window.widgets import button, label, stack
from app.window.wizard.draft import Draft
from app.window.wizard.driving import find_mount
from app.window.wizard.mount_editor import MountEditor
from app.window.wizard.mount_form import MountForm
from app.window.wizard.page import PREVIEW_SIZE, ImagePane, Page
from calibration import Camera, CameraError, Lens, Mount, Pose
from calibration.arrays import Image
from calibration.self_calibration import USUAL_CAMERA_HEIGHT_M
from calibration.sketch import height_from_lane, pose_from_sketch
from perception import Frame, Scene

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
        self.form.edited.connect(self._on_edited)
        self.editor.dragged.connect(self._on_dragged)
        self._filled_from: tuple[Mount, float | None] | None = None
        self._lane_is_marked = False  # its handles are on real lines, not where they start

    def enter(self) -> None:
        camera = self.draft.camera
        # On the first visit, or after importing a file.
        if (camera.mount, camera.lane_width_m) != self._filled_from:
            self.form.show_camera(camera)
        if self.draft.road_frame is None:
            self.use_drive(self.draft.drive)
        self._show_frame(self.draft.road_frame)

    def isComplete(self) -> bool:
        return self._is_valid and self.task is None

    def use_drive(self, source: str | Path | None, options: PipelineOptions | None = None) -> None:
        if not source:
            return
        options = options or self.draft.options_for(source)

        def first_frame(task: Task) -> tuple[str, Frame]:
            opened = options.open(source)
            task.on_cancel(opened.interrupt)
            task.progress(f"Opening {opened.name}", 0.0)
            for frame in opened.frames():
                return opened.identity, frame
            raise CancelledError

        def use(found: tuple[str, Frame]) -> None:
            self.draft.identity, frame = found
            self.draft.drive, self.draft.options, self._lane_is_marked = source, options, False
            self._show_frame(frame)

        self.start_work(first_frame, use)
        self.offer_other_reading(options, partial(self.use_drive, source))

    def _show_frame(self, frame: Frame | None) -> None:
        if frame and frame is not self.draft.road_frame:
            self.draft.use_frame(frame)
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
            self._filled_from = self.draft.camera.mount, self.draft.camera.lane_width_m
            self._draw()
            self.problem.clear()
        except CameraError as error:
            self.problem.setText(str(error))
        self._is_valid = not self.problem.text()
        self.completeChanged.emit()

    def _draw(self) -> None:
        mount, lens = self.draft.camera.mount, self.draft.road_lens(self.draft.camera)
        if self._picture is None or lens is None:
            return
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

    def _on_edited(self, name: str) -> None:
        self._apply()
        if name == "lane_width_m" and self._is_valid:
            self._height_from_lane_width()

    def _on_dragged(self, handle: str) -> None:
        lens, pose = self._sketch()
        if handle == "bonnet":
            self.form.fill({"bonnet": float(self.editor.handles["bonnet"][1] / lens.size[1])})
        elif handle.startswith("lane"):
            self._lane_is_marked = True
        else:
            angles = {"pitch": pose.pitch_rad, "roll": pose.roll_rad, "yaw": pose.yaw_rad}
            self.form.fill({f"{name}_deg": math.degrees(rad) for name, rad in angles.items()})
        self._apply()
        if handle != "bonnet":
            self._height_from_lane_width()

    def _sketch(self) -> tuple[Lens, Pose]:
        """The lens, and the angles that the handles show."""
        handles, lens = self.editor.handles, self.draft.road_lens(self.draft.camera)
        assert lens
        horizon = np.array([handles["horizon left"], handles["horizon right"]])
        return lens, pose_from_sketch(lens, horizon, handles["far"], 1.0)

    def _height_from_lane_width(self) -> None:
        """A typed height stands. One that a drive gave was for another width, and does not."""
        lane_width_m, is_learned = self.draft.camera.lane_width_m, "height_m" in self.form.learned
        if not lane_width_m or self.form.is_typed("height_m"):
            return
        if self._lane_is_marked:
            feet = np.array([self.editor.handles["lane left"], self.editor.handles["lane right"]])
            height_m = height_from_lane(*self._sketch(), feet, lane_width_m)
            self.form.fill(
                {"height_m": height_m if math.isfinite(height_m) else None}, learned=is_learned
            )
        elif is_learned:
            self.form.fill({"height_m": None})
        self._apply()

    def _find_from_driving(self) -> None:
        draft = self.draft
        given = {
            name: value
            for name, value in vars(draft.camera.mount).items()
            if self.form.is_typed(name) or name == "lateral_m"
        }
        camera = replace(draft.camera, mount=Mount(**given), learned=())
        self.start_work(
            lambda task: find_mount(task, draft.drive or "", draft.options, camera),
            partial(self._on_found, camera),
        )
        self.completeChanged.emit()

    def _on_found(self, camera: Camera, found: tuple[Frame, Scene]) -> None:
        frame, scene = found
        learned = {
            name: value
            for name, value in vars(scene.mount).items()
            if value is not None and name != "lateral_m" and not self.form.is_typed(name)
        }
        self.form.fill(learned, learned=True)
        self._show_frame(frame)
        lines = {"lane left": scene.lane(-1), "lane right": scene.lane(1)}
        self._lane_is_marked = all(lines.values())
        for name, lane in lines.items():
            if lane:
                self.editor.handles[name] = lane.points[len(lane.points) // 5]
        self._apply()
        if self.draft.camera.lane_width_m != camera.lane_width_m:  # typed during the drive
            self._height_from_lane_width()
