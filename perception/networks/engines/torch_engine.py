"""Our own network in torch: on CUDA, on an Apple GPU, or on the CPU as the reference."""

from collections.abc import Sequence

import torch
from safetensors.torch import load_file
from torch import Tensor

from calibration.arrays import Array
from perception.networks.builtin.model import RoadsightNet
from perception.networks.engines import cuda
from perception.networks.engines.base import EngineInfo
from perception.weights import Weights


class TorchEngine:
    def __init__(self, weights: Weights) -> None:
        self._runner: cuda.CudaRunner | None = None
        if torch.cuda.is_available():
            self._device, self.info = cuda.DEVICE, EngineInfo("torch", cuda.gpu_name(), "FP16")
        elif torch.backends.mps.is_available():
            self._device, self.info = "mps", EngineInfo("torch", "Apple GPU", "FP16")
        else:
            self._device, self.info = "cpu", EngineInfo("torch", "CPU", "FP32")
        network = RoadsightNet()
        network.load_state_dict(load_file(weights.tensors))
        precision = torch.float16 if self.info.precision == "FP16" else torch.float32
        self._network = network.fused().to(self._device, precision)
        if torch.cuda.is_available():
            self._runner = cuda.CudaRunner(lambda _: self._launch)

    def run(self, batch: Array) -> list[Array]:
        if self._runner:
            return self._runner.run(batch)
        with torch.inference_mode():
            return [
                each.cpu().numpy()
                for each in self._launch(torch.tensor(batch, device=self._device))
            ]

    def close(self) -> None:
        if self._runner:
            self._runner.close()

    def _launch(self, images: Tensor) -> Sequence[Tensor]:
        return self._network(images)
