"""Other networks, alone, each at the precision that is fastest on this CPU."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from perception.networks.telemetry import block_telemetry

block_telemetry()

import openvino  # noqa: E402

TIMED_FOR_S, LEAST_RUNS = 1.0, 5
CALIBRATION_INPUTS = 2  # the ranges do not affect speed


@dataclass(frozen=True)
class Peer:
    name: str
    precision: str
    run: Callable[[], object]

    @property
    def is_depth_model(self) -> bool:
        return "depth" in self.name.lower()


def median_ms(run: Callable[[], object]) -> float:
    run()
    times_s: list[float] = []
    while len(times_s) < LEAST_RUNS or sum(times_s) < TIMED_FOR_S:
        started = time.perf_counter()
        run()
        times_s.append(time.perf_counter() - started)
    return 1000 * float(np.median(times_s))


def fastest(path: Path) -> Peer:
    """OpenVINO takes bf16 by itself where there is any. An INT8 copy is kept beside the file."""
    core = openvino.Core()
    port = core.read_model(path).input(0)
    batch = np.random.default_rng(0).random(tuple(port.shape)).astype(port.element_type.to_dtype())
    quantised = path.with_suffix(".int8.xml")
    if not quantised.exists():
        import nncf

        inputs = nncf.Dataset([batch] * CALIBRATION_INPUTS)
        model = nncf.quantize(
            core.read_model(path), inputs, subset_size=CALIBRATION_INPUTS, fast_bias_correction=True
        )
        openvino.save_model(model, quantised, compress_to_fp16=False)

    forms = []
    for file in (path, quantised):
        compiled = core.compile_model(file, "CPU", {"PERFORMANCE_HINT": "LATENCY"})
        floats = compiled.get_property("INFERENCE_PRECISION_HINT").get_type_name()
        run = partial(compiled.create_infer_request().infer, [batch], share_inputs=True)
        forms.append(Peer(path.stem, "int8" if file == quantised else floats, run))
    return min(forms, key=lambda form: median_ms(form.run))
