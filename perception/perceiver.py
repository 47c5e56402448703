"""Frame in, Scene out."""

import itertools
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self, get_args

from calibration import Camera
from calibration.arrays import Image
from perception.active_area import ActiveArea
from perception.assessment.assessor import Assessor
from perception.assessment.warnings import SENSITIVITY_RANGE
from perception.frame import ArrayPicture, Frame
from perception.motion.cuts import CutDetector
from perception.networks.engines.availability import EngineName
from perception.networks.engines.base import EngineInfo
from perception.networks.observation import NetworkInput, Observation
from perception.networks.observer import Observer
from perception.reporting import Reporter
from perception.rig.bars import BarWatcher
from perception.rig.framing import in_picture
from perception.scene import Scene
from perception.stages import Interpreter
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
        self.camera, self.min_score, self.sensitivity = camera or Camera(), min_score, sensitivity
        self._ids, self._cuts = itertools.count(1), CutDetector()
        self._run: tuple[Interpreter, Assessor] | None = None
        self._bars: BarWatcher | None = None
        self._run_area: ActiveArea | None = None
        self._observer = Observer(
            weights,
            engine,
            reporter or Reporter(),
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
    def models(self) -> dict[str, tuple[str, EngineInfo]]:
        """By role, each model's name and the engine that is running it now."""
        return self._observer.models

    @property
    def streams(self) -> int:
        """How many threads may call `infer` at once."""
        return self.network.engine.streams

    def update(self, image: Image, time_s: float | None = None) -> Scene:
        """`image` is uint8 BGR, as OpenCV gives it. With no time it is taken as an unrelated still.

        A time that runs backwards or jumps, or a new picture size, starts afresh.
        """
        frame, stopwatch = Frame(ArrayPicture(image), time_s=time_s), Stopwatch()
        with stopwatch.stage("decode"):
            prepared = self.prepare(frame)
        return self.interpret(frame, self.infer(frame, prepared, stopwatch), stopwatch)

    def reset(self) -> None:
        """Forget the frames so far."""
        self._run = None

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
        area = observation.area
        size = area.size
        with stopwatch.stage("geometry"):
            is_cut = self._cuts.is_cut(observation.image) or area != self._run_area
            if is_cut or not (self._run and self._run[0].continues_with(size, frame.time_s)):
                self._run = (
                    Interpreter(area.camera_within(self.camera), size, self._ids),
                    Assessor(),
                )
                self._run_area = area
            interpreter, assessor = self._run
            scene = assessor.update(interpreter.update(observation, frame.time_s), self.sensitivity)
            scene = in_picture(area, scene)
        stages_ms = stopwatch.stages_ms
        latency_ms = stages_ms | {"total": sum(stages_ms.values())}
        return replace(scene.above_score(self.min_score), latency_ms=latency_ms)
