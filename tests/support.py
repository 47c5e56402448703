"""Helpers that several test modules share."""

import json
import math
import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np

from calibration import Camera, Mount, Pose
from calibration.estimate import Estimate
from perception import Frame
from perception.active_area import ActiveArea
from perception.labels import CLASSES, USUAL_SIZE_M
from perception.lifetimes import SceneBuilder
from perception.networks.detections import Detections, pairwise_iou
from perception.networks.grid import MAP_STRIDE, detection_cells, input_size
from perception.networks.observation import Observation
from perception.networks.outputs import NetworkOutputs
from perception.rig.level_view import LevelView
from perception.rig.snapshot import Rig
from simulation.lens_drives import FISHEYE_FROM_DEG, lens_of

ROOT = Path(__file__).parents[1]
SHARED = ROOT.parent / "shared"


def read_results(path):
    header, *frames = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    return header, frames


def run_python(*arguments, **options):
    command = [sys.executable, *map(str, arguments)]
    options = {"cwd": ROOT} | options
    return subprocess.run(command, capture_output=True, text=True, timeout=120, **options)


def reference_score(labelled_set, results, *extra):
    done = run_python(SHARED / "tools" / "score.py", labelled_set, results, *extra, check=True)
    return json.loads(done.stdout)


def ideal_scenes(camera):
    """A function from an observation and its time to the Scene, for one camera."""
    builder = SceneBuilder(camera)
    return lambda observation, time_s=None: builder.update(Frame(None, time_s=time_s), observation)


def level_rig(lens, height_m):
    """A level camera of which all is known."""
    mount = Mount(height_m=height_m)
    view = LevelView(lens, input_size(*lens.size))
    log_height = Estimate(math.log(height_m), 0.0)
    return Rig(Camera(lens, mount), mount, "measured", view, log_height, 0.0, None)


def ideal_observation(image, truth, lens, hidden=(), size_error=1.0):
    """What a faultless network would say, so that geometry is tested on its own."""
    width, height = input_size(*lens.size)
    map_size = (width // MAP_STRIDE, height // MAP_STRIDE)
    scale = np.divide((width, height), lens.size)
    lines = [
        np.int32(((line * scale).clip(-9999, 9999) - 0.5) * 16)
        for index, line in enumerate(truth.boundaries)
        if index not in hidden
    ]
    paint = cv2.polylines(np.zeros((height, width), np.uint8), lines, False, 255, 4, cv2.LINE_AA, 4)

    def logits(mask):
        share = cv2.resize(np.float32(mask), map_size, interpolation=cv2.INTER_AREA).clip(
            0.01, 0.99
        )
        return np.log(share / (1 - share))

    cells = len(detection_cells(width, height))
    depth_m = cv2.resize(truth.depth_m.clip(0, 160), map_size)
    outputs = NetworkOutputs(
        class_logits=np.full((len(CLASSES), cells), -9, np.float32),
        boxes=np.zeros((4, cells), np.float32),
        log_height=np.zeros((1, cells), np.float32),
        viewing_angle=np.zeros((4, cells), np.float32),
        log_size=np.zeros((3, cells), np.float32),
        signal_logits=np.zeros((4, height // 8, width // 8), np.float32),
        lane_kind_logits=np.tile(np.float32([5, 0, 0])[:, None, None], (height // 8, width // 8)),
        lane_logits=logits(paint / 255),
        drivable_logits=logits(truth.drivable),
        log_depth=np.log(depth_m / np.float32(lens.fy * scale[1])),
        weather_logits=np.zeros(6, np.float32),
        timeofday_logits=np.zeros(3, np.float32),
        road_logit=np.float32([9]),
    )
    boxes = np.reshape([found.box for found in truth.objects], (-1, 4))
    # For a box that is cut off, the network can only guess a usual height.
    heights_m = [
        1.5 if found.truncated else found.distance_m * (found.box[3] - found.box[1]) / lens.fy
        for found in truth.objects
    ]
    classes = np.array([CLASSES.index(found.label) for found in truth.objects], int)
    columns = lens.rays_from_pixels((boxes[:, :2] + boxes[:, 2:]) / 2)[:, 0]
    angles = np.array([found.heading_rad for found in truth.objects]) - np.arctan(columns)
    attributes = {
        "viewing_angle": np.exp(np.outer(angles, (1j, 2j))).view(float),
        "size_m": np.log([USUAL_SIZE_M[found.label] for found in truth.objects]).reshape(-1, 3),
    }
    detections = Detections(
        boxes, np.full(len(boxes), 0.9), classes, size_error * np.array(heights_m), attributes
    )
    return Observation(
        ActiveArea.whole(lens.size),
        cv2.resize(image[..., ::-1], (width, height)),
        outputs,
        detections,
    )


# Against FP32: least box IoU, most lane difference as a share of the width, median depth ratio.
TOLERANCES = {"FP16": (0.95, 0.003, 0.01), "INT8": (0.8, 0.012, 0.1)}


def assert_scenes_agree(found, expected, precision):
    least_iou, lane_share, depth_share = TOLERANCES[precision]
    for ours, theirs in ((found, expected), (expected, found)):
        sure = np.reshape([each.box for each in ours.objects if each.score > 0.6], (-1, 4))
        overlaps = pairwise_iou(sure, np.reshape([each.box for each in theirs.objects], (-1, 4)))
        assert (overlaps.max(1, initial=0) > least_iou).all()
    for position in (-1, 1):
        (x, y), (other_x, other_y) = (
            scene.lane(position).points[::-1].T for scene in (found, expected)
        )
        assert np.median(np.abs(x - np.interp(y, other_y, other_x))) < lane_share * found.size[0]
    assert np.median(np.abs(found.depth_m / expected.depth_m - 1)) < depth_share


def numbered_image(number):
    """128x64, with the number's eight bits as black and white bars."""
    bits = np.unpackbits(np.uint8([number])) * 255
    return np.ascontiguousarray(np.broadcast_to(bits.repeat(16)[None, :, None], (64, 128, 3)))


def number_in(frame):
    return int(np.packbits(frame.picture.to_array((128, 64), "bgr")[32, 8::16, 0] > 127)[0])


def fisheye(size, fov_deg):
    assert fov_deg >= FISHEYE_FROM_DEG
    return lens_of(fov_deg, size)


def poles_through(lens, seed):
    """A grey picture of upright stripes at random bearings, seen by a slightly tilted camera."""
    rng, (width, height) = np.random.default_rng(seed), lens.size
    pixels = np.stack(np.meshgrid(np.arange(width), np.arange(height)), -1) + 0.5
    tilt = Pose(1, *rng.uniform(-0.08, 0.08, 2)).camera_from_road
    x, _, z = np.moveaxis(lens.rays_from_pixels(pixels) @ tilt[:2] + tilt[2], -1, 0)
    bearings = np.arctan2(x, z)
    wave = np.sin(25 * bearings + 2 * np.sin(9 * bearings + rng.uniform(0, 6)))
    return np.uint8(128 + 60 * np.tanh(8 * wave) + rng.normal(0, 2, wave.shape))
