"""Convolution blocks. ReLU throughout, because it fuses into INT8 kernels."""

from torch import Tensor, nn


class Conv(nn.Module):
    """Convolution, batch normalisation and an optional ReLU."""

    def __init__(
        self,
        inputs: int,
        outputs: int,
        kernel: int = 1,
        stride: int = 1,
        *,
        groups: int = 1,
        relu: bool = True,
    ) -> None:
        super().__init__()
        self.conv = nn.Conv2d(
            inputs, outputs, kernel, stride, kernel // 2, groups=groups, bias=False
        )
        self.bn: nn.Module = nn.BatchNorm2d(outputs, momentum=0.03)
        self.activation = nn.ReLU(inplace=True) if relu else nn.Identity()

    def forward(self, x: Tensor) -> Tensor:
        return self.activation(self.bn(self.conv(x)))

    def fuse(self) -> None:
        if isinstance(self.bn, nn.BatchNorm2d):
            self.conv, self.bn = nn.utils.fuse_conv_bn_eval(self.conv, self.bn), nn.Identity()


class InvertedBottleneck(nn.Module):
    """MobileNetV4's block. A kernel of 0 leaves that depthwise convolution out.

    The attribute names are those of the pretrained checkpoint.
    """

    def __init__(
        self,
        inputs: int,
        outputs: int,
        start_kernel: int,
        mid_kernel: int,
        expansion: int,
        stride: int = 1,
    ) -> None:
        super().__init__()
        wide = inputs * expansion
        self.dw_start = (
            Conv(inputs, inputs, start_kernel, groups=inputs, relu=False)
            if start_kernel
            else nn.Identity()
        )
        self.pw_exp = Conv(inputs, wide)
        self.dw_mid = (
            Conv(wide, wide, mid_kernel, stride, groups=wide) if mid_kernel else nn.Identity()
        )
        self.pw_proj = Conv(wide, outputs, relu=False)
        self.has_shortcut = inputs == outputs and stride == 1

    def forward(self, x: Tensor) -> Tensor:
        y = self.pw_proj(self.dw_mid(self.pw_exp(self.dw_start(x))))
        return x + y if self.has_shortcut else y
