"""Turns trained weights into the files that the package ships."""

import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import torch
from safetensors.torch import load_file, save

from perception.grid import INPUT_SIZE, STRIDES
from perception.network.model import Predictions, RoadsightNet
from perception.telemetry import block_telemetry
from perception.weights import Weights
from training.batches import BatchSampler
from training.dataset import LabelledSet

block_telemetry()

import nncf  # noqa: E402
import openvino  # noqa: E402

CALIBRATION_FRAMES = 96


def export(trained: Path, sets: list[Path], weights: Weights) -> None:
    """`sets` supply the frames on which INT8 ranges are measured."""
    weights.folder.mkdir(parents=True, exist_ok=True)
    # Half precision halves the files; normalisation statistics are few, and too small for it.
    tensors = {name: t.half() if t.ndim > 1 else t for name, t in load_file(trained).items()}
    model = RoadsightNet()
    model.load_state_dict(tensors)
    model.fused()
    with tempfile.TemporaryDirectory() as scratch:
        graph = Path(scratch) / "roadsight.onnx"
        _write_onnx(model, graph)
        quantised = _quantise(openvino.Core().read_model(graph), sets)
    openvino.save_model(quantised, weights.int8, compress_to_fp16=False)
    _write_onnx(model.half(), weights.fp16)
    weights.tensors.write_bytes(save(tensors))


def _write_onnx(model: RoadsightNet, path: Path) -> None:
    example = torch.zeros(1, *INPUT_SIZE[::-1], 3, dtype=torch.uint8)
    rows, columns = (STRIDES[-1] * torch.export.Dim(name, min=2) for name in ("rows", "columns"))
    program = torch.onnx.export(
        model,
        (example,),
        input_names=["images"],
        output_names=list(Predictions._fields),
        dynamic_shapes=({1: rows, 2: columns},),
        verbose=False,
    )
    assert program is not None
    for node in program.model.graph:
        node.metadata_props.clear()  # stack traces, with this machine's paths in them
    program.save(path, external_data=False)


def _quantise(model: openvino.Model, sets: list[Path]) -> openvino.Model:
    with ThreadPoolExecutor() as workers:
        sampler = BatchSampler([LabelledSet(folder) for folder in sets], workers)
        frames = sampler.draw(0, CALIBRATION_FRAMES, INPUT_SIZE).images.numpy()
    return nncf.quantize(
        model,
        nncf.Dataset(list(frames[:, None])),
        preset=nncf.QuantizationPreset.MIXED,
        subset_size=CALIBRATION_FRAMES,
    )
