"""Finds the frames in which the network sees what is not there, to draw them more often."""

import cv2
import numpy as np
from rich.progress import track

from perception import Perceiver, Scene
from perception.labels import ROAD_USERS
from perception.networks.detections import pairwise_iou
from training.data.labelled_set import LabelledSet
from training.data.labels import Label, input_size_of, labelled_classes, write_labels

NEAR_A_LABEL_IOU = 0.1  # more is a poor box on something real
LARGE_SHARE = 0.1  # of the picture's height; a smaller box is as often a missing label


def mine(perceiver: Perceiver, labelled: LabelledSet) -> None:
    """Writes each frame's `false_boxes`."""
    for label in track(sorted(labelled.labels, key=input_size_of), labelled.folder.name):
        if "boxes" in label:
            image = cv2.cvtColor(labelled.picture(label, "image"), cv2.COLOR_RGB2BGR)
            label["false_boxes"] = count_false_boxes(label, perceiver.update(image))
    write_labels(labelled.folder, labelled.labels)


def count_false_boxes(label: Label, scene: Scene) -> int:
    judged = labelled_classes(label) & ROAD_USERS
    found = np.reshape([each.box for each in scene.objects if each.label in judged], (-1, 4))
    overlaps = pairwise_iou(found, np.reshape([each["box"] for each in label["boxes"]], (-1, 4)))
    is_large = found[:, 3] - found[:, 1] > LARGE_SHARE * label["height"]
    return int((is_large & (overlaps.max(1, initial=0) < NEAR_A_LABEL_IOU)).sum())
