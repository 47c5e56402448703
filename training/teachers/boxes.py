"""Boxes for unlabelled frames, from DETR (Carion et al., 2020).

Where it sees nothing at all, the frame teaches that there is nothing: that is what cures our own
network of ornaments, wipers and pillars.
"""

import re
from pathlib import Path

import cv2
import numpy as np
import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from transformers import DetrConfig, DetrForObjectDetection, ResNetConfig

from perception.labels import CLASSES
from perception.networks.grid import IMAGENET_DEVIATION, IMAGENET_MEAN
from perception.networks.user_models.class_names import map_classes
from training.data.importing import mark_riders
from training.data.labels import Label, read_picture
from training.precision import autocast, training_device

MODEL = "facebook/detr-resnet-50"
INPUT_PIXELS = 600_000
SURE, POSSIBLE = 0.88, 0.3  # between these scores a box counts neither way
OWN_CAR_WIDTH = 0.7  # of the picture; it takes a bonnet or a dashboard for a car
# The checkpoint names its backbone as timm does, and timm needs torchvision.
_RENAMES = (
    (r"conv_encoder\.model\.conv1", "model.embedder.embedder.convolution"),
    (r"conv_encoder\.model\.bn1", "model.embedder.embedder.normalization"),
    (r"conv_encoder\.model\.layer(\d)", lambda m: f"model.encoder.stages.{int(m[1]) - 1}.layers"),
    (r"\.conv(\d)", lambda m: f".layer.{int(m[1]) - 1}.convolution"),
    (r"\.bn(\d)", lambda m: f".layer.{int(m[1]) - 1}.normalization"),
    (r"downsample\.0", "shortcut.convolution"),
    (r"downsample\.1", "shortcut.normalization"),
    (r"out_proj", "o_proj"),
    (r"\.fc(\d)", r".mlp.fc\1"),
)


class BoxTeacher:
    def __init__(self) -> None:
        names = DetrConfig.get_config_dict(MODEL)[0]["id2label"]
        self._classes = map_classes([names[str(index)] for index in range(len(names))])
        backbone = ResNetConfig(out_features=["stage4"])
        self._model = DetrForObjectDetection(DetrConfig(backbone_config=backbone, id2label=names))
        weights = load_file(hf_hub_download(MODEL, "model.safetensors"))
        self._model.load_state_dict({_renamed(key): value for key, value in weights.items()})
        self._device = training_device()
        self._model.eval().to(self._device, memory_format=torch.channels_last)

    @torch.inference_mode()
    def __call__(self, folder: Path, label: Label) -> None:
        if "boxes" in label:
            return
        image = read_picture(folder / label["image"], cv2.IMREAD_COLOR_RGB)
        size = np.array(image.shape[1::-1])
        scale = (INPUT_PIXELS / size.prod()) ** 0.5
        pixels = (cv2.resize(image, None, fx=scale, fy=scale) - IMAGENET_MEAN) / IMAGENET_DEVIATION
        with autocast(self._device):
            found = self._model(
                torch.tensor(pixels[None]).permute(0, 3, 1, 2).float().to(self._device)
            )
        chances = found.logits[0].float().softmax(1)[:, :-1].cpu().numpy() * (self._classes >= 0)
        centres, sides = np.split(found.pred_boxes[0].float().cpu().numpy(), 2, 1)
        boxes = np.hstack([centres - sides / 2, centres + sides / 2]).clip(0, 1)
        is_own_car = (sides[:, 0] > OWN_CAR_WIDTH) & (boxes[:, 3] > 0.95) & (boxes[:, 1] > 0.5)
        scores = chances.sum(1) * ~is_own_car
        label["boxes"] = [
            {
                "class": CLASSES[self._classes[each.argmax()]] if score > SURE else "ignore",
                "box": (box * np.tile(size, 2)).round(1).tolist(),
            }
            for each, box, score in zip(chances, boxes, scores, strict=True)
            if score > POSSIBLE
        ]
        mark_riders(label["boxes"])
        label["labelled"] = [name for name in CLASSES if name != "traffic_sign"]


def _renamed(key: str) -> str:
    for pattern, replacement in _RENAMES:
        key = re.sub(pattern, replacement, key)
    return key
