"""ROS 1 and ROS 2 bags, as the `rosbags` library writes them."""

import cv2
import numpy as np
import pytest
from rosbags import rosbag1, rosbag2
from rosbags.typesys import Stores, get_typestore

from recordings import SourceError, open_source
from tests.support import number_in, numbered_image


def write_bag(path, topics):
    is_first = path.suffix == ".bag"
    store = get_typestore(Stores.ROS1_NOETIC if is_first else Stores.LATEST)

    def message(kind, **fields):
        return store.types[kind.replace("/", "/msg/")](**fields)

    def header(number):
        stamp = message("builtin_interfaces/Time", sec=1000, nanosec=number * 10**8)
        return message(
            "std_msgs/Header", stamp=stamp, frame_id="c", **{"seq": 0} if is_first else {}
        )

    def picture(topic, number):
        image = numbered_image(number)
        if topic.endswith("compressed"):
            data = cv2.imencode(".png", image)[1].ravel()
            return message(
                "sensor_msgs/CompressedImage", header=header(number), format="png", data=data
            )
        shape = {"height": 64, "width": 128, "step": 384, "is_bigendian": 0, "encoding": "rgb8"}
        return message("sensor_msgs/Image", header=header(number), data=image.ravel(), **shape)

    matrices = {
        "d": np.array([-0.1, 0, 0, 0, 0]),
        "k": np.array([100.0, 0, 63.5, 0, 100, 31.5, 0, 0, 1]),
        "r": np.eye(3).ravel(),
        "p": np.array([90.0, 0, 63.5, 0, 0, 90, 31.5, 0, 0, 0, 1, 0]),
    }
    whole = dict.fromkeys(("x_offset", "y_offset", "height", "width", "do_rectify"), 0)
    info = message(
        "sensor_msgs/CameraInfo",
        header=header(0),
        height=64,
        width=128,
        distortion_model="plumb_bob",
        binning_x=0,
        binning_y=0,
        roi=message("sensor_msgs/RegionOfInterest", **whole),
        **{name.upper() if is_first else name: value for name, value in matrices.items()},
    )
    logged = {topic: [picture(topic, number) for number in range(8)] for topic in topics}
    serialize = store.serialize_ros1 if is_first else store.serialize_cdr
    with rosbag1.Writer(path) if is_first else rosbag2.Writer(path, version=9) as writer:
        for topic, messages in (logged | {"/front/camera_info": [info]}).items():
            kind = messages[0].__msgtype__
            connection = writer.add_connection(topic, kind, typestore=store)
            for number, each in enumerate(messages):
                writer.write(connection, 10**12 + number * 10**8 + 777, serialize(each, kind))
    return path


@pytest.mark.parametrize(
    ("name", "topic", "focal_px", "is_distorted"),
    [
        ("one.bag", "/front/image_raw", 100, True),
        ("two", "/front/image_raw/compressed", 100, True),
        ("two", "/front/image_rect_color", 90, False),
    ],
)
def test_a_bag_gives_its_frames_times_and_camera(tmp_path, name, topic, focal_px, is_distorted):
    bag = open_source(write_bag(tmp_path / name, [topic]))
    frames = list(bag.frames(0.35))
    assert [number_in(frame) for frame in frames] == [3, 4, 5, 6, 7]
    assert [frame.time_s for frame in frames] == pytest.approx([0.3, 0.4, 0.5, 0.6, 0.7])
    lens = bag.camera.lens
    assert (lens.fx, lens.cx, lens.is_distorted) == (focal_px, 64, is_distorted)


def test_several_cameras_are_listed_and_a_damaged_bag_is_named(tmp_path):
    path = write_bag(tmp_path / "a.bag", ["/front/image_raw", "/rear/image_raw"])
    with pytest.raises(SourceError, match="--topic one of /front/image_raw, /rear/image_raw"):
        open_source(path)
    assert open_source(path, topic="rear/image_raw").camera.lens is None
    path.write_bytes(path.read_bytes()[:9000])
    with pytest.raises(SourceError, match="damaged"):
        open_source(path)
