"""Makes the INT8 model. NNCF places the quantisers; their ranges and the kernels are fitted."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from calibration.arrays import Array
from perception.networks.builtin.model import GREY_DEVIATION, MID_GREY
from perception.networks.telemetry import block_telemetry
from training.batches import Batch
from training.rounding import round_kernels

block_telemetry()

import nncf  # noqa: E402
import openvino  # noqa: E402
from openvino import opset13  # noqa: E402

# Without VNNI, a CPU adds pairs of products in 16 bits, which 8-bit dense kernels overflow.
MOST_STEPS = {"Convolution": 63, "GroupConvolution": 127}
PATCHES_A_FRAME, PATCHES_AN_OBJECT = 200, 16
STRETCHES = np.geomspace(0.7, 2.2, 7, dtype=np.float32)[:, None, None]


def quantise(model: openvino.Model, batch: Batch) -> openvino.Model:
    frames, moments = batch.images.numpy(), _input_moments(model, batch)
    kernels = {name: op.input_value(1) for name, op in _convolutions(model).items()}
    quantised = nncf.quantize(
        model,
        nncf.Dataset(list(frames[:, None])),
        preset=nncf.QuantizationPreset.MIXED,
        subset_size=len(frames),
        advanced_parameters=nncf.AdvancedQuantizationParameters(disable_bias_correction=True),
    )
    _pass_pixels_through(quantised)
    for name, op in _convolutions(quantised).items():
        _set_kernels(op, _constant(kernels[name]), moments[name])
    _fit_ranges(quantised, batch)
    return quantised


def _convolutions(model: openvino.Model) -> dict[str, openvino.Node]:
    """From the first to the last."""
    ops = model.get_ordered_ops()
    return {op.get_friendly_name(): op for op in ops if op.get_type_name() in MOST_STEPS}


def _constant(output: openvino.Output) -> Array:
    """A depthwise kernel is a constant behind a reshape."""
    node = output.get_node()
    return node.get_data() if node.get_type_name() == "Constant" else _constant(node.input_value(0))


def _input_moments(model: openvino.Model, batch: Batch) -> dict[str, Array]:
    """By convolution, (groups, inputs, inputs): see `round_kernels`."""
    moments: dict[str, Array] = {}
    for op, maps, places in _inputs_of([*_convolutions(model).values()], model, batch):
        groups = len(maps) if op.get_type_name() == "GroupConvolution" else 1
        patches = _patches(maps, places, op.get_input_shape(1)[-1]).reshape(groups, -1, len(places))
        name = op.get_friendly_name()
        moments[name] = moments.get(name, 0) + patches @ patches.mT
    return moments


def _fit_ranges(model: openvino.Model, batch: Batch) -> None:
    """Stretches each to its least squared error. NNCF's clip a light, which is rare and bright."""
    _, *quantisers = (op for op in model.get_ordered_ops() if op.get_type_name() == "FakeQuantize")
    # Those that feed one sum share a range, and must go on sharing it.
    errors: dict[bytes, Array] = defaultdict(lambda: np.zeros(len(STRETCHES)))
    for op, maps, places in _inputs_of(quantisers, model, batch):
        values = _patches(maps if maps.ndim == 3 else maps[:, None, None], places, 1)[:, 0, 0]
        low, high = (_constant(op.input_value(i)).reshape(-1, 1) * STRETCHES for i in (1, 2))
        step = (high - low).clip(1e-12) / 255
        rounded = low + step * ((values - low) / step).round().clip(0, 255)
        errors[_constant(op.input_value(2)).tobytes()] += ((rounded - values) ** 2).sum((1, 2))
    for op in quantisers:
        stretch = STRETCHES.item(errors[_constant(op.input_value(2)).tobytes()].argmin())
        for limit in op.inputs()[1:]:
            stretched = _constant(limit.get_source_output()) * stretch
            limit.replace_source_output(opset13.constant(stretched).output(0))


def _inputs_of(
    ops: list[openvino.Node], model: openvino.Model, batch: Batch
) -> Iterator[tuple[openvino.Node, Array, Array]]:
    """Frame by frame, each one with its input maps, and the places at which to look at them."""
    probe = openvino.Model([op.input_value(0) for op in ops], model.get_parameters())
    run = openvino.compile_model(probe, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    rng = np.random.default_rng(0)
    for index, frame in enumerate(batch.images.numpy()):
        places = _places(batch.objects.boxes[batch.owners == index].numpy(), frame, rng)
        for op, maps in zip(ops, run(frame[None], share_outputs=True).to_tuple(), strict=True):
            yield op, maps[0], places


def _places(boxes: Array, frame: Array, rng: np.random.Generator) -> Array:
    """(N, 2) x and y, as shares of the frame. Some channels speak only in an object's middle."""
    boxes = np.repeat(boxes, PATCHES_AN_OBJECT, 0)
    within = rng.uniform(0.3, 0.7, (len(boxes), 2))
    middles = (boxes[:, :2] + within * (boxes[:, 2:] - boxes[:, :2])) / frame.shape[1::-1]
    return np.vstack([middles.clip(0, 0.999), rng.random((PATCHES_A_FRAME, 2))])


def _patches(maps: Array, places: Array, side: int) -> Array:
    """(channels, side, side, N), from (channels, H, W)."""
    padded = np.pad(maps, ((0, 0), *[(side // 2, side // 2)] * 2)) if side > 1 else maps
    columns, rows = (places * maps.shape[:0:-1]).astype(int).T
    return np.moveaxis(sliding_window_view(padded, (side, side), (1, 2))[:, rows, columns], 1, -1)


def _set_kernels(op: openvino.Node, kernels: Array, moments: Array) -> None:
    """One scale an output. NNCF's for depthwise kernels would make OpenVINO run them in FP32."""
    groups, inputs, _ = moments.shape
    steps, scales = round_kernels(
        kernels.reshape(groups, -1, inputs), moments, MOST_STEPS[op.get_type_name()]
    )
    shape = tuple(op.get_input_shape(1))
    restored = opset13.multiply(
        opset13.convert(opset13.constant(steps.reshape(shape)), "f32"),
        opset13.constant(scales.reshape(*shape[:-3], 1, 1, 1)),
    )
    op.input(1).replace_source_output(restored.output(0))


def _pass_pixels_through(model: openvino.Model) -> None:
    """Pixels are 8 bits already. With exactly their range, OpenVINO reads them where they lie."""
    stem = next(iter(_convolutions(model).values()))
    pixels = opset13.convert(opset13.transpose(model.input(0), np.array([0, 3, 1, 2])), "f32")
    levels = (0, 255, -MID_GREY / GREY_DEVIATION, (255 - MID_GREY) / GREY_DEVIATION)
    limits = (opset13.constant(np.float32(level)) for level in levels)
    stem.input(0).replace_source_output(opset13.fake_quantize(pixels, *limits, 256).output(0))
