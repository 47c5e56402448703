"""Rounds kernels so that their outputs change least (GPTQ: Frantar et al., 2023).

Neighbouring inputs are alike, so one weight's rounding error can be made up for by the others.
"""

import numpy as np

from calibration.arrays import Array

DAMPING = 0.002  # of the mean input's power, so that a rare input is not trusted too far


def round_kernels(kernels: Array, moments: Array, most: int) -> tuple[Array, Array]:
    """Whole steps from -`most` to `most`, and each output's step.

    `kernels` is (groups, outputs, inputs). `moments` is (groups, inputs, inputs): the summed
    products of each two inputs.
    """
    scales = np.abs(kernels).max(2, keepdims=True).clip(1e-12) / most
    powers = np.diagonal(moments, axis1=1, axis2=2)
    # The strongest inputs go first, while many others are left to make up for them.
    order = np.argsort(-powers.sum(0))
    floor = DAMPING * powers.mean(1)[:, None, None] + 1e-9
    damped = moments[:, order[:, None], order] + floor * np.eye(len(order))
    spread = np.linalg.cholesky(np.linalg.inv(damped), upper=True)
    steps = (kernels / scales)[..., order].astype(float)
    for index in range(len(order)):
        wanted = steps[..., index, None]
        error = wanted - wanted.round().clip(-most, most)
        steps[..., index:] -= (
            error * spread[:, None, index, index:] / spread[:, None, index, index, None]
        )
    return steps.round()[..., np.argsort(order)].astype(np.int8), scales
