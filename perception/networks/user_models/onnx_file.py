"""What a user's ONNX file declares about itself."""

import ast
from pathlib import Path

from calibration.arrays import Size
from perception.errors import ModelError
from perception.networks.engines.graph import Graph, Shape
from perception.networks.user_models.locate import locate_model
from perception.reporting import Reporter

MAX_SIDE = 4096


class OnnxFile:
    """A network that takes one picture as [1, 3, height, width] floats."""

    def __init__(self, model: str | Path, supported: str, reporter: Reporter) -> None:
        self.name = Path(model).name
        self.graph = Graph(locate_model(model, reporter))
        self._model, self._supported = model, supported
        shapes = self.graph.input_shapes
        takes_a_picture = len(shapes) == 1 and len(shapes[0]) == 4 and shapes[0][1] in (3, None)
        if not (
            takes_a_picture and shapes[0][0] in (1, None) and self.graph.input_type.kind == "f"
        ):
            raise self.not_understood()

    def input_size(self, wanted: Size) -> Size:
        """The graph's own size where it has one."""
        height, width = self.graph.input_shapes[0][2:]
        return width or wanted[0], height or wanted[1]

    @property
    def export_size(self) -> Size | None:
        """The size that Ultralytics gives a graph that would take any."""
        try:
            height, width = map(int, ast.literal_eval(self.graph.metadata["imgsz"]))
        except KeyError, MemoryError, RecursionError, SyntaxError, TypeError, ValueError:
            return None
        return (width, height) if 0 < min(width, height) <= max(width, height) <= MAX_SIDE else None

    def not_understood(self) -> ModelError:
        inputs, outputs = map(_describe, (self.graph.input_shapes, self.graph.output_shapes))
        return ModelError(
            f"The model {self._model} takes {inputs} and gives {outputs}, which is none of "
            f"those supported: {self._supported}."
        )


def _describe(shapes: list[Shape]) -> str:
    return " and ".join(f"[{', '.join(str(axis or '?') for axis in shape)}]" for shape in shapes)
