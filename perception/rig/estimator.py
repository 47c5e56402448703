"""Learns the mount, the bonnet and the outline of one camera, over all its runs."""

from typing import NamedTuple

from calibration import Camera
from calibration.estimate import Estimate
from calibration.lens_learning import LearnedLens
from calibration.self_calibration import MountEstimator, MountReadings
from perception.networks.observation import Observation
from perception.rig.bonnet import BonnetEstimator
from perception.rig.level_view import LevelView
from perception.rig.outline import OutlineEstimator
from perception.rig.snapshot import SUSPENSION_RAD, Rig
from perception.scene import Motion


class _Doubt(NamedTuple):
    """A well known mount that one frame spoke against. The frames after that one decide."""

    known: MountEstimator
    since: MountEstimator


class RigEstimator:
    def __init__(self, camera: Camera, first: Observation, learned: LearnedLens | None) -> None:
        self.area, self._learned = first.area, learned
        self._camera = camera = first.area.camera_within(camera)
        self._lens = learned.lens(first.area.size) if learned else camera.lens_for(first.area.size)
        self._input_size = first.outputs.input_size
        self._mount = self._new_mount()
        self._bonnet = BonnetEstimator(camera.mount.bonnet)
        self._bonnet.update(first)
        self._outline = OutlineEstimator(first)
        self._doubt: _Doubt | None = None
        self._snapshot: Rig | None = None

    def snapshot(self) -> Rig:
        self._snapshot = self._snapshot or self._as_known()
        return self._snapshot

    def _as_known(self) -> Rig:
        mount, pitch = self._mount, self._mount.pitch
        view = LevelView(self._lens, self._input_size, mount.roll.estimate.value)
        is_resting = pitch.degrees is not None and not pitch.has_moved
        return Rig(
            given=self._camera,
            mount=mount.mount(self._bonnet.top),
            calibration=mount.state,
            view=view,
            log_height=mount.log_height,
            yaw_rad=mount.yaw.estimate.value,
            resting_horizon=(
                view.horizon(pitch.estimate.value, SUSPENSION_RAD) if is_resting else None
            ),
            learned_lens=self._learned,
            outline=self._outline.outline,
        )

    def predict(self, elapsed_s: float) -> None:
        self._mount.predict(elapsed_s)
        self._bonnet.predict(elapsed_s)
        self._outline.predict(elapsed_s)
        if self._doubt:
            self._doubt.since.predict(elapsed_s)

    def update(
        self, readings: MountReadings, observation: Observation, own: Motion | None = None
    ) -> None:
        self._snapshot = None
        self._mount.update(readings)
        self._bonnet.update(observation)
        self._outline.update(observation, own)
        if doubt := self._doubt:
            doubt.since.update(readings)
            if doubt.since.pitch.is_settled:
                self._doubt = None
                if not doubt.known.rules_out(doubt.since):
                    self._mount = doubt.known

    def inherit(self, earlier: RigEstimator, horizon: Estimate | None) -> bool:
        """Take over what earlier runs taught, unless this run's first frame shows another camera.

        `horizon` is that frame's, which tells the pitch even where there are no lanes.
        """
        if (earlier.area, earlier._lens) != (self.area, self._lens):
            return False
        view, known = LevelView(self._lens, self._input_size), earlier._mount
        pitch = horizon and Estimate(view.pitch_rad(horizon.value), horizon.deviation / view.focal)
        if known.rules_out(self._mount) or (pitch and known.pitch.rules_out(pitch)):
            self._doubt = earlier._doubt
            if known.pitch.is_settled:
                self._doubt = _Doubt(known, self._new_mount())
            return False
        self._mount, self._doubt = known, earlier._doubt
        self._bonnet, self._outline = earlier._bonnet, earlier._outline
        self._snapshot = None
        return True

    def _new_mount(self) -> MountEstimator:
        camera = self._camera
        was_learned = bool(set(camera.learned) - {"bonnet"})
        return MountEstimator(camera.mount, camera.lane_width_m is not None, was_learned)
