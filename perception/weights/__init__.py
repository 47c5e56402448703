"""Where the trained network's files are. docs/model-card.md describes them."""

import hashlib
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Weights:
    """A folder written by `python -m training export`."""

    folder: Path = Path(__file__).parent

    @property
    def int8(self) -> Path:
        return self.folder / "roadsight-int8.xml"

    @property
    def fp16(self) -> Path:
        return self.folder / "roadsight-fp16.onnx"

    @property
    def tensors(self) -> Path:
        return self.folder / "roadsight.safetensors"

    @property
    def thresholds(self) -> Path:
        return self.folder / "roadsight-thresholds.json"

    @property
    def name(self) -> str:
        """Tells one export from another in a results file."""
        content = self.tensors.read_bytes() + self.thresholds.read_bytes()
        return f"roadsight-{hashlib.sha256(content).hexdigest()[:8]}"
