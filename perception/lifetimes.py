"""Decides what each frame inherits: the camera's rig, the run's state, both or neither."""

import itertools
import math

from calibration import Camera
from calibration.lens_learning import LensMemory
from perception.frame import Frame
from perception.labels import VEHICLES
from perception.motion.cuts import CutDetector
from perception.networks.observation import Observation
from perception.rig.estimator import RigEstimator
from perception.rig.framing import in_picture
from perception.rig.lenses import LensLearner, can_learn_lens
from perception.scene import Scene
from perception.stages import Run

MAX_GAP_S = 2.0  # after a longer gap, nothing of the last frame helps with this one
MIN_ELAPSED_S = 1e-3


class SceneBuilder:
    """Observations of one camera in, Scenes out. Knows no thread, file or widget."""

    def __init__(
        self, camera: Camera, learns_lens: bool = True, memory: LensMemory | None = None
    ) -> None:
        self.camera = camera
        self.lenses = LensLearner(memory) if learns_lens and can_learn_lens(camera) else None
        self._ids, self._cuts = itertools.count(1), CutDetector()
        self._rig: RigEstimator | None = None
        self._run: Run | None = None
        self._time_s = 0.0

    def end_run(self) -> None:
        self._run = None

    def update(self, frame: Frame, observation: Observation, sensitivity: float = 1.0) -> Scene:
        run, rig = self._run, self._rig
        elapsed_s = self._advance_to(frame, observation)
        if run and rig and rig.area == observation.area and elapsed_s <= MAX_GAP_S:
            road = run.find_road(observation, rig.snapshot(), elapsed_s)
            scene = run.measure(frame, road, sensitivity)
            if road.step_s:
                rig.predict(road.step_s)
                rig.update(road.readings, observation, scene.motion)
            if self.lenses and self.lenses.update(frame, observation, elapsed_s, _is_quiet(scene)):
                self.end_run()  # a new lens moves everything at once, which is no motion
        else:
            scene = self._start_run(frame, observation, sensitivity)
        return in_picture(observation.area, scene)

    def _advance_to(self, frame: Frame, observation: Observation) -> float:
        """The time since the last frame; infinite for a still, at a cut, and backwards."""
        if frame.time_s is None:
            return math.inf
        elapsed_s, self._time_s = frame.time_s - self._time_s, frame.time_s
        is_cut = self._cuts.is_cut(observation.image)
        return math.inf if is_cut or elapsed_s < 0 else max(elapsed_s, MIN_ELAPSED_S)

    def _start_run(self, frame: Frame, observation: Observation, sensitivity: float) -> Scene:
        """The first frame is read as if nothing were known, and so can tell another camera."""
        is_still, size = frame.time_s is None, observation.area.size
        lens = self.lenses.in_use(frame, observation.area) if self.lenses else None
        run, rig = Run(size, self._ids), RigEstimator(self.camera, observation, lens)
        road = run.find_road(observation, rig.snapshot(), math.inf)
        rig.update(road.readings, observation)
        if self._rig and not is_still and rig.inherit(self._rig, road.horizon):
            run = Run(size, self._ids)
            road = run.find_road(observation, rig.snapshot(), math.inf)
        else:  # its own readings are all that this frame has to be measured by
            road = run.realign(road, rig.snapshot())
        self._run, self._rig = (None, self._rig) if is_still else (run, rig)
        return run.measure(frame, road, sensitivity)


def _is_quiet(scene: Scene) -> bool:
    """No warning is on, and the car is closing on nobody that one could be about."""
    at_stake = (each for each in scene.objects if each.lead or each.label not in VEHICLES)
    return not scene.warnings and all(each.ttc_s is None for each in at_stake)
