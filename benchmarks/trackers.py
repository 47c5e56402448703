"""Our tracker and a stock ByteTrack on the same detections.

Needs `trackers`, in an environment of its own: it brings an OpenCV build that aborts Qt.

    python -m benchmarks.trackers SET ...
"""

from dataclasses import replace
from pathlib import Path

import cyclopts
import supervision
import trackers

from perception import Perceiver, SceneObject
from perception.labels import CLASSES
from perception.perceiver import Stopwatch
from recordings import open_source
from training.data.labelled_set import LabelledSet
from training.evaluation.track_metrics import identity_f1


def main(*folders: Path) -> None:
    for folder in folders:
        source, perceiver = open_source(folder / "video.mp4"), Perceiver()
        stock = trackers.ByteTrackTracker(
            frame_rate=(source.frame_count or 1) / (source.duration_s or 1)
        )
        ours, theirs = [], []
        for label, frame in zip(LabelledSet(folder).labels, source.frames(), strict=True):
            observation = perceiver.infer(frame, perceiver.prepare(frame), Stopwatch())
            scene = perceiver.interpret(frame, observation, Stopwatch())
            found = observation.detections
            tracked = stock.update(
                supervision.Detections(found.boxes, confidence=found.scores, class_id=found.classes)
            )
            objects = tuple(
                SceneObject(CLASSES[index], score, tuple(box), None, None, int(track))
                for box, _, score, index, track, _ in tracked
                if track >= 0
            )
            ours.append((label, scene))
            theirs.append((label, replace(scene, objects=objects)))
        print(f"{folder.name}: IDF1 {identity_f1(ours):.3f}; ByteTrack {identity_f1(theirs):.3f}")


if __name__ == "__main__":
    cyclopts.run(main)
