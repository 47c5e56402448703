"""The shipped INT8 graph."""

import os
import platform

import numpy as np
import pytest

from perception import Perceiver
from tests.support import run_python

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
