"""MobileNetV4-Conv-Small (Qin et al., 2024) without its classifier, and with half its stem."""

from torch import Tensor, nn

from perception.networks.builtin.layers import Conv, InvertedBottleneck

STEM_CHANNELS = 16  # at stride 2, where each channel costs most
EARLY_CHANNELS = 32  # at stride 4
CHANNELS = (64, 96, 128)  # at strides 8, 16 and 32


class Backbone(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.stem = Conv(3, STEM_CHANNELS, 3, 2)
        self.blocks = nn.ModuleList(
            [
                nn.Sequential(Conv(STEM_CHANNELS, 32, 3, 2), Conv(32, EARLY_CHANNELS)),
                nn.Sequential(Conv(EARLY_CHANNELS, 96, 3, 2), Conv(96, 64)),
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

    def early(self) -> nn.Sequential:
        """The layers as far as stride 4."""
        return nn.Sequential(self.stem, self.blocks[0])

    def forward(self, x: Tensor) -> list[Tensor]:
        """Features at strides 4, 8, 16 and 32 from a normalised RGB batch."""
        x = self.stem(x)
        features = []
        for stage in self.blocks:
            x = stage(x)
            features.append(x)
        return features
