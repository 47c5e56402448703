"""Decides which lens is in use where the user gave none, and when that may change."""

import math
from collections import deque
from collections.abc import Callable, Iterable, Iterator

import cv2
import numpy as np

from calibration import Camera, Lens
from calibration.arrays import Image, Size
from calibration.bundle import fit_turn
from calibration.estimate import Estimate
from calibration.lens_doubt import BY_FIELD_OF_VIEW
from calibration.lens_learning import LearnedLens, LensEstimator
from calibration.straight_edges import find_arcs
from perception.active_area import ActiveArea, CroppedPicture
from perception.frame import Frame
from perception.networks.observation import Observation
from perception.cadence import STEP_S
from perception.rig.turns import TurnWatcher, follow_through

GLANCE_EVERY_S = 1.0  # ahead of the analysis
LOOK_EVERY_S = 2.0  # during it, where a look at the edges costs as much as two frames' geometry
MOST_LOOKS, MOST_FITS, ENOUGH_TURNS = 300, 12, 3  # so that learning ends, and its cost with it
CONTRADICTS_FROM = 3.0  # deviations
TURN_LEVEL = 1  # of the pyramid
SAME_BARS_WITHIN = 0.02  # of the picture's longer side
FULL_FRAME_DIAGONAL_MM = 43.27
TAG_DEVIATION = 0.06  # tags are rounded, and makers differ on what a 16:9 crop is equivalent to


def can_learn_lens(camera: Camera) -> bool:
    """A given pitch or yaw is a place in the picture only through the lens that it was set with."""
    mount = camera.mount
    return not camera.knows_focal_length and mount.pitch_deg is None and mount.yaw_deg is None


def contradiction(fov_deg: float, learned: LearnedLens, size: Size) -> str | None:
    """A sentence for the user, if what was learned rules out the field of view that they gave."""
    given, seen = Lens.from_fov(size, fov_deg), learned.lens(size)
    doubt = math.hypot(learned.doubt.deviation, BY_FIELD_OF_VIEW.deviation)
    if abs(math.log(given.fx / seen.fx)) < CONTRADICTS_FROM * doubt:
        return None
    return (
        f"The picture looks like a {'fisheye ' * seen.is_distorted}lens of "
        f"{seen.horizontal_fov_deg:.0f} degrees. With the {fov_deg:g} given, distances would be "
        f"{given.fx / seen.fx:.1f} times the true ones."
    )


class _OneLens:
    """What is known from the pictures that have one size, the same bars and the same tag."""

    def __init__(self, frame: Frame, area: ActiveArea) -> None:
        self.area, self._focal_35mm = area, frame.focal_35mm
        self.estimator = LensEstimator(_tagged_log_focal(frame, area))
        self.in_use = self.estimator.learned
        self._turns, self._fits = TurnWatcher(), deque[Iterator[None]]()
        self._looks_left, self._fits_left = MOST_LOOKS, MOST_FITS

    def took(self, frame: Frame, area: ActiveArea) -> bool:
        if (area.picture_size, frame.focal_35mm) != (self.area.picture_size, self._focal_35mm):
            return False
        return math.dist(area.box, self.area.box) < SAME_BARS_WITHIN * max(area.picture_size)

    def look_at_edges(self, observation: Observation) -> None:
        if self._looks_left:
            self._looks_left -= 1
            is_open = np.ones(observation.outputs.drivable_logits.shape, bool)
            observation.fill_boxes(is_open, observation.detections.is_solid, False)
            self.estimator.update(find_arcs(observation.pyramid[0], is_open))

    @property
    def wants_turns(self) -> bool:
        return self._fits_left > 0 and len(self.estimator.turns) < ENOUGH_TURNS

    def watch_for_turn(self, grey: Image | None, time_s: float) -> None:
        """None after the last picture."""
        pictures = self._turns.end() if grey is None else self._turns.update(grey, time_s)
        if pictures:
            self._fits_left -= 1
            self._fits.append(self._fit(pictures))

    def work(self) -> bool:
        """A few milliseconds on the turns that were seen. False if there is nothing to do."""
        if not self._fits:
            return False
        try:
            next(self._fits[0])
        except StopIteration:
            self._fits.popleft()
        return True

    def _fit(self, pictures: list[Image]) -> Iterator[None]:
        if len(self.estimator.turns) >= ENOUGH_TURNS:
            return
        tracks = yield from follow_through(pictures, self.area.size)
        if tracks is not None:
            pixel = 2 / max(pictures[0].shape)
            if turn := (yield from fit_turn(tracks, pixel, self.estimator.barrel_prior)):
                self.estimator.update(turn)


