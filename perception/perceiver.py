"""Frame in, Scene out."""

import itertools
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from types import MappingProxyType
from typing import Self, get_args
from weakref import WeakKeyDictionary

from calibration import Camera
from calibration.arrays import Image
from perception.active_area import ActiveArea, CroppedPicture
from perception.assessment.assessor import Assessor
from perception.assessment.warnings import SENSITIVITY_RANGE
from perception.frame import ArrayPicture, Frame
from perception.motion.cuts import CutDetector
from perception.networks.builtin.runner import BuiltinNetwork
from perception.networks.detections import detect
from perception.networks.engines.availability import EngineName
from perception.networks.engines.base import EngineInfo
from perception.networks.observation import Observation
from perception.networks.user_models.depth_model import DepthModel
from perception.networks.user_models.detector import YoloDetector
from perception.reporting import Reporter
from perception.rig.bars import BarWatcher
from perception.scene import Scene
from perception.stages import Interpreter
from perception.thresholds import DEFAULT_MIN_SCORE, WEAKEST_SCORE
from perception.weights import Weights

# One frame on all cores stalls whenever another stage takes one of them; two on half each do not.
OVERLAPPING_FRAMES = 2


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
        self._areas: WeakKeyDictionary[Frame, ActiveArea] = WeakKeyDictionary()
        self._run_area: ActiveArea | None = None
        self._detector: YoloDetector | None = None
        self._depth_model: DepthModel | None = None
        reporter = reporter or Reporter()
        with ExitStack() as opened:
            streams = OVERLAPPING_FRAMES if overlap and not (detector or depth_model) else 1
            self.network = BuiltinNetwork(weights, engine, reporter, streams)
            opened.callback(self.network.engine.close)
            if detector:
                self._detector = YoloDetector(detector, engine, reporter)
                opened.callback(self._detector.engine.close)
            if depth_model:
                self._depth_model = DepthModel(depth_model, engine, reporter, live)
                opened.callback(self._depth_model.close)
            self._opened = opened.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Release the engines now, rather than when the program ends."""
        self._opened.close()

    @property
    def models(self) -> dict[str, tuple[str, EngineInfo]]:
        """By role, each model's name and the engine that is running it now."""
        roles = {
            "network": self.network,
            "detector": self._detector,
            "depth_model": self._depth_model,
        }
        return {role: (model.name, model.engine.info) for role, model in roles.items() if model}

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

    def prepare(self, frame: Frame) -> Image:
        size, bars = frame.picture.size, self._bars
        if frame.time_s is None:
            bars = BarWatcher(self.camera, size)
        elif bars is None or bars.area.picture_size != size:
            bars = self._bars = BarWatcher(self.camera, size)
        image = bars.network_input(frame.picture, frame.due_s)
        self._areas[frame] = bars.area
        return image

    def infer(self, frame: Frame, prepared: Image, stopwatch: Stopwatch) -> Observation:
        # Geometry sees the same objects whatever the user chooses to be shown.
        min_score = min(self.min_score, WEAKEST_SCORE)
        frame = replace(frame, picture=CroppedPicture(frame.picture, self._areas[frame]))
        with stopwatch.stage("network"):
            outputs = self.network.run(prepared)
            if self._detector:
                detections = self._detector.detect(frame.picture, min_score)
            else:
                detections = detect(outputs, frame.picture.size, min_score)
            other_depth = self._depth_model.estimate(frame) if self._depth_model else None
        return Observation(frame.picture.size, prepared, outputs, detections, other_depth)

    def interpret(self, frame: Frame, observation: Observation, stopwatch: Stopwatch) -> Scene:
        area = self._areas[frame]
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
            scene = area.in_picture(scene)
        stages_ms = stopwatch.stages_ms
        latency_ms = MappingProxyType(stages_ms | {"total": sum(stages_ms.values())})
        return replace(scene.above_score(self.min_score), latency_ms=latency_ms)
