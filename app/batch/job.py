"""One source's analysis: planned where the command runs, and done on any worker."""

import hashlib
import itertools
import os
import traceback
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

import cv2
import msgspec

from app.batch.finding import Found
from app.batch.summary import Outcome, results_name, summarise
from app.errors import USER_ERRORS
from app.options import PipelineOptions
from app.outputs import Outputs
from calibration import Camera, read_camera
from perception.reporting import Reporter
from perception.weights import Weights
from recordings import Source, SourceError, open_source
from recordings.errors import cause_of
from recordings.recording import CAMERA, MAX_LINE_BYTES, recording_folder
from recordings.staging import writing

SAMPLED_BYTES = 2**16  # from each end of a file; a video's index and its first pictures are there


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


class Stamp(msgspec.Struct):
    """In a results file's header: digests of what it was made from."""

    source: str = ""
    settings: str = ""


class _Header(msgspec.Struct):
    batch: Stamp = msgspec.field(default_factory=Stamp)


@dataclass(frozen=True, kw_only=True)
class _SettledOptions(PipelineOptions):
    """With the camera already chosen, since a worker may not have the user's saved ones."""

    chosen: Camera

    def camera_for(self, source: Source | None, reporter: Reporter) -> Camera:
        return self.chosen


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
        camera = options.camera_at(str((recording or path).resolve()), recorded, Reporter())
        models: dict[str, Any] = {
            role: str(Path(name).resolve())
            for role in ("detector", "depth_model")
            if (name := getattr(options, role)) and Path(name).exists()
        }
        return cls(found, folders, _SettledOptions(**(vars(options) | models), chosen=camera))


def run_job(job: Job) -> Outcome:
    cv2.setNumThreads(1)
    try:
        return _analyze(job)
    except USER_ERRORS as error:
        return Outcome.of(job.found, "failed", error=str(error))
    except Exception as error:
        traceback.print_exc()
        cause = f"Cannot analyse {job.found.source}: {type(error).__name__}: {error}"
        return Outcome.of(job.found, "failed", error=cause)


def _analyze(job: Job) -> Outcome:
    source = open_source(job.found.source, job.options.fps)
    outputs, paths = job.folders.outputs(job.found.name), job.folders.of(job.found.name)
    stamp = Stamp(_digest_of_files(source.files), _digest_of_settings(job))
    before = _stamp_in(paths[0])
    if before == stamp and all(path.exists() for path in paths):
        try:
            return summarise(job.found, paths[0], "kept")
        except msgspec.DecodeError:
            pass  # damaged since it was written, so it is made again
    if before is None:  # depth maps with no results are this job's own, from a run that stopped
        _set_aside(outputs.files)
    elif before.source != stamp.source:
        _set_aside(paths)
    replace(outputs, header={"batch": stamp}).write(source, job.options, Reporter(), afresh=True)
    return summarise(job.found, paths[0], "analysed")


def _stamp_in(results: Path) -> Stamp | None:
    """None if there is no such file; blank if it is not a batch's."""
    if not results.is_file():
        return None
    with writing(results), results.open("rb") as file:
        try:
            return msgspec.json.decode(file.readline(MAX_LINE_BYTES), type=_Header).batch
        except (msgspec.DecodeError, RecursionError, UnicodeDecodeError):
            return Stamp()


def _set_aside(paths: Iterable[Path]) -> None:
    """Dashcams reuse their file names, and the earlier video may be gone."""
    for path in filter(Path.exists, paths):
        names = (path.with_name(f"{path.name}.{n}.old") for n in itertools.count(1))
        with writing(path):
            kept = path.rename(next(name for name in names if not os.path.lexists(name)))
        Reporter().notice(f"{path} is not known to be of this source, and is now {kept.name}.")


def _digest_of_files(files: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in files:
        with path.open("rb") as file:
            digest.update(file.read(SAMPLED_BYTES))
            digest.update(b"%d" % file.seek(max(file.seek(0, 2) - SAMPLED_BYTES, 0)))
            digest.update(file.read())
    return digest.hexdigest()[:16]


def _digest_of_settings(job: Job) -> str:
    # The camera counts by what it says, not by which file said it.
    options = replace(job.options, camera=None)
    models = _digest_of_files(path for path in options.files if path.is_file())
    settings = (Weights().name, models, options, bool(job.folders.videos), bool(job.folders.depth))
    return hashlib.sha256(repr(settings).encode()).hexdigest()[:16]
