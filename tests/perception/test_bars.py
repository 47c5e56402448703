"""Black bars are left out, and darkness is not taken for them."""

from dataclasses import replace

import cv2
import numpy as np
import pytest

from calibration import Camera, CameraError, Lens, Mount
from perception import Frame, Perceiver
from perception.frame import ArrayPicture
from perception.pipeline import Pipeline
from perception.rig.bars import BarWatcher

LENS = Lens((640, 360), 560, 560, 330, 175, "pinhole", (-0.05, 0.0, 0.0, 0.0))
# Left, top, right, bottom.
BARS = {
    "sides": (107, 0, 107, 0),
    "portrait letterbox": (0, 389, 0, 389),
    "all round": (90, 70, 90, 70),
    "off centre": (0, 40, 0, 130),
}
each_kind = pytest.mark.parametrize("bars", BARS.values(), ids=BARS)


def barred(image, bars, black=0):
    left, top, right, bottom = bars
    return cv2.copyMakeBorder(image, top, bottom, left, right, 0, value=(black,) * 3)


def box_within(bars):
    return pytest.approx((bars[0], bars[1], bars[0] + 640, bars[1] + 360), abs=2)


def compressed(image):
    return cv2.imdecode(cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, 50])[1], 1)


def boxes_of(images):
    """At five frames a second."""
    watcher, boxes = BarWatcher(Camera(), images[0].shape[1::-1]), []
    for index, image in enumerate(images):
        watcher.network_input(ArrayPicture(image), index / 5)
        boxes.append(watcher.area.box)
    return boxes


@each_kind
def test_the_scene_is_the_same_in_the_whole_picture_s_pixels(demo_images, bars):
    perceiver, image, corner = Perceiver(), barred(demo_images[0], bars), np.array(bars[:2])
    plain, found = perceiver.update(demo_images[0]), perceiver.update(image)
    assert (plain.active_area, found.active_area) == (None, box_within(bars))
    assert found.size == image.shape[1::-1]
    assert found.lead.distance_m == pytest.approx(plain.lead.distance_m, rel=0.02)
    assert found.lead.box == pytest.approx(plain.lead.box + np.tile(corner, 2), abs=1)
    assert found.lane(1).points == pytest.approx(plain.lane(1).points + corner, abs=2)
    assert found.bonnet_row == pytest.approx(plain.bonnet_row + corner[1], abs=3)
    assert [x for x, _ in found.horizon] == [0, found.size[0]]

    def seen_at(scene, pixel):
        column, row = (pixel / scene.size * scene.depth_m.shape[::-1]).astype(int)
        ground = scene.pose.road_from_rays(scene.lens.rays_from_pixels(pixel))
        return scene.depth_m[row, column], scene.drivable[row, column], ground[1]

    road = np.array([320.0, 300.0])
    assert seen_at(found, road + corner) == pytest.approx(seen_at(plain, road), rel=0.04)
    assert found.depth_m[0, 0] == found.drivable[-1, -1] == 0


@pytest.mark.parametrize("name", ["sides", "portrait letterbox"])
def test_a_lens_may_be_of_the_area_or_of_the_whole_picture(demo_images, name):
    bars, image = BARS[name], barred(demo_images[0], BARS[name])
    whole = replace(LENS, size=image.shape[1::-1], cx=LENS.cx + bars[0], cy=LENS.cy + bars[1])
    expected = Perceiver(Camera(LENS)).update(demo_images[0])
    mount = Mount(bonnet=(bars[1] + 340) / len(image))
    for camera in (Camera(LENS, Mount(bonnet=340 / 360)), Camera(whole, mount)):
        found = Perceiver(camera).update(image)
        assert found.lead.distance_m == pytest.approx(expected.lead.distance_m, rel=0.02)
        assert (found.lens, found.mount.bonnet) == (whole, pytest.approx(mount.bonnet))


def test_a_lens_of_another_shape_is_refused_unless_bars_or_darkness_explain_it(demo_images):
    perceiver = Perceiver(Camera(LENS))
    assert perceiver.update(np.zeros((480, 640, 3), np.uint8)).objects == ()
    with pytest.raises(CameraError, match="shape of this 640x480 picture"):
        perceiver.update(cv2.resize(demo_images[0], (640, 480)))


def test_a_pipeline_follows_the_lead_within_bars_and_a_field_of_view_spans_them(demo_images):
    def distances_m(images):
        frames = (Frame(ArrayPicture(each), i, i / 25) for i, each in enumerate(images))
        with Pipeline(frames, Perceiver(Camera(fov_deg=80), overlap=True)) as pipeline:
            return [scene.lead.distance_m for _, scene in pipeline]

    found = distances_m(compressed(barred(each, BARS["sides"])) for each in demo_images[:5])
    assert found == pytest.approx(distances_m(map(compressed, demo_images[:5])), rel=0.04)


@each_kind
@pytest.mark.parametrize(("black", "noise"), [(0, 0), (16, 3)])
def test_bars_may_be_noisy_and_hold_a_caption(demo_images, bars, black, noise):
    image = barred(demo_images[0], bars, black)
    cv2.putText(image, "2024/05/17 08:15:02  88 km/h  N51.5 W0.12", (8, 26), 0, 0.7, (255,) * 3, 2)
    grain = np.random.default_rng(0).normal(0, noise, image.shape[:2])[..., None]
    assert boxes_of([compressed((image + grain).clip(0, 255).astype(np.uint8))]) == [
        box_within(bars)
    ]


def test_a_night_sky_a_tunnel_and_a_fade_are_not_bars(demo_images):
    day = demo_images[0]
    night = day // 3
    night[:170] = 0
    mouth = cv2.ellipse(np.zeros((360, 640), np.float32), (320, 190), (170, 110), 0, 0, 360, 1, -1)
    tunnel = (day * mouth[..., None]).astype(np.uint8)
    headlights = (day * cv2.GaussianBlur(mouth, None, 25)[..., None]).astype(np.uint8)
    fade = [(day * share).astype(np.uint8) for share in (0, 0.01, 0.03, 0.1)]
    for image in (night, tunnel, headlights, *fade):
        assert boxes_of([compressed(image)]) == [(0, 0, 640, 360)]


def test_a_letterbox_is_found_under_a_black_sky(demo_images):
    night, bars = demo_images[0] // 3, BARS["portrait letterbox"]
    night[np.arange(360)[:, None] < 150 + 20 * np.sin(np.arange(640) / 40)] = 0  # a skyline
    assert boxes_of([barred(night, bars)]) == [box_within(bars)]


def test_the_area_holds_through_darkness_and_a_flash_and_follows_a_lasting_change(demo_images):
    lit = barred(demo_images[0], BARS["sides"])
    wide = cv2.resize(demo_images[0], lit.shape[1::-1])
    boxes = boxes_of([0 * lit, lit, *[0 * lit] * 12, wide, wide, lit, lit, *[wide] * 12])
    assert boxes[1:20] == [box_within(BARS["sides"])] * 19
    assert boxes[-1] == (0, 0, 854, 360)
    assert len(set(boxes[1:])) == 2
