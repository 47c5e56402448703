"""Frame in, Scene out."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from types import MappingProxyType

from calibration import Camera
from calibration.arrays import Image
from perception.detection import detect
from perception.engines.openvino_engine import OpenVinoEngine
from perception.frame import ArrayPicture, Frame
from perception.grid import input_size
from perception.interpreter import Interpreter
from perception.observation import Observation
from perception.outputs import NetworkOutputs
from perception.scene import Scene
from perception.weights import Weights

DEFAULT_MIN_SCORE = 0.35


@dataclass
class Stopwatch:
    """The time that one frame has spent in each stage."""

    stages_ms: dict[str, float] = field(default_factory=dict)

    @contextmanager
    def stage(self, name: str) -> Iterator[None]:
        started = time.perf_counter()
        yield
        self.stages_ms[name] = 1000 * (time.perf_counter() - started)


class Perceiver:
    """Understands the frames of one camera, in order.

    `update` does everything on the caller's thread. A `Pipeline` gives each of the three
    stages (`prepare`, `infer`, `interpret`) a thread of its own.
    """

    def __init__(
        self,
        camera: Camera | None = None,
        min_score: float = DEFAULT_MIN_SCORE,
        weights: Weights | None = None,
    ) -> None:
        if not 0 <= min_score <= 1:
            raise ValueError(f"The minimum score must be from 0 to 1, not {min_score:g}.")
        self.camera = camera or Camera()
        self.min_score = min_score
        self.weights = weights or Weights()
        self.engine = OpenVinoEngine(self.weights.int8)
        self._interpreter: Interpreter | None = None

    def update(self, image: Image, time_s: float | None = None) -> Scene:
        """`image` is uint8 BGR, as OpenCV gives it. With no time it is taken as an unrelated still.

        A time that runs backwards or jumps, or a new picture size, starts afresh.
        """
        frame, stopwatch = Frame(ArrayPicture(image), time_s=time_s), Stopwatch()
        with stopwatch.stage("decode"):
            prepared = self.prepare(frame)
        return self.interpret(frame, self.infer(frame, prepared, stopwatch), stopwatch)

    def prepare(self, frame: Frame) -> Image:
        return frame.picture.to_array(input_size(*frame.picture.size), "rgb")

    def infer(self, frame: Frame, prepared: Image, stopwatch: Stopwatch) -> Observation:
        with stopwatch.stage("network"):
            outputs = NetworkOutputs(*(output[0] for output in self.engine.run(prepared[None])))
            # Geometry sees the same objects whatever the user chooses to be shown.
            detections = detect(outputs, frame.picture.size, min(self.min_score, DEFAULT_MIN_SCORE))
        return Observation(prepared, outputs, detections)

    def interpret(self, frame: Frame, observation: Observation, stopwatch: Stopwatch) -> Scene:
        size = frame.picture.size
        with stopwatch.stage("geometry"):
            if not (self._interpreter and self._interpreter.continues_with(size, frame.time_s)):
                self._interpreter = Interpreter(self.camera, size)
            scene = self._interpreter.update(observation, frame.time_s)
        stages_ms = stopwatch.stages_ms
        return replace(
            scene,
            objects=tuple(found for found in scene.objects if found.score >= self.min_score),
            latency_ms=MappingProxyType(stages_ms | {"total": sum(stages_ms.values())}),
        )
