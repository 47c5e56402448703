"""Everything that was understood of one frame. Immutable; an unknown value is None.

Pixels are those of the upright picture. docs/formats.md gives the signs.
"""

import math
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal

from calibration import Lens, Mount, Pose
from calibration.arrays import Array, Size
from calibration.lens_doubt import LensOrigin
from calibration.self_calibration import State
from calibration.surfaces import normals_from_depth, points_from_depth
from perception.labels import ROAD_USERS, SIGNALS
from perception.read_only import ReadOnlyArrays, ReadOnlyMapping

WarningName = Literal[
    "forward_collision", "pedestrian", "lane_departure_left", "lane_departure_right"
]
EventName = Literal["tailgating", "hard_braking", "cut_in"]
Alert = WarningName | EventName


@dataclass(frozen=True)
class Attribute:
    """Marks a field of `SceneObject` that the network fills: `Annotated[T | None, Attribute(...)]`.

    The numbers come in `Detections.attributes` under the field's name. They are averaged over
    rival boxes and along the track, so they must be finite and bear averaging: probabilities rather
    than a class, sine and cosine rather than an angle.
    """

    read: Callable[[Array], object]  # from those numbers to the field's value
    classes: Collection[str]  # for any other the field is None
    memory_s: float  # of the running average along a track


def _heading_deg(directions: Array) -> float | None:
    """From its cosine and sine, which tell front from back, and those of twice it."""
    cos, sin, axis_cos, axis_sin = directions.tolist()
    if not (axis_cos or axis_sin):
        return None
    axis = math.atan2(axis_sin, axis_cos) / 2
    is_reversed = cos * math.cos(axis) + sin * math.sin(axis) < 0
    return math.remainder(math.degrees(axis) + 180 * is_reversed, 360)


def _size_m(log_size: Array) -> tuple[float, ...]:
    return tuple(map(math.exp, log_size.tolist()))


def _signal(chances: Array) -> str | None:
    return (*SIGNALS, None)[chances.argmax()]


@dataclass(frozen=True)
class SceneObject:
    label: str
    score: float
    box: tuple[float, float, float, float]  # x0, y0, x1, y1
    distance_m: float | None  # along the camera's axis, to the nearest part
    lateral_m: float | None  # of its middle, right of the car's centre line
    id: int | None = None  # None for a still, and for a detection too weak to follow
    closing_mps: float | None = None
    lateral_mps: float | None = None
    ttc_s: float | None = None
    lead: bool = False
    # 0 faces along the camera's axis, and 90 to the right.
    heading_deg: Annotated[float | None, Attribute(_heading_deg, ROAD_USERS, 0.25)] = None
    # Length, width and height.
    size_m: Annotated[tuple[float, float, float] | None, Attribute(_size_m, ROAD_USERS, 1.0)] = (
        field(default=None, metadata={"columns": ("length_m", "width_m", "height_m")})
    )
    signal: Annotated[str | None, Attribute(_signal, {"traffic_light"}, 0.12)] = None
    speed_mps: float | None = None  # over the ground, in whichever direction
    distance_error_m: float | None = None  # the truth is within it 9 times in 10
    threat: bool = False  # a warning is about it


@dataclass(frozen=True, eq=False)
class Lane(ReadOnlyArrays):
    """One lane boundary."""

    position: int  # counted outwards: -1 and 1 bound the car's own lane
    points: Array  # (N, 2), from the picture's edge to as far as the lane is seen
    confidence: float
    inferred: bool  # placed from the other boundaries, not from paint in this frame
    kind: str | None = None  # solid, dashed or edge

    _ARRAYS = ("points",)


@dataclass(frozen=True)
class EgoLane:
    offset_m: float
    width_m: float
    curvature_per_m: float
    heading_rad: float = 0.0  # of the lane, right of where the car points
    sideways_mps: float = 0.0  # of the car, to the right

    def centre_m[Metres: (float, Array)](self, ahead_m: Metres) -> Metres:
        """How far right of the car's centre line the lane's middle is, this far ahead."""
        return ahead_m * (self.heading_rad + self.curvature_per_m * ahead_m / 2) - self.offset_m

    def lines_crossed_since(self, before: EgoLane) -> int:
        """To the right. Crossing one moves the car from one edge of its lane to the other."""
        return round((before.offset_m - self.offset_m) / self.width_m)


