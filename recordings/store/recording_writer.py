"""Writes a recording on a thread of its own, so that a slow disk never holds up the view."""

import itertools
import json
import queue
import threading
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import platformdirs

from calibration import Camera
from calibration.files import camera_yaml
from perception import Frame, Scene
from recordings.errors import OutputError
from recordings.outputs.results import Describer, ResultLines
from recordings.outputs.staging import writing
from recordings.outputs.video_writer import FRAGMENTED, TIME_BASE, VideoEncoder, even_size
from recordings.store import recording

BACKLOG_BYTES = 200 * 2**20  # of pictures waiting for the disk
# No look-ahead, so that a crash loses only the fragment in hand.
ENCODING = {"preset": "ultrafast", "tune": "zerolatency", "crf": "22", "g": "30"}
NOMINAL_RATE = 30


def default_folder() -> Path:
    return platformdirs.user_videos_path() / "Roadsight"


class Recorder:
    def __init__(
        self,
        parent: Path,
        camera: Camera,
        describe: Describer,
        min_score: float,
        on_failure: Callable[[str], None],
    ) -> None:
        """`on_failure` gets one sentence, on any thread, if the recording has to stop."""
        with writing(parent):
            self.folder = _new_folder(parent)
        self._camera, self._min_score, self._on_failure = camera, min_score, on_failure
        self._describe: Describer = lambda scene: describe(scene) | {"min_score": min_score}
        self._backlog: queue.SimpleQueue[tuple[Frame, Scene] | None] = queue.SimpleQueue()
        self.is_recording, self.recorded_s = True, 0.0
        self._thread = threading.Thread(target=self._work, name="roadsight-recorder")
        self._thread.start()

    def add(self, frame: Frame, scene: Scene) -> None:
        """Never waits."""
        if not self.is_recording:
            return
        if self._backlog.qsize() * 3 * scene.size[0] * scene.size[1] > BACKLOG_BYTES:
            self._fail("the disk or the encoder cannot keep up")
        else:
            self._backlog.put((frame, scene))

    def stop(self, wait_s: float | None = None) -> None:
        """Frames that are waiting are still written, also after `wait_s` has run out."""
        self.is_recording = False
        self._backlog.put(None)
        self._thread.join(wait_s)

    def _work(self) -> None:
        try:
            with writing(self.folder):
                self._write(iter(self._backlog.get, None))
        except OutputError as error:
            self._fail(error.cause)

    def _write(self, items: Iterator[tuple[Frame, Scene]]) -> None:
        first = next(items, None)
        if first is None:
            self.folder.rmdir()
            return
        size, origin_s, folder = first[1].size, first[1].time_s or 0.0, self.folder
        # Between black bars, the lens need not have the whole picture's shape.
        lens = self._camera.lens if first[1].active_area else None
        camera = camera_yaml(self._camera, lens.size if lens else size)
        (folder / recording.CAMERA).write_text(camera, "utf-8")
        (folder / recording.MANIFEST).write_text(
            json.dumps({"format": recording.FORMAT, "version": recording.VERSION})
        )
        with (
            (folder / recording.RESULTS).open("wb") as file,
            closing(
                VideoEncoder(folder / recording.VIDEO, NOMINAL_RATE, ENCODING, FRAGMENTED)
            ) as video,
        ):
            results, last_s = ResultLines(file, self._describe, with_maps=True), -1.0
            for index, (frame, scene) in enumerate(itertools.chain([first], items)):
                time_s = float(round(((scene.time_s or 0.0) - origin_s) / TIME_BASE) * TIME_BASE)
                if scene.size != size or time_s <= last_s:
                    raise OutputError(
                        folder,
                        "the picture's size changed"
                        if scene.size != size
                        else "playback jumped back",
                    )
                results.write(
                    replace(frame, index=index, name=None),
                    replace(scene.above_score(self._min_score), time_s=time_s),
                )
                video.write(frame.picture.to_array(even_size(size), "bgr"), time_s)
                self.recorded_s = last_s = time_s

    def _fail(self, cause: str) -> None:
        self.is_recording = False
        self._backlog.put(None)
        self._on_failure(f"Recording stopped: {cause}. What was written is kept in {self.folder}.")


def _new_folder(parent: Path) -> Path:
    parent.mkdir(parents=True, exist_ok=True)
    stamp = datetime.now().strftime("%Y-%m-%d_%H-%M-%S")
    for attempt in itertools.count(1):
        folder = parent / f"{stamp}{f'_{attempt}' * (attempt > 1)}{recording.SUFFIX}"
        if not folder.exists():
            folder.mkdir()
            break
    return folder
