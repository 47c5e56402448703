"""`python -m simulation demo` and `python -m simulation training-set FOLDER`."""

from pathlib import Path

from cyclopts import App
from rich.progress import track

from app.overlay.canvas import Canvas
from recordings.opening import DEMO_VIDEO
from recordings.outputs.video_writer import video_writer
from simulation.renderer import Renderer
from simulation.scenarios import DEMO_DURATION_S, demo_drive
from simulation.training_set import write_training_set

DEMO_RATE = 25
# The rate cap holds 30 s under 3 MB.
DEMO_ENCODING = {"preset": "slow", "crf": "26", "maxrate": "740k", "bufsize": "1500k", "g": "75"}
CAPTION, CAPTION_SIZE = "Simulated drive", 15

cli = App(name="python -m simulation", version_flags=[])


@cli.command
def demo(output: Path = DEMO_VIDEO) -> None:
    """Render the demo drive that ships in the package."""
    renderer = Renderer(demo_drive())
    with video_writer(output, DEMO_RATE, DEMO_ENCODING) as write:
        for index in track(range(round(DEMO_DURATION_S * DEMO_RATE)), "Rendering"):
            canvas = Canvas(renderer.render(index / DEMO_RATE)[0], renderer.drive.lens.size)
            width, height = canvas.label_size(CAPTION, CAPTION_SIZE)
            place = (canvas.width - 12 - width, 12, canvas.width - 12, 12 + height)
            canvas.label(place, CAPTION, CAPTION_SIZE, (235, 235, 235))
            write(canvas.image, index / DEMO_RATE)


@cli.command
def training_set(folder: Path, drives: int = 70) -> None:
    """Render labelled frames for training, six a drive."""
    write_training_set(folder, drives)


if __name__ == "__main__":
    cli()