@dataclass(frozen=True)
class Motion:
    """The car's own."""

    speed_mps: float | None  # negative in reverse, and 0 when standing
    yaw_rate_dps: float | None  # turning right
    from_: Literal["picture", "gps"] = "picture"


@dataclass(frozen=True)
class LensSummary:
    """The lens in use, and how well it is known."""

    focal_px: float  # at the picture's centre
    fov_deg: float  # across the picture, inside any black bars
    focal_error: float  # a share; the truth is within it 9 times in 10
    from_: LensOrigin
    barrel: float | None = None  # of a lens that was not given: see `calibration.straight_edges`


@dataclass(frozen=True, eq=False)
class Scene(ReadOnlyArrays):
    time_s: float | None  # None for a still
    lens: Lens
    pose: Pose | None  # in this frame, with the suspension's movement
    mount: Mount  # what is measured or learned so far
    calibration: State
    approximate: bool  # the field of view was assumed, so distances share an unknown factor
    objects: tuple[SceneObject, ...]
    lanes: tuple[Lane, ...]
    ego_lane: EgoLane | None
    horizon: tuple[tuple[float, float], ...] | None  # where it meets the left and right edges
    depth_m: Array  # covers the whole picture, at a lower resolution; 0 on black bars
    drivable: Array  # likewise; 0 to 255
    weather: str | None
    timeofday: str | None
    latency_ms: Mapping[str, float]  # by stage, with their sum as "total"
    warnings: tuple[WarningName, ...] = ()
    lane_change: Literal["left", "right"] | None = None  # just after crossing a line
    active_area: tuple[int, int, int, int] | None = None  # inside black bars, if there are any
    road_in_view: bool | None = None  # without one there are no lanes, lead or warnings
    motion: Motion | None = None
    headway_s: float | None = None  # the gap to the lead, over the car's own speed
    lens_summary: LensSummary | None = field(default=None, metadata={"key": "lens"})
    events: tuple[EventName, ...] = ()
    outline: Array | None = None  # like `drivable`: 255 on the car's own parts and on captions
    held: bool = False  # in a recording: the frame was not analysed, and has the last one's Scene

    _ARRAYS = ("depth_m", "drivable", "outline")

    def __post_init__(self) -> None:
        super().__post_init__()
        if not isinstance(self.latency_ms, ReadOnlyMapping):
            object.__setattr__(self, "latency_ms", ReadOnlyMapping(self.latency_ms))

    @property
    def size(self) -> Size:
        return self.lens.size

    @property
    def bonnet_row(self) -> float:
        """The road is hidden below this."""
        return (self.mount.bonnet or 1.0) * self.size[1]

    @property
    def points_m(self) -> Array:
        """(H, W, 3): `depth_m` in the camera's frame: right, down and along its axis."""
        return points_from_depth(self.depth_m, self.lens)

    @property
    def normals(self) -> Array:
        """(H, W, 3): which way each of those points' surface faces, as a unit vector."""
        return normals_from_depth(self.depth_m, self.lens)

    @property
    def lead(self) -> SceneObject | None:
        return next((found for found in self.objects if found.lead), None)

    @property
    def alerts(self) -> tuple[Alert, ...]:
        return (*self.warnings, *self.events)

    @property
    def own_speed_mps(self) -> float | None:
        return self.motion.speed_mps if self.motion else None

    def above_score(self, min_score: float) -> Scene:
        return replace(
            self, objects=tuple(each for each in self.objects if each.score >= min_score)
        )

    def to_dict(self) -> dict[str, Any]:
        """As a line of results, without the keys that are the frame's."""
        from perception.records.declaration import scene_record  # which needs this class

        return scene_record(self)

    def lane(self, position: int) -> Lane | None:
        return next((lane for lane in self.lanes if lane.position == position), None)
