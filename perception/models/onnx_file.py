"""What a user's ONNX file declares about itself."""

from pathlib import Path

from calibration.arrays import Size
from perception.engines.openvino_engine import Graph, Shape
from perception.errors import ModelError
from perception.models.locate import locate_model
from perception.reporting import Reporter


class OnnxFile:
    """A network that takes one picture as [1, 3, height, width] floats."""

    def __init__(self, model: str | Path, supported: str, reporter: Reporter) -> None:
        self.path = locate_model(model, reporter)
        self.name = Path(model).name
        self.graph = Graph(self.path)
        self._model, self._supported = model, supported
        shapes = self.graph.input_shapes
        takes_a_picture = len(shapes) == 1 and len(shapes[0]) == 4 and shapes[0][1] in (3, None)
        if not (
            takes_a_picture and shapes[0][0] in (1, None) and self.graph.input_type.kind == "f"
        ):
            raise self.not_understood()

    def input_size(self, picture: Size, longer_side: int, step: int) -> Size:
        """The graph's own size where it has one; otherwise the picture's shape in whole steps."""
        height, width = self.graph.input_shapes[0][2:]
        free = [
            max(round(side * longer_side / max(picture) / step + 0.25), 1) * step
            for side in picture
        ]
        return width or free[0], height or free[1]

    def not_understood(self) -> ModelError:
        inputs, outputs = map(_describe, (self.graph.input_shapes, self.graph.output_shapes))
        return ModelError(
            f"The model {self._model} takes {inputs} and gives {outputs}, which is none of "
            f"those supported: {self._supported}."
        )


def _describe(shapes: list[Shape]) -> str:
    return " and ".join(f"[{', '.join(str(axis or '?') for axis in shape)}]" for shape in shapes)
