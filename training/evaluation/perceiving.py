"""Runs the pipeline over a labelled set as `analyze` would: with its camera, or with no option."""

from dataclasses import dataclass
from pathlib import Path

from calibration import Camera, read_camera
from perception import Perceiver, Scene
from perception.pipeline import Pipeline
from perception.weights import Weights
from recordings import Source, open_source
from recordings.sources.sampling import sample_frames
from recordings.sources.stills import Stills
from training.data.labelled_set import LabelledSet
from training.evaluation.metrics import Judged

AP_MIN_SCORE = 0.05
CAMERA_FILE = "camera.yaml"
# These sets' files leave out the height that KITTI's makers give.
KITTI_SETS, KITTI_HEIGHT_M = {"range", "depth", "tracks_town", "tracks_queue", "lead"}, 1.65


@dataclass(frozen=True)
class Trial:
    """One way of running the pipeline."""

    weights: Weights = Weights()
    detector: Path | None = None
    is_bare: bool = False  # the set's camera is not given

    def on_frames(self, labelled: LabelledSet) -> Judged:
        """For a set with a label for each frame."""
        folder, labels = labelled.folder, labelled.labels
        source: Source
        if "image" in labels[0]:
            source = Stills(folder, [folder / label["image"] for label in labels], None)
        else:
            source = open_source(next(folder.glob("video*")))
        return list(zip(labels, self._scenes(source, self._camera(labelled)), strict=True))

    def on_clips(self, labelled: LabelledSet) -> list[list[Scene]]:
        """For a set with a label for each video."""
        videos = (open_source(labelled.folder / label["video"]) for label in labelled.labels)
        return [self._scenes(video, self._camera(labelled)) for video in videos]

    def _camera(self, labelled: LabelledSet) -> Camera:
        folder = labelled.folder
        if self.is_bare or not (folder / CAMERA_FILE).exists():
            return Camera()
        camera, stated_m = (
            read_camera(folder / CAMERA_FILE),
            labelled.labels[0].get("camera_height_m"),
        )
        return camera.with_height(
            camera.mount.height_m or (KITTI_HEIGHT_M if folder.name in KITTI_SETS else stated_m)
        )

    def _scenes(self, source: Source, camera: Camera) -> list[Scene]:
        with Perceiver(
            camera, AP_MIN_SCORE, detector=self.detector, overlap=True, weights=self.weights
        ) as perceiver:
            perceiver.look_through(sample_frames(source))
            with Pipeline(source.frames(), perceiver) as pipeline:
                return [scene for _, scene in pipeline]
