"""Runs our network, and any that the user brought, on one picture."""

from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from perception.frame import Frame
from perception.networks.builtin.decoding import describe, detect
from perception.networks.builtin.runner import BuiltinNetwork
from perception.networks.engines.availability import EngineName
from perception.networks.engines.base import EngineInfo
from perception.networks.observation import NetworkInput, Observation
from perception.networks.user_models.depth_model import DepthModel
from perception.networks.user_models.detector import YoloDetector
from perception.reporting import Reporter
from perception.thresholds import DEFAULT_MIN_SCORE
from perception.weights import Weights

# One frame on all cores stalls whenever another stage takes one of them; two on half each do not.
OVERLAPPING_FRAMES = 2


class Observer:
    def __init__(
        self,
        weights: Weights,
        engine: EngineName | None,
        reporter: Reporter,
        *,
        detector: str | Path | None,
        depth_model: str | Path | None,
        depth_may_lag: bool,
        overlap: bool,
    ) -> None:
        self._detector: YoloDetector | None = None
        self._depth_model: DepthModel | None = None
        with ExitStack() as opened:
            streams = OVERLAPPING_FRAMES if overlap and not (detector or depth_model) else 1
            self.network = BuiltinNetwork(weights, engine, reporter, streams)
            opened.callback(self.network.engine.close)
            if detector:
                self._detector = YoloDetector(detector, engine, reporter)
                opened.callback(self._detector.engine.close)
            if depth_model:
                self._depth_model = DepthModel(depth_model, engine, reporter, depth_may_lag)
                opened.callback(self._depth_model.close)
            self._opened = opened.pop_all()

    def close(self) -> None:
        self._opened.close()

    @property
    def models(self) -> dict[str, tuple[str, EngineInfo]]:
        roles = {
            "network": self.network,
            "detector": self._detector,
            "depth_model": self._depth_model,
        }
        return {role: (model.name, model.engine.info) for role, model in roles.items() if model}

    def glance(self, given: NetworkInput) -> Observation:
        """By our own network alone, whatever the user brought."""
        outputs = self.network.run(given)
        detections = detect(outputs, given.picture.size, DEFAULT_MIN_SCORE, self.network.thresholds)
        return Observation(given.picture.area, given.image, outputs, detections.best_first())

    def observe(self, frame: Frame, given: NetworkInput, min_score: float) -> Observation:
        outputs, picture, other_depth = self.network.run(given), given.picture, None
        if self._detector:
            detections = describe(self._detector.detect(picture, min_score), outputs, picture.size)
        else:
            detections = detect(outputs, picture.size, min_score, self.network.thresholds)
        if self._depth_model:
            other_depth = self._depth_model.estimate(replace(frame, picture=picture))
        return Observation(picture.area, given.image, outputs, detections.best_first(), other_depth)
