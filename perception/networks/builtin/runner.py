"""Runs our own network on an engine."""

from perception.networks.builtin.levelling import Thresholds
from perception.networks.engines.availability import EngineName
from perception.networks.engines.base import Model
from perception.networks.engines.graph import Graph
from perception.networks.engines.selection import CheckedEngine, demo_picture
from perception.networks.observation import NetworkInput
from perception.networks.outputs import NetworkOutputs
from perception.reporting import Reporter
from perception.weights import Weights


class BuiltinNetwork:
    def __init__(
        self, weights: Weights, engine: EngineName | None, reporter: Reporter, streams: int
    ) -> None:
        self.thresholds = Thresholds.read(weights.thresholds)
        model = Model(
            Graph(weights.fp16),
            lambda shape: demo_picture((shape[2], shape[1]))[None],
            weights=weights,
            streams=streams,
        )
        self.name = weights.name
        self.engine = CheckedEngine(model, engine, reporter)

    def run(self, given: NetworkInput) -> NetworkOutputs:
        return NetworkOutputs(*(output[0] for output in self.engine.run(given.image[None])))
