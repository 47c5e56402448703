"""Bringing the field's formats in, and the fits that a recipe makes."""

import json
from types import SimpleNamespace

import cv2
import numpy as np
import pytest

pytest.importorskip("PIL", reason="importing needs the `train` extra")

from perception import SceneObject
from training.__main__ import main
from training.data.labelled_set import LabelledSet
from training.data.labels import labelled_classes
from training.mining import count_false_boxes
from training.teachers.ground import StreetCamera, depth_from_outlines
from training.teachers.lane_kinds import kind_of
from training.thresholds import scores_right_this_often

# One car at (100, 40) to (300, 120) in a picture of 800x400, as each format writes it.
VOC = """<annotation><object><name>car</name><difficult>0</difficult>
<bndbox><xmin>101</xmin><ymin>41</ymin><xmax>300</xmax><ymax>120</ymax></bndbox></object>
<object><name>sofa</name><bndbox><xmin>1</xmin><ymin>1</ymin><xmax>9</xmax><ymax>9</ymax></bndbox>
</object></annotation>"""
COCO = {
    "images": [{"id": 7, "file_name": "train/a.jpg"}],
    "categories": [{"id": 3, "name": "Car"}],
    "annotations": [{"image_id": 7, "category_id": 3, "bbox": [100, 40, 200, 80]}],
}
BDD = [
    {
        "name": "a.jpg",
        "labels": [{"category": "car", "box2d": {"x1": 100, "y1": 40, "x2": 300, "y2": 120}}],
    }
]
ANNOTATIONS = {
    "voc": ("labels", {"labels/a.xml": VOC}),
    "coco": ("all.json", {"all.json": json.dumps(COCO)}),
    "yolo": ("labels", {"labels/a.txt": "\ufeff2 0.25 0.2 0.25 0.2\r\n\r\n"}),
    "bdd100k": ("all.json", {"all.json": json.dumps(BDD)}),
    "kitti": (
        "label_2",
        {
            "label_2/a.txt": "Van 0 0 0 100 40 300 120 1.5 1.8 4 -3 1.6 20 0",
            "calib/a.txt": "P2: 700 0 400 45 0 700 200 0 0 0 1 0",
        },
    ),
}


def prepared(folder, name, more=""):
    labels, files = ANNOTATIONS[name]
    for file, text in files.items():
        (folder / file).parent.mkdir(exist_ok=True)
        (folder / file).write_text(text, encoding="utf-8")
    picture = np.zeros((400, 800, 3), np.uint8)
    picture[40:120, 100:300] = 255
    cv2.imwrite(str(folder / "a.jpg"), picture)
    table = f'format = "{name}"\nimages = "*.jpg"\nlabels = "{labels}"\npixels = 80000\n'
    (folder / "recipe.toml").write_text(f"[sources.mine]\n{table}{more}")
    main(["prepare", str(folder / "recipe.toml"), str(folder / "sets")])
    return LabelledSet(folder / "sets" / "mine")


@pytest.mark.parametrize("name", ANNOTATIONS)
def test_each_format_gives_the_same_box_on_the_stored_picture(tmp_path, name):
    labelled = prepared(tmp_path, name, 'unlabelled = ["person"]')
    (label,), image = labelled.labels, labelled.read(0).image
    assert [(box["class"], box["box"]) for box in label["boxes"]] == [("car", [50, 20, 150, 60])]
    assert cv2.boundingRect(np.uint8(image[..., 0] > 127)) == (50, 20, 100, 40)
    assert {"car", "person"} & labelled_classes(label) == {"car"}


def test_kitti_s_angle_becomes_a_heading_and_its_nearest_corner_the_distance(tmp_path):
    (label,) = prepared(tmp_path, "kitti").labels
    (box,) = label["boxes"]
    assert (box["heading_deg"], box["distance_m"]) == pytest.approx((90, 20 - 1.8 / 2))
    assert (box["size_m"], label["intrinsics"]) == ([4, 1.8, 1.5], [350, 350, 200, 100])


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ("unlabeled = []", "unknown field `unlabeled`"),
        ('unlabelled = ["people"]', "people"),
        ('skip = "a"', "No picture"),
    ],
)
def test_a_mistake_in_a_recipe_is_named(tmp_path, more, cause):
    with pytest.raises(SystemExit, match=cause):
        prepared(tmp_path, "voc", more)


def test_annotations_that_cannot_be_read_are_named(tmp_path, monkeypatch):
    monkeypatch.setitem(ANNOTATIONS, "yolo", ("labels", {"labels/a.txt": "2;0,25;0,2;0,25;0,2"}))
    with pytest.raises(SystemExit, match=r"a\.jpg.*yolo"):
        prepared(tmp_path, "yolo")


@pytest.mark.parametrize(
    ("period", "road_to", "kind"), [(1, 200, "solid"), (3, 200, "dashed"), (0, 100, "edge")]
)
def test_a_boundary_s_kind_follows_its_paint_and_the_road_beside_it(period, road_to, kind):
    rows, columns = np.indices((200, 200))
    boundary = abs(columns - 100) < 3
    is_paint = boundary & (rows // 20 % max(period, 1) == 0) & (period > 0)
    assert kind_of(boundary, is_paint, columns < road_to) == kind


def test_outlines_give_the_depth_of_the_road_and_of_what_stands_on_it():
    focal, height_m, horizon = 400, 1.2, 90

    def thing(name, x0, y0, x1, y1):
        corners = [(x0, y0), (x1, y0), (x1, y1), (x0, y1)]
        return {"class": name, "box": (x0, y0, x1, y1), "outline": corners}

    def car_at(distance_m, left):
        foot = horizon + focal * height_m / distance_m
        return thing("car", left, foot - focal * 1.55 / distance_m, left + 40, foot)

    things = [thing("road", 0, horizon, 400, 200), car_at(10, 50), car_at(20, 250)]
    depth_m = depth_from_outlines(things, (400, 200), StreetCamera(focal / 400, height_m))
    found = [depth_m[110, 70], depth_m[100, 270], depth_m[170, 200], depth_m[20, 200]]
    assert found == pytest.approx([10, 20, focal * height_m / 80, 0], rel=0.07)


def test_mining_counts_only_large_boxes_of_labelled_classes_on_nothing():
    label = {"height": 200, "boxes": [{"class": "car", "box": [0, 0, 50, 50]}], "labelled": ["car"]}
    found = [
        ("car", (5, 5, 50, 50)),
        ("car", (100, 0, 150, 50)),
        ("car", (200, 0, 210, 10)),
        ("person", (300, 0, 330, 90)),
    ]
    objects = [SceneObject(name, 0.9, box, None, None) for name, box in found]
    assert count_false_boxes(label, SimpleNamespace(objects=objects)) == 1


def test_thresholds_are_where_boxes_are_right_as_often_as_asked():
    rng = np.random.default_rng(0)
    scores, is_tall = rng.uniform(0.1, 0.9, 20_000), rng.random(20_000) < 0.5
    odds = scores / (1 - scores) * np.where(is_tall, 2, 1)
    is_right = rng.random(20_000) < odds / (1 + odds)
    found = scores_right_this_often(scores, 0.3 * is_tall, is_right, (0.5, 0.5))
    assert found == pytest.approx((1 / 2, 1 / 3), abs=0.015)
