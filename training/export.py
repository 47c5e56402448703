"""Turns trained weights into the files that the package ships."""

import tempfile
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file, save

from perception.networks.builtin.levelling import Thresholds
from perception.networks.builtin.model import GREY_DEVIATION, MID_GREY, Predictions, RoadsightNet
from perception.networks.grid import INPUT_SIZE, STRIDES
from perception.networks.telemetry import block_telemetry
from perception.weights import Weights
from training.batches import BatchSampler, BatchShape
from training.data.labelled_set import LabelledSet
from training.data.labels import DataError
from training.thresholds import fit_thresholds

block_telemetry()

import nncf  # noqa: E402
import openvino  # noqa: E402
from openvino import opset13  # noqa: E402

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
        quantised = _quantise(openvino.Core().read_model(graph), sets)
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


def _quantise(model: openvino.Model, sets: list[LabelledSet]) -> openvino.Model:
    sampler = BatchSampler(sets)
    frames = sampler.draw(0, CALIBRATION_FRAMES, BatchShape(INPUT_SIZE)).images.numpy()
    quantised = nncf.quantize(
        model,
        nncf.Dataset(list(frames[:, None])),
        preset=nncf.QuantizationPreset.MIXED,
        subset_size=CALIBRATION_FRAMES,
        # Without VNNI, a CPU adds pairs of products in 16 bits, which 8-bit weights overflow.
        advanced_parameters=nncf.AdvancedQuantizationParameters(
            overflow_fix=nncf.OverflowFix.ENABLE
        ),
    )
    _pass_pixels_through(quantised)
    _requantise_depthwise_kernels(quantised)
    return quantised


def _pass_pixels_through(model: openvino.Model) -> None:
    """Pixels are 8 bits already. With exactly their range, OpenVINO reads them where they lie."""
    stem = next(op for op in model.get_ordered_ops() if op.get_type_name() == "Convolution")
    pixels = opset13.convert(opset13.transpose(model.input(0), np.array([0, 3, 1, 2])), "f32")
    levels = (0, 255, -MID_GREY / GREY_DEVIATION, (255 - MID_GREY) / GREY_DEVIATION)
    limits = (opset13.constant(np.float32(level)) for level in levels)
    stem.input(0).replace_source_output(opset13.fake_quantize(pixels, *limits, 256).output(0))


def _requantise_depthwise_kernels(model: openvino.Model) -> None:
    """NNCF gives each column of these a scale of its own, so OpenVINO would run them in FP32."""
    for op in model.get_ordered_ops():
        if op.get_type_name() == "GroupConvolution":
            reshape = op.input_value(1).get_node().input_value(0).get_node()
            kernels = reshape.input_value(0).get_node().get_data()[:, None]
            scales = np.abs(kernels).max((3, 4), keepdims=True).clip(1e-12) / 127
            steps = opset13.constant(np.round(kernels / scales).astype(np.int8))
            restored = opset13.multiply(opset13.convert(steps, "f32"), opset13.constant(scales))
            op.input(1).replace_source_output(restored.output(0))
