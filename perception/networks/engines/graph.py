"""A model file as OpenVINO reads it."""

import functools
import re
from pathlib import Path

import numpy as np

from perception.errors import ModelError
from perception.networks.telemetry import block_telemetry

block_telemetry()

import openvino  # noqa: E402

Shape = tuple[int | None, ...]  # None is an axis of any length

# How protobuf writes a tensor's external_data entry, up to the file name: key, tag and length.
_LOCATION = re.compile(rb"\x0a\x08location\x12([\x01-\x7f])")


def weight_files(onnx: Path) -> list[str]:
    """The files that hold an ONNX graph's weights apart from it, relative to its folder."""
    content = onnx.read_bytes()
    names = {
        content[each.end() : each.end() + ord(each[1])] for each in _LOCATION.finditer(content)
    }
    return sorted(name.decode(errors="replace") for name in names)


class Graph:
    """Parsed once, when first needed, for every engine and check that is given it."""

    def __init__(self, path: Path) -> None:
        self.path = path

    @functools.cached_property
    def model(self) -> openvino.Model:
        # Naming the front end keeps OpenVINO from guessing at any other kind of file.
        try:
            front_end = openvino.frontend.FrontEndManager().load_by_framework(
                "ir" if self.path.suffix == ".xml" else "onnx"
            )
            return front_end.convert(front_end.load(str(self.path)))
        except Exception as error:  # the front ends' failures share no closer base class
            raise ModelError(f"Cannot read the model {self.path}: {self._fault()}.") from error

    def _fault(self) -> str:
        try:
            names = weight_files(self.path)
        except OSError as error:
            return str(error.strerror).lower()
        folder = self.path.parent.resolve()
        for name in names:
            file = (folder / name).resolve()
            if not (file.is_file() and file.is_relative_to(folder)):  # OpenVINO follows no link out
                return f"its weights are in {name}, which must be a real file in the same folder"
        return "it is not an ONNX file that OpenVINO understands"

    @property
    def input_shapes(self) -> list[Shape]:
        return [_shape(port) for port in self.model.inputs]

    @property
    def input_type(self) -> np.dtype:
        return self.model.input(0).element_type.to_dtype()

    @property
    def output_shapes(self) -> list[Shape]:
        return [_shape(port) for port in self.model.outputs]

    @property
    def output_names(self) -> list[set[str]]:
        """In order. An output also keeps the names of the tensors that were merged into it."""
        return [port.get_names() for port in self.model.outputs]

    @property
    def metadata(self) -> dict[str, str]:
        if not self.model.has_rt_info("framework"):
            return {}
        return {
            key: str(value.value)
            for key, value in self.model.get_rt_info("framework").astype(dict).items()
        }

    @functools.cached_property
    def precision(self) -> str:
        operations = self.model.get_ops()
        if any(each.get_type_name() == "FakeQuantize" for each in operations):
            return "INT8"
        heavy = (each for each in operations if each.get_type_name() in ("Convolution", "MatMul"))
        return (
            "FP16"
            if any(each.get_output_element_type(0) == openvino.Type.f16 for each in heavy)
            else "FP32"
        )


def _shape(port: openvino.Output) -> Shape:
    shape = port.get_partial_shape()
    return (
        ()
        if shape.rank.is_dynamic
        else tuple(None if axis.is_dynamic else axis.get_length() for axis in shape)
    )
