"""Lanes, self-calibration and warnings on simulated drives, through the real network.

python -m benchmarks.simulated [--seeds 7] [--first-seed 7] [--cache FOLDER]
"""

import math
import tempfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import cyclopts
import numpy as np

from benchmarks.scenes import first_warnings, scenes_of
from calibration import Camera
from perception import Scene
from recordings.outputs.video_writer import video_writer
from simulation.cases import CASES, KNOCK_AT_S, Case, knocked_mount
from simulation.drive import Drive
from simulation.renderer import Renderer

RATE = 15
SETTLED_AFTER_S = 2.0

# A drive's name, the drive, its length and the camera to its Scenes.
Runner = Callable[[str, Drive, float, Camera], list[Scene]]


def film(folder: Path, name: str, drive: Drive, duration_s: float, rate: int = RATE) -> Path:
    """As H.264, like any camera's. A film that is already there is kept."""
    path = folder / f"{name}.mp4"
    if not path.exists():
        renderer = Renderer(drive)
        with video_writer(path, rate) as write:
            for index in range(round(duration_s * rate) + 1):
                write(renderer.render(index / rate)[0], index / rate)
    return path


def passes(case: Case, first: dict[str, float]) -> bool:
    if case.warning is None:
        return not first
    return (
        set(first) == {case.warning}
        and case.between_s[0] <= first[case.warning] <= case.between_s[1]
    )


def report_warnings(run: Runner, seeds: range) -> None:
    print("Warnings, uncalibrated. For each seed: seconds to spare, or what went wrong.")
    for make in CASES:
        outcomes, passed = [], 0
        for seed in seeds:
            case = make(seed)
            first = first_warnings(
                run(f"{make.__name__}-{seed}", case.drive, case.duration_s, Camera())
            )
            passed += passes(case, first)
            spare = (
                f"{case.between_s[1] - first[case.warning]:.1f}"
                if case.warning in first
                else "none"
            )
            wanted = "{:.1f} to {:.1f}".format(*case.between_s)
            outcomes.append(spare if passes(case, first) else f"[wanted {wanted}, got {first}]")
        print(f"  {make.__name__:<24}{passed}/{len(seeds)}  {'  '.join(outcomes)}")


def report_mounts(run: Runner, seeds: range) -> None:
    print("With the lens known. Errors in metres, degrees and per cent; nan is 'not known yet'.")
    print(
        "  seed   worst frame: offset pitch   at 10 s: pitch roll yaw   10 s after a "
        "knock   height: lane known, unknown"
    )
    for seed in seeds:
        drive, camera = knocked_mount(seed), Camera(knocked_mount(seed).lens)
        cameras = (
            camera.with_height(drive.mount.height_m),
            replace(camera, lane_width_m=drive.road.lane_width_m),
            camera,
        )
        with_height, with_lane, unaided = (
            run(f"mount-{seed}", drive, 2 * KNOCK_AT_S, each) for each in cameras
        )
        knock = round(KNOCK_AT_S * RATE) - 1
        frames = np.abs(
            [
                _frame_errors(drive, scene)
                for scene in with_height[round(SETTLED_AFTER_S * RATE) : knock]
            ]
        ).max(0)
        heights = [
            100 * ((scenes[knock].mount.height_m or math.nan) / drive.mount.height_m - 1)
            for scenes in (with_lane, unaided)
        ]
        groups = (
            frames,
            _mount_errors(drive, unaided[knock]),
            _mount_errors(drive, unaided[-1]),
            heights,
        )
        print(
            f"  {seed:<6}"
            + "   |".join("".join(f"{value:7.2f}" for value in group) for group in groups)
        )


def _frame_errors(drive: Drive, scene: Scene) -> tuple[float, float]:
    time_s = scene.time_s or 0.0
    offset_m = scene.ego_lane.offset_m if scene.ego_lane else math.nan
    pitch_rad = scene.pose.pitch_rad if scene.pose else math.nan
    return offset_m - drive.path(time_s)[1], math.degrees(pitch_rad - drive.pose(time_s).pitch_rad)


def _mount_errors(drive: Drive, scene: Scene) -> list[float]:
    true, found = replace(drive, bounce_rad=0).pose(scene.time_s or 0.0), scene.mount
    pairs = (
        (found.pitch_deg, true.pitch_rad),
        (found.roll_deg, true.roll_rad),
        (found.yaw_deg, true.yaw_rad),
    )
    return [
        math.nan if degrees is None else degrees - math.degrees(radians)
        for degrees, radians in pairs
    ]


def main(*, seeds: int = 7, first_seed: int = 7, cache: Path | None = None) -> None:
    """Seeds under 7 were looked at in tuning. `cache` keeps the drives for the next run."""
    with tempfile.TemporaryDirectory() as scratch:

        def run(name: str, drive: Drive, duration_s: float, camera: Camera) -> list[Scene]:
            return scenes_of(film(cache or Path(scratch), name, drive, duration_s), camera)

        report_mounts(run, range(first_seed, first_seed + seeds))
        report_warnings(run, range(first_seed, first_seed + seeds))


if __name__ == "__main__":
    cyclopts.run(main)
