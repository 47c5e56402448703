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
from calibration.lens_learning import LearnedLens, LensEstimator, LensMemory, surest
from calibration.straight_edges import find_arcs
from perception.active_area import ActiveArea, CroppedPicture
from perception.cadence import Cadence
from perception.frame import Frame
from perception.networks.observation import Observation
from perception.rig.plain_cars import plain_cars
from perception.rig.turns import TurnWatcher, follow_through

GLANCE_EVERY_S = 0.5  # at the cars
LOOK_EVERY_S = 1.4  # at the edges and at what all the cues say, which costs several frames' time
GOOD_ENOUGH = 0.075  # deviation: looking through a file ends there
MOST_GLANCES, MOST_FITS, ENOUGH_TURNS = 900, 12, 3  # so that learning ends, and its cost with it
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
    log_focal = math.log(2 * given.fx / max(size))
    if not learned.rules_out(Estimate(log_focal, BY_FIELD_OF_VIEW.deviation)):
        return None
    return (
        f"The picture looks like a {'fisheye ' * seen.is_distorted}lens of "
        f"{seen.horizontal_fov_deg:.0f} degrees. With the {fov_deg:g} given, distances would be "
        f"{given.fx / seen.fx:.1f} times the true ones."
    )


class _OneLens:
    """What is known from the pictures that have one size, the same bars and the same tag."""

    def __init__(self, frame: Frame, area: ActiveArea, memory: LensMemory | None) -> None:
        self.area, self._focal_35mm, self._memory = area, frame.focal_35mm, memory
        self.estimator = LensEstimator(_tagged_log_focal(frame, area))
        self._remembered = memory.recall(area.size) if memory else None
        self.in_use = surest(self.estimator.learned, self._remembered)
        self._turns, self._fits = TurnWatcher(), deque[Iterator[None]]()
        self._looks, self._glances, self._fits_left = Cadence(LOOK_EVERY_S), 0, MOST_FITS

    def took(self, frame: Frame, area: ActiveArea) -> bool:
        if (area.picture_size, frame.focal_35mm) != (self.area.picture_size, self._focal_35mm):
            return False
        return math.dist(area.box, self.area.box) < SAME_BARS_WITHIN * max(area.picture_size)

    def conclude(self) -> LearnedLens | None:
        """The best that is known, which is also what the next drive will start from."""
        best = surest(self.estimator.learned, self._remembered)
        if best and self._memory and best != self._remembered:
            self._memory.keep(self.area.size, best)
            self._remembered = best
        return best

    def glance_at(self, observation: Observation, since_last_s: float) -> bool:
        """True if it was a longer look, after which it is time to conclude."""
        is_look = bool(self._looks.tick(since_last_s))
        self._glances += 1
        if self._glances > MOST_GLANCES:
            return is_look
        self.estimator.update(plain_cars(observation))
        if is_look:
            is_open = np.ones(observation.outputs.drivable_logits.shape, bool)
            observation.fill_boxes(is_open, observation.detections.is_solid, False)
            self.estimator.update(find_arcs(observation.pyramid[0], is_open))
        return is_look

    @property
    def is_well_known(self) -> bool:
        known = self.estimator.learned
        return known is not None and known.doubt.deviation < GOOD_ENOUGH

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

    def __init__(self, memory: LensMemory | None = None) -> None:
        self._memory = memory
        self._lenses: list[_OneLens] = []
        self._holds_still = False
        self._steps, self._glances = Cadence(), Cadence(GLANCE_EVERY_S)

    def in_use(self, frame: Frame, area: ActiveArea) -> LearnedLens | None:
        return (self._known(frame, area) or _OneLens(frame, area, self._memory)).in_use

    @property
    def learned(self) -> list[tuple[LearnedLens, Size]]:
        return [(lens.in_use, lens.area.size) for lens in self._lenses if lens.in_use]

    def look_through(
        self,
        frames: Iterable[Frame],
        glance: Callable[[Frame], Observation],
        by_gps: Callable[[], Estimate | None] = lambda: None,
    ) -> None:
        """`glance` runs the network, which most frames of a video can do without."""
        seen, glanced_s = None, -math.inf
        for frame in frames:
            is_still = frame.time_s is None
            since_s = math.inf if is_still else abs(frame.due_s - glanced_s)
            is_far = since_s >= GLANCE_EVERY_S
            if seen is None or is_far or frame.picture.size != seen.area.picture_size:
                seen, glanced_s = glance(frame), frame.due_s
                lens = self._lens_of(frame, seen.area)
                if lens.glance_at(seen, since_s) and not is_still and lens.is_well_known:
                    break
            if not is_still and lens.wants_turns:
                size = seen.pyramid[TURN_LEVEL].shape[::-1]
                image = CroppedPicture(frame.picture, seen.area).to_array(size, "rgb")
                lens.watch_for_turn(cv2.cvtColor(image, cv2.COLOR_RGB2GRAY), frame.due_s)
                while lens.work():
                    pass
        for lens in self._lenses:
            lens.watch_for_turn(None, math.inf)
            while lens.work():
                pass
            lens.estimator.by_gps = by_gps() if len(self._lenses) == 1 else None
            lens.in_use = lens.conclude()
        self._holds_still = True

    def update(
        self, frame: Frame, observation: Observation, elapsed_s: float, may_change: bool
    ) -> bool:
        """True if the lens in use has changed, which it does only by more than its doubt."""
        if self._holds_still or frame.focal_35mm:
            return False
        lens = self._lens_of(frame, observation.area)
        if self._steps.tick(elapsed_s) and not lens.work() and lens.wants_turns:
            lens.watch_for_turn(observation.pyramid[TURN_LEVEL], frame.due_s)
        since_s = self._glances.tick(elapsed_s)
        if not (since_s and lens.glance_at(observation, since_s) and may_change):
            return False
        old, new = lens.in_use, lens.conclude()
        if new and not (old and abs(math.log(new.focal / old.focal)) < new.doubt.deviation):
            lens.in_use = new
        return lens.in_use is not old

    def _known(self, frame: Frame, area: ActiveArea) -> _OneLens | None:
        return next((each for each in self._lenses if each.took(frame, area)), None)

    def _lens_of(self, frame: Frame, area: ActiveArea) -> _OneLens:
        if not (lens := self._known(frame, area)):
            self._lenses.append(lens := _OneLens(frame, area, self._memory))
        return lens


def _tagged_log_focal(frame: Frame, area: ActiveArea) -> Estimate | None:
    """A picture inside black bars has been edited since it was tagged."""
    if not (frame.focal_35mm and area.is_whole):
        return None
    diagonal = 2 * math.hypot(*area.size) / max(area.size)
    return Estimate(math.log(frame.focal_35mm / FULL_FRAME_DIAGONAL_MM * diagonal), TAG_DEVIATION)
