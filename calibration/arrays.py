"""Array types for annotations. Docstrings give the shapes."""

from typing import Any

from numpy.typing import NDArray

Array = NDArray[Any]
Image = NDArray[Any]  # uint8; OpenCV's own annotations do not keep the type
Size = tuple[int, int]  # width, height
