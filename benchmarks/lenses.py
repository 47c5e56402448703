"""How well a lens is learned with no options, on simulated drives.

python -m benchmarks.lenses [--cache FOLDER]
"""

import tempfile
from pathlib import Path

import cyclopts

from benchmarks.scenes import scenes_of
from benchmarks.simulated import film
from simulation.lens_drives import DURATION_S, LENS_DRIVES

FOVS_DEG = (50, 75, 105, 130)
RATE = 10


def main(*, cache: Path | None = None) -> None:
    """`cache` keeps the rendered drives for the next run."""
    print("The focal length's error, and the error that is stated.")
    with tempfile.TemporaryDirectory() as scratch:
        for make in LENS_DRIVES:
            for seed, fov_deg in enumerate(FOVS_DEG):
                drive, name = make(seed, fov_deg), f"{make.__name__}-{fov_deg}"
                video = film(cache or Path(scratch), name, drive, DURATION_S, RATE)
                lens = scenes_of(video)[0].lens_summary
                assert lens
                error = lens.focal_px / drive.lens.fx - 1
                print(f"  {name:<16}{lens.from_:<9}{error:+7.1%}{lens.focal_error:7.1%}")


if __name__ == "__main__":
    cyclopts.run(main)
