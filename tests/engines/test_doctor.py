import re
import shlex
from pathlib import Path

import pytest

from app.cli import main
from perception import extras
from perception.networks.engines import availability

ROOT = Path(__file__).parents[2]


@pytest.fixture
def driver(monkeypatch):
    monkeypatch.setattr("platform.machine", lambda: "AMD64")
    return lambda cuda: monkeypatch.setattr(availability, "cuda_driver_version", lambda: cuda)


def test_doctor_tries_each_engine_and_says_how_to_get_a_missing_one(monkeypatch, driver, capsys):
    driver(None)
    monkeypatch.setattr(availability, "missing_modules", lambda name: [name] * (name != "openvino"))
    main(["doctor"])
    report = capsys.readouterr().out
    assert "works: openvino INT8 on CPU" in report
    assert 'pip install ".[torch]"\n' in report
    assert re.search("tensorrt +not installed; it needs an NVIDIA GPU", report)


def test_doctor_says_how_to_replace_a_torch_that_cannot_use_the_gpu(monkeypatch, driver, capsys):
    driver(13)
    pytest.importorskip("torch", reason="needs the `torch` extra")
    monkeypatch.setattr("torch.cuda.is_available", lambda: False)
    monkeypatch.setattr("app.commands.doctor.get_args", lambda _: ["torch"])
    main(["doctor"])
    assert re.search(r"cannot use the GPU; .* torch==\S+\+cu132", capsys.readouterr().out)


@pytest.mark.parametrize(
    ("engine", "cuda", "extra", "build"),
    [
        ("tensorrt", 12, "tensorrt-cu12", "cu126"),
        ("tensorrt", 13, "tensorrt", "cu132"),
        ("torch", 12, "torch", "cu126"),
        ("torch", 14, "torch", "cu132"),
    ],
)
def test_the_command_installs_the_tested_torch_for_the_driver(driver, engine, cuda, extra, build):
    driver(cuda)
    pin = re.search(r"^torch==\S+", (ROOT / "requirements-gpu.txt").read_text(), re.M)[0]
    if cuda == 12:
        pin = "torch==2.14.1"  # the last that was built for it
    assert shlex.split(availability.remedy(engine).partition("pip install")[2]) == [
        f".[{extra}]",
        f"{pin}+{build}",
        "--extra-index-url",
        f"https://download.pytorch.org/whl/{build}",
    ]


def test_a_driver_that_no_build_serves_is_named(driver):
    driver(11)
    assert "driver for CUDA 12 or later" in availability.remedy("torch")


@pytest.mark.parametrize(
    ("system", "python", "typed"),
    [
        ("linux", "/my work/bin/python", "'/my work/bin/python'"),
        ("win32", r"C:\Users\Jo Doe\python.exe", r'C:\Users\"Jo Doe"\python.exe'),
    ],
)
def test_a_space_in_python_s_path_is_quoted(monkeypatch, system, python, typed):
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", system)
        patch.setattr("sys.executable", python)
        command = extras.install_command("mcap")
    assert command == f'{typed} -m pip install ".[mcap]"'
