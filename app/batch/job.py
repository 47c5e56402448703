"""One source's analysis: planned where the command runs, and done on any worker."""

import hashlib
import os
import traceback
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

import cv2
import msgspec

from app.batch.finding import Found
from app.batch.stamps import DIGITS, Stamp, digest_of_content, digest_of_ends, is_whole, stamp_in
from app.batch.summary import Outcome, results_name, summarise
from app.errors import USER_ERRORS, message_of
from app.options import PipelineOptions
from app.outputs import Outputs
from calibration import Camera, read_camera
from perception import Frame
from perception.reporting import Reporter
from perception.weights import Weights
from recordings import Source, SourceError
from recordings.errors import cause_of
from recordings.sources.drives.joining import lead_in
from recordings.sources.video.file import VideoFile
from recordings.store.recording import CAMERA, recording_folder


@dataclass(frozen=True)
class Folders:
    results: Path
    videos: Path | None
    depth: Path | None

    def of(self, name: Path) -> list[Path]:
        outputs = self.outputs(name)
        return [*outputs.files, *filter(None, [outputs.depth])]

    def outputs(self, name: Path) -> Outputs:
        """The results come first, so they are put in place last and vouch for the rest."""
        video = [self.videos / f"{name}.mp4"] if self.videos else []
        return Outputs(
            (self.results / results_name(name), *video), self.depth and self.depth / name
        )


@dataclass(frozen=True, kw_only=True)
class _SettledOptions(PipelineOptions):
    """With the camera already chosen, since a worker may not have the user's saved ones."""

    chosen: Camera

    def camera_for(self, source: Source | None, reporter: Reporter) -> Camera:
        if source is None or self.chosen.knows_focal_length:
            return self.chosen
        return replace(self.chosen, lens=source.camera.lens)  # a bag's is known once it is open


@dataclass(frozen=True)
class Job:
    found: Found
    folders: Folders
    options: _SettledOptions

    @classmethod
    def plan(cls, found: Found, folders: Folders, options: PipelineOptions) -> Self:
        """Opens no video: one that crashes its decoder must take only a worker with it."""
        if found.failure:
            raise SourceError(found.source, found.failure)
        path = Path(found.source)
        try:
            recording = recording_folder(path)
        except OSError as error:
            raise SourceError(path, cause_of(error)) from error
        recorded = read_camera(recording / CAMERA) if recording else Camera()
        camera = options.camera_at(os.path.realpath(recording or path), recorded, Reporter())
        models: dict[str, Any] = {
            role: os.path.realpath(name)
            for role in ("detector", "depth_model")
            if (name := getattr(options, role)) and os.path.exists(name)
        }
        return cls(found, folders, _SettledOptions(**(vars(options) | models), chosen=camera))


def run_job(job: Job) -> Outcome:
    cv2.setNumThreads(1)
    try:
        return _analyze(job)
    except USER_ERRORS as error:
        return Outcome.of(job.found, "failed", error=message_of(error))
    except Exception as error:
        traceback.print_exc()
        cause = f"Cannot analyse {job.found.source}: {type(error).__name__}: {error}"
        return Outcome.of(job.found, "failed", error=cause)


def _analyze(job: Job) -> Outcome:
    source = job.options.open(job.found.source)
    results, *others = job.folders.of(job.found.name)
    stamp = _stamp_of(source, job.options)
    if stamp_in(results) == stamp:
        with suppress(ValueError, msgspec.DecodeError):  # spoilt since, so it is made again
            kept = summarise(job.found, results, "kept")
            if all(is_whole(path, stamp, kept.frames) for path in others):
                return kept
    replace(
        job.folders.outputs(job.found.name),
        header={"batch": stamp},
        comment=stamp.text,
        # Dashcams reuse their file names, and the video behind an earlier output may be gone.
        may_replace=lambda earlier: stamp_in(earlier).is_of_source(stamp),
        lead_in=_lead_in(job, source),
        says_damage=False,  # the outcome carries it to where the command runs
    ).write(source, job.options, Reporter(), afresh=True)
    return summarise(job.found, results, "analysed")


def _lead_in(job: Job, source: Source) -> Iterable[Frame]:
    if job.found.after and isinstance(source, VideoFile) and job.options.fps is None:
        return lead_in(Path(job.found.after), source, job.options.track)
    return ()


def _stamp_of(source: Source, options: PipelineOptions) -> Stamp:
    # The camera counts by what it says, not by which file said it.
    options = replace(options, camera=None)
    # A picture that cannot be read is the source's to report.
    files = [path for path in source.files if os.access(path, os.R_OK)]
    try:
        models = digest_of_content(path for path in options.files if path.is_file())
        settings = hashlib.sha256(repr((Weights().name, models, options)).encode()).hexdigest()
        return Stamp(digest_of_ends(files), settings[:DIGITS], digest_of_content(files))
    except OSError as error:
        raise SourceError(error.filename or source.name, cause_of(error)) from error