class LensLearner:
    """Looks through a source first and then holds still, or else learns as the frames come."""

    def __init__(self) -> None:
        self._lenses: list[_OneLens] = []
        self._holds_still = False
        self._since_edges_s = self._since_watch_s = 0.0

    def in_use(self, frame: Frame, area: ActiveArea) -> LearnedLens | None:
        return (self._known(frame, area) or _OneLens(frame, area)).in_use

    @property
    def learned(self) -> list[tuple[LearnedLens, Size]]:
        return [(lens.in_use, lens.area.size) for lens in self._lenses if lens.in_use]

    def look_through(self, frames: Iterable[Frame], glance: Callable[[Frame], Observation]) -> None:
        """`glance` runs the network, which most frames of a video can do without."""
        seen, glanced_s = None, -math.inf
        for frame in frames:
            is_far = frame.time_s is None or not 0 <= frame.time_s - glanced_s < GLANCE_EVERY_S
            if seen is None or is_far or frame.picture.size != seen.area.picture_size:
                seen, glanced_s = glance(frame), frame.due_s
                self._lens_of(frame, seen.area).look_at_edges(seen)
            lens = self._lens_of(frame, seen.area)
            if frame.time_s is not None and lens.wants_turns:
                size = seen.pyramid[TURN_LEVEL].shape[::-1]
                image = CroppedPicture(frame.picture, seen.area).to_array(size, "rgb")
                lens.watch_for_turn(cv2.cvtColor(image, cv2.COLOR_RGB2GRAY), frame.time_s)
        for lens in self._lenses:
            lens.watch_for_turn(None, math.inf)
            while lens.work():
                pass
            lens.in_use = lens.estimator.learned
        self._holds_still = True

    def update(
        self, frame: Frame, observation: Observation, elapsed_s: float, may_change: bool
    ) -> bool:
        """True if the lens in use has changed, which it does only by more than its doubt."""
        if self._holds_still or frame.focal_35mm:
            return False
        lens = self._lens_of(frame, observation.area)
        self._since_watch_s += elapsed_s
        self._since_edges_s += elapsed_s
        if self._since_watch_s >= STEP_S:
            self._since_watch_s = 0.0
            if not lens.work() and lens.wants_turns:
                lens.watch_for_turn(observation.pyramid[TURN_LEVEL], frame.due_s)
        if self._since_edges_s < LOOK_EVERY_S or not may_change:
            return False
        self._since_edges_s = 0.0
        lens.look_at_edges(observation)
        old, new = lens.in_use, lens.estimator.learned
        if new and not (old and abs(math.log(new.focal / old.focal)) < new.doubt.deviation):
            lens.in_use = new
        return lens.in_use is not old

    def _known(self, frame: Frame, area: ActiveArea) -> _OneLens | None:
        return next((each for each in self._lenses if each.took(frame, area)), None)

    def _lens_of(self, frame: Frame, area: ActiveArea) -> _OneLens:
        if not (lens := self._known(frame, area)):
            self._lenses.append(lens := _OneLens(frame, area))
        return lens


def _tagged_log_focal(frame: Frame, area: ActiveArea) -> Estimate | None:
    """A picture inside black bars has been edited since it was tagged."""
    if not (frame.focal_35mm and area.is_whole):
        return None
    diagonal = 2 * math.hypot(*area.size) / max(area.size)
    return Estimate(math.log(frame.focal_35mm / FULL_FRAME_DIAGONAL_MM * diagonal), TAG_DEVIATION)
