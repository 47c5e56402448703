"""Turns trained weights into the files that the package ships."""

import tempfile
from pathlib import Path

import torch
from safetensors.torch import load_file, save

from perception.networks.builtin.levelling import Thresholds
from perception.networks.builtin.model import Predictions, RoadsightNet
from perception.networks.grid import INPUT_SIZE, STRIDES
from perception.networks.telemetry import block_telemetry
from perception.weights import Weights
from training.batches import BatchSampler, BatchShape
from training.data.labelled_set import LabelledSet
from training.data.labels import DataError
from training.quantising import quantise
from training.thresholds import fit_thresholds

block_telemetry()

import openvino  # noqa: E402

CALIBRATION_FRAMES = 96


def export(trained: Path, sets: list[LabelledSet], weights: Weights) -> None:
    """`sets` supply the frames on which INT8 ranges and thresholds are fitted."""
    weights.folder.mkdir(parents=True, exist_ok=True)
    # Half precision halves the files; normalisation statistics are few, and too small for it.
    tensors = {name: t.half() if t.ndim > 1 else t for name, t in load_file(trained).items()}
    model = RoadsightNet()
    try:
        model.load_state_dict(tensors)
    except RuntimeError as error:
        raise DataError(
            f"{trained} is of an earlier network; train from it with --start-from."
        ) from error
    model.fused()
    with tempfile.TemporaryDirectory() as scratch:
        graph = Path(scratch) / "roadsight.onnx"
        _write_onnx(model, graph)
        batch = BatchSampler(sets).draw(0, CALIBRATION_FRAMES, BatchShape(INPUT_SIZE))
        quantised = quantise(openvino.Core().read_model(graph), batch)
    openvino.save_model(quantised, weights.int8, compress_to_fp16=False)
    _write_onnx(model.half(), weights.fp16)
    weights.tensors.write_bytes(save(tensors))
    Thresholds({}).write(weights.thresholds)
    fit_thresholds(weights, sets).write(weights.thresholds)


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
