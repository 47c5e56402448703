"""Frame in, Scene out."""

import math
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self, get_args

from calibration import Camera
from calibration.arrays import Image
from calibration.camera import ANGLE_RANGE_DEG
from calibration.lens_learning import LensMemory
from perception.assessment.warnings import SENSITIVITY_RANGE
from perception.explanation import Explanation, explain
from perception.frame import ArrayPicture, Frame
from perception.gps_focal import GpsFocal
from perception.lifetimes import SceneBuilder
from perception.networks.engines.availability import EngineName
from perception.networks.engines.base import EngineInfo
from perception.networks.observation import NetworkInput, Observation
from perception.networks.observer import Observer
from perception.reporting import Reporter
from perception.rig.bars import BarWatcher
from perception.rig.lenses import LensLearner, contradiction
from perception.scene import Scene
from perception.thresholds import DEFAULT_MIN_SCORE, least_detected
from perception.weights import Weights


@dataclass
class Stopwatch:
    """The time that one frame has spent in each stage."""

    stages_ms: dict[str, float] = field(default_factory=dict)

    @contextmanager
    def stage(self, name: str) -> Iterator[None]:
        started = time.perf_counter()
        yield
        self.stages_ms[name] = self.stages_ms.get(name, 0.0) + 1000 * (
            time.perf_counter() - started
        )


class Perceiver:
    """Understands the frames of one camera, in order. docs/python.md describes the arguments.

    `update` does everything on the caller's thread. A `Pipeline` gives each of the three
    stages (`prepare`, `infer`, `interpret`) a thread of its own.
    """

    def __init__(
        self,
        camera: Camera | None = None,
        min_score: float = DEFAULT_MIN_SCORE,
        *,
        sensitivity: float = 1.0,
        engine: EngineName | None = None,
        detector: str | Path | None = None,
        depth_model: str | Path | None = None,
        live: bool = False,
        overlap: bool = False,
        learns_lens: bool = True,
        lens_memory: LensMemory | None = None,
        weights: Weights = Weights(),
        reporter: Reporter | None = None,
    ) -> None:
        if not 0 <= min_score <= 1:
            raise ValueError(f"The minimum score must be from 0 to 1, not {min_score:g}.")
        if engine not in (None, *get_args(EngineName)):
            raise ValueError(f"The engine must be one of {get_args(EngineName)}, not {engine!r}.")
        if not SENSITIVITY_RANGE[0] <= sensitivity <= SENSITIVITY_RANGE[1]:
            raise ValueError(
                f"The sensitivity must be within {SENSITIVITY_RANGE}, not {sensitivity:g}."
            )
        self.min_score, self.sensitivity = min_score, sensitivity
        self._learns_lens, self._reporter = learns_lens, reporter or Reporter()
        self._start_camera(camera or Camera(), lens_memory)
        self._observer = Observer(
            weights,
            engine,
            self._reporter,
            detector=detector,
            depth_model=depth_model,
            depth_may_lag=live,
            overlap=overlap,
        )
        self.network = self._observer.network

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Release the engines now, rather than when the program ends."""
        self._observer.close()

    @property
    def camera(self) -> Camera:
        """Setting it forgets all that was learned of the last one."""
        return self._scenes.camera

    @camera.setter
    def camera(self, camera: Camera) -> None:
        self._start_camera(camera, None)

    def _start_camera(self, camera: Camera, lens_memory: LensMemory | None) -> None:
        self._scenes = SceneBuilder(camera, self._learns_lens, lens_memory)
        self._bars: BarWatcher | None = None

    @property
    def models(self) -> dict[str, tuple[str, EngineInfo]]:
        """By role, each model's name and the engine that is running it now."""
        return self._observer.models

    @property
    def streams(self) -> int:
        """How many threads may call `infer` at once."""
        return self.network.engine.streams

    def update(self, image: Image, time_s: float | None = None) -> Scene:
        """`image` is uint8 BGR, as OpenCV gives it. With no time it is taken as an unrelated still.

        A time that runs backwards or jumps starts a new run; a new picture size, a new camera.
        """
        frame, stopwatch = Frame(ArrayPicture(image), time_s=time_s), Stopwatch()
        with stopwatch.stage("decode"):
            prepared = self.prepare(frame)
        return self.interpret(frame, self.infer(frame, prepared, stopwatch), stopwatch)

    def look_through(self, frames: Iterable[Frame]) -> None:
        """Learn the lens from a sample of a source's frames, and then keep to it.

        Turns are found in stretches at about ten frames a second. A field of view that was given
        stands, and the reporter is told if they contradict it. With a calibrated lens none is read.
        """

        glance = self._glance
        if self._scenes.lenses:
            by_gps = GpsFocal(self.camera, glance)
            self._scenes.lenses.look_through(by_gps.watching(frames), glance, by_gps.log_focal)
            self.reset()
        elif fov_deg := self.camera.fov_deg:
            check = LensLearner()
            check.look_through(frames, glance)
            for sentence in filter(None, (contradiction(fov_deg, *each) for each in check.learned)):
                self._reporter.notice(sentence)

    def explain(self, frame: Frame, scene: Scene) -> Explanation:
        """The steps of the method on this frame alone, through the lens and pose of its Scene."""
        camera = Camera(scene.lens, scene.mount)
        if pose := scene.pose:
            pitch_deg = min(
                max(math.degrees(pose.pitch_rad), ANGLE_RANGE_DEG[0]), ANGLE_RANGE_DEG[1]
            )
            mount = replace(scene.mount, height_m=pose.height_m, pitch_deg=pitch_deg)
            camera = Camera(scene.lens, mount)
        return explain(self._glance(frame), camera)

    def _glance(self, frame: Frame) -> Observation:
        bars = BarWatcher(self.camera, frame.picture.size)
        return self._observer.glance(bars.network_input(frame.picture, frame.due_s))

    def share_lens(self, other: Perceiver) -> None:
        """Keep to the lens that `other` learned by looking through the same source."""
        self._scenes.lenses = other._scenes.lenses

    def reset(self) -> None:
        """End the run: forget the tracks and lanes so far, but not what is known of the camera."""
        self._scenes.end_run()

    def prepare(self, frame: Frame) -> NetworkInput:
        size, bars = frame.picture.size, self._bars
        if frame.time_s is None:
            bars = BarWatcher(self.camera, size)
        elif bars is None or bars.area.picture_size != size:
            bars = self._bars = BarWatcher(self.camera, size)
        return bars.network_input(frame.picture, frame.due_s)

    def infer(self, frame: Frame, prepared: NetworkInput, stopwatch: Stopwatch) -> Observation:
        with stopwatch.stage("network"):
            return self._observer.observe(frame, prepared, least_detected(self.min_score))

    def interpret(self, frame: Frame, observation: Observation, stopwatch: Stopwatch) -> Scene:
        with stopwatch.stage("geometry"):
            scene = self._scenes.update(frame, observation, self.sensitivity)
        stages_ms = stopwatch.stages_ms
        latency_ms = stages_ms | {"total": sum(stages_ms.values())}
        return replace(scene.above_score(self.min_score), latency_ms=latency_ms)
