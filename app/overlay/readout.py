"""The car's speed, its gap to the lead and its lane's figures, in the picture's top-left corner."""

from collections.abc import Iterator

from app.overlay.canvas import Canvas, Rectangle
from app.units import ABOUT, Units
from perception import EgoLane, Scene

TEXT, TEXT_SIZE, MARGIN = (240, 240, 240), 16, 12
STRAIGHT_BEYOND_M = 2500.0  # a gentler bend is lost in the noise
STANDING_WITHIN_MPS = 0.3


def paint_readout(canvas: Canvas, scene: Scene) -> None:
    for place, text in readout_lines(canvas, scene):
        canvas.label(place, text, TEXT_SIZE, TEXT)


def readout_lines(canvas: Canvas, scene: Scene) -> Iterator[tuple[Rectangle, str]]:
    if scene.road_in_view is False:
        return
    left = top = round(MARGIN * canvas.unit)
    for text in (
        *describe_motion(scene, canvas.units),
        *describe_lane(scene.ego_lane, canvas.units),
    ):
        width, height = canvas.label_size(text, TEXT_SIZE)
        yield (left, top, left + width, top + height), text
        top += height + round(3 * canvas.unit)


def describe_motion(scene: Scene, units: Units) -> list[str]:
    speed_mps = scene.own_speed_mps
    if speed_mps is None:
        return [] if scene.time_s is None else ["Speed unknown"]
    gap = "" if scene.headway_s is None else f", gap {scene.headway_s:.1f} s"
    return [describe_speed(speed_mps, scene.approximate, units) + gap]


def describe_speed(speed_mps: float, approximate: bool, units: Units) -> str:
    if abs(speed_mps) < STANDING_WITHIN_MPS:
        return "Standing"
    return f"{'Reversing ' * (speed_mps < 0)}{ABOUT * approximate}{units.speed(abs(speed_mps))}"


def describe_lane(lane: EgoLane | None, units: Units) -> list[str]:
    if lane is None:
        return ["No lane found"]
    bend = "Straight"
    if abs(lane.curvature_per_m) > 1 / STRAIGHT_BEYOND_M:
        radius = float(f"{units.per_metre / abs(lane.curvature_per_m):.1e}")
        bend = f"Bends {_side(lane.curvature_per_m)}, radius {radius:.0f} {units.length_name}"
    offset = f"{units.length(abs(lane.offset_m))} {_side(lane.offset_m)} of centre"
    return [
        f"Lane {units.length(lane.width_m)} wide",
        "Centred" if abs(lane.offset_m) < 0.05 else offset,
        bend,
    ]


def _side(value: float) -> str:
    return "right" if value > 0 else "left"
