"""The shipped INT8 graph, and how its kernels are rounded."""

import os
import platform

import numpy as np
import pytest

from perception import Perceiver
from tests.support import run_python
from training.rounding import round_kernels

_DEPTH_OF_A_PICTURE = """
import sys, numpy
from perception import Perceiver
numpy.save(sys.argv[2], Perceiver(engine="openvino").update(numpy.load(sys.argv[1])).depth_m)
"""


@pytest.mark.skipif(platform.machine() not in ("x86_64", "AMD64"), reason="needs an x86 CPU")
def test_a_cpu_without_vnni_gives_the_same_answer(demo_images, tmp_path):
    picture, depth = tmp_path / "picture.npy", tmp_path / "depth.npy"
    np.save(picture, demo_images[0])
    held = os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2"}
    run_python("-c", _DEPTH_OF_A_PICTURE, picture, depth, env=held, check=True)
    here = Perceiver(engine="openvino").update(demo_images[0]).depth_m
    assert np.load(depth) == pytest.approx(here, rel=1e-3)


@pytest.mark.parametrize(("seed", "groups", "outputs"), [(0, 1, 16), (1, 1, 5), (2, 24, 1)])
def test_rounded_kernels_answer_smooth_inputs_better_than_the_nearest_steps(seed, groups, outputs):
    rng = np.random.default_rng(seed)
    kernels = rng.normal(size=(groups, outputs, 25))
    seen, unseen = 10 + rng.normal(size=(2, groups, 25, 500)).cumsum(2)
    steps, scales = round_kernels(kernels, seen @ seen.mT, 63)
    ours, nearest = (
        np.linalg.norm((each * scales - kernels) @ unseen)
        for each in (steps, np.round(kernels / scales))
    )
    assert np.abs(steps.astype(int)).max() <= 63
    assert ours < nearest / 2


def test_a_kernel_whose_inputs_are_always_zero_is_rounded_to_the_nearest_steps():
    steps, scales = round_kernels(np.array([[[0.5, -1.26, 0.031]]]), np.zeros((1, 3, 3)), 63)
    assert (steps.tolist(), scales.item()) == ([[[25, -63, 2]]], pytest.approx(0.02))
