"""What the wizard finds out by watching a drive. Each runs as a task."""

from concurrent.futures import CancelledError
from pathlib import Path

from app.options import PipelineOptions, lens_memory_of
from app.session.analysis import look_through, running
from app.session.task import Task
from calibration import Camera, CameraError
from perception import Frame, Perceiver, Scene
from recordings.sources.sampling import TASK

DRIVE_S, GIVE_UP_S = 8.0, 60.0
GOOD_FOCAL_ERROR = 0.2  # a live source is watched until its lens is known this well


def learn_lens(task: Task, source: str | Path, options: PipelineOptions) -> Camera:
    opened, found = options.open(source), None
    task.on_cancel(opened.interrupt)
    memory = lens_memory_of(opened)
    with Perceiver(engine=options.engine, lens_memory=memory, reporter=task) as perceiver:
        if opened.files:
            look_through(opened, perceiver, task)
        with running(opened, perceiver) as scenes:
            for frame, scene in scenes:
                if (lens := scene.lens_summary) and lens.from_ != "assumed":
                    found = Camera(scene.lens, focal_error=round(lens.focal_error, 3))
                is_good = found and (found.focal_error or 0) < GOOD_FOCAL_ERROR
                if is_good or opened.files or frame.due_s > GIVE_UP_S:
                    break
                if not task.progress(TASK, frame.due_s / GIVE_UP_S):
                    raise CancelledError
    if found is None:
        raise CameraError(
            "The drive shows no turn, and too few cars from the side, to learn the lens from; "
            "choose another way."
        )
    return found


def find_mount(
    task: Task, source: str | Path, options: PipelineOptions, camera: Camera
) -> tuple[Frame, Scene]:
    opened, found = options.open(source), None
    task.on_cancel(opened.interrupt)
    # The angles are saved with this camera's lens, so they must be found through it.
    perceiver = Perceiver(camera, engine=options.engine, learns_lens=False, reporter=task)
    with perceiver, running(opened, perceiver) as scenes:
        for frame, scene in scenes:
            if scene.mount.pitch_deg is not None and scene.ego_lane:
                found = frame, scene
            if not task.progress("Watching the lanes", min(frame.due_s / DRIVE_S, 0.95)):
                raise CancelledError
            if frame.due_s > GIVE_UP_S or (
                frame.due_s > DRIVE_S and scene.calibration != "learning"
            ):
                break
    if found is None:
        raise CameraError(
            "The drive does not show clear lane lines for long enough; drag the handles instead."
        )
    return found
