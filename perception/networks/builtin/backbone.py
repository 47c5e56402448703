"""MobileNetV4-Conv-Small (Qin et al., 2024) without its classifier."""

from torch import Tensor, nn

from perception.networks.builtin.layers import Conv, InvertedBottleneck

CHANNELS = (64, 96, 128)  # at strides 8, 16 and 32


class Backbone(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.stem = Conv(3, 32, 3, 2)
        self.blocks = nn.ModuleList(
            [
                nn.Sequential(Conv(32, 32, 3, 2), Conv(32, 32)),
                nn.Sequential(Conv(32, 96, 3, 2), Conv(96, 64)),
                nn.Sequential(
                    InvertedBottleneck(64, 96, 5, 5, 3, stride=2),
                    *(InvertedBottleneck(96, 96, 0, 3, 2) for _ in range(4)),
                    InvertedBottleneck(96, 96, 3, 0, 4),
                ),
                nn.Sequential(
                    InvertedBottleneck(96, 128, 3, 3, 6, stride=2),
                    InvertedBottleneck(128, 128, 5, 5, 4),
                    InvertedBottleneck(128, 128, 0, 5, 4),
                    InvertedBottleneck(128, 128, 0, 5, 3),
                    InvertedBottleneck(128, 128, 0, 3, 4),
                    InvertedBottleneck(128, 128, 0, 3, 4),
                ),
            ]
        )

    def forward(self, x: Tensor) -> list[Tensor]:
        """Features at strides 8, 16 and 32 from a normalised RGB batch."""
        x = self.stem(x)
        features = []
        for stage in self.blocks:
            x = stage(x)
            features.append(x)
        return features[1:]
