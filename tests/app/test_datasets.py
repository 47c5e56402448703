"""Exports in the field's formats, read back by other code, and the front door for Python."""

import math

import cv2
import numpy as np
import pandas as pd
import pytest
from motmetrics.io import loadtxt
from plyfile import PlyData
from pycocotools.coco import COCO
from supervision import DetectionDataset

import roadsight
from app.cli import main
from simulation.renderer import Renderer
from simulation.scenarios import demo_drive

SIZE = (640, 360)


@pytest.fixture(scope="module")
def truth():
    return Renderer(demo_drive(SIZE)).render(0.0)[1]


@pytest.fixture
def lead(truth):
    return next(each for each in truth.objects if each.actor == 0)


@pytest.fixture
def export(clip, tmp_path):
    def run(name, *options):
        known = ["--fov", "60", "--camera-height", "1.35", "--to", "0.1"]
        main(["export", str(clip), "-o", str(tmp_path / name), *known, *options])
        return tmp_path / name

    return run


def nearest(boxes, true_box):
    errors = np.abs(np.subtract(boxes, true_box)).max(1)
    assert errors.min() < 4
    return errors.argmin()


def test_coco(export, lead):
    folder = export("out", "--format", "coco")
    coco = COCO(folder / "annotations.json")
    found = coco.loadAnns(coco.getAnnIds(imgIds=1, catIds=coco.getCatIds(["car"])))
    nearest([(x, y, x + w, y + h) for x, y, w, h in (each["bbox"] for each in found)], lead.box)
    assert cv2.imread(folder / "images" / coco.imgs[3]["file_name"]).shape[1::-1] == SIZE


def test_yolo(export, lead):
    folder = export("out", "--format", "yolo")
    dataset = DetectionDataset.from_yolo(
        *(str(folder / name) for name in ("images", "labels", "data.yaml"))
    )
    _, _, found = dataset[0]
    assert dataset.classes[found.class_id[nearest(found.xyxy, lead.box)]] == "car"


@pytest.mark.filterwarnings("ignore::pandas.errors.Pandas4Warning")  # from inside motmetrics
def test_mot(export, lead):
    tracks = loadtxt(export("out", "--format", "mot") / "tracks.txt", fmt="mot15-2D")
    first = tracks.loc[1]
    boxes = np.column_stack([first.X, first.Y, first.X + first.Width, first.Y + first.Height])
    assert first.index[nearest(boxes, lead.box)] in tracks.loc[3].index


def test_kitti(export, lead):
    rows = (export("out", "--format", "kitti") / "label_2/000000.txt").read_text().splitlines()
    numbers = np.array([row.split()[1:] for row in rows], float)
    *_, height, width, length, x, y, z, rotation, _ = numbers[nearest(numbers[:, 3:7], lead.box)]
    assert (height, width, length) == pytest.approx((1.45, 1.8, 4.5), rel=0.2)
    assert z - length / 2 == pytest.approx(lead.distance_m, rel=0.1)
    below_m = 1.35 - lead.distance_m * math.tan(math.radians(1.5))
    assert (x, y, rotation) == pytest.approx((0.5, below_m, -math.pi / 2), abs=0.4)


def test_ply_has_the_road_at_its_depth_and_facing_up(export, truth):
    vertices = PlyData.read(export("out", "--format", "ply") / "000000.ply")["vertex"].data
    points, normals = (np.column_stack([vertices[n + a] for a in "xyz"]) for n in ("", "n"))
    is_road = (np.abs(points[:, 0]) < 1.5) & (points[:, 2] < 15)
    up = -truth.pose.camera_from_road[:, 1]
    assert np.median(points[is_road] @ up) == pytest.approx(-1.35, abs=0.07)
    assert np.percentile(np.degrees(np.arccos((normals[is_road] @ up).clip(max=1))), 90) < 5


def test_a_folder_that_holds_anything_is_left_alone(export, tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / "mine.txt").write_text("mine")
    with pytest.raises(SystemExit, match="new or an empty folder"):
        export("out", "--format", "yolo")
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["mine.txt"]


def test_a_row_for_each_frame(export, lead):
    table = pd.read_csv(export("a.frames.csv"))
    assert table.time_s.tolist() == [0, 0.04, 0.08]
    assert table.lead_distance_m[0] == pytest.approx(lead.distance_m, rel=0.1)
    assert table.ego_lane_width_m[0] == pytest.approx(3.6, abs=0.2)


def test_python_gives_what_the_command_line_does(export, clip):
    written = pd.DataFrame(roadsight.read_results(export("r.jsonl")))
    frame, scene = next(roadsight.analyze(clip, fov=60, camera_height=1.35))
    assert scene.to_dict()["objects"] == written.objects[0]
    clean = frame.picture.to_array(SIZE, "bgr")
    drawn = roadsight.plot(clean, scene)
    assert (drawn == roadsight.plot(frame, scene)).all()
    assert (drawn != clean).any()
    assert roadsight.plot(frame, scene, panels=True).shape == (720, 1280, 3)
