"""Boxes, and distance labels that never pile up."""

from app.overlay.canvas import Canvas, Colour, Rectangle
from perception import Scene, SceneObject

VEHICLE, VULNERABLE, FURNITURE = (255, 236, 214), (50, 150, 255), (170, 230, 235)
COLOURS: dict[str, Colour] = {
    **dict.fromkeys(("car", "bus", "truck"), VEHICLE),
    **dict.fromkeys(("person", "cyclist", "bicycle", "motorcycle"), VULNERABLE),
}
LEAD, DANGER = (70, 225, 255), (105, 105, 255)
TEXT_SIZE = 15
# Box heights as a share of the picture's longer side.
LABEL_FROM, NAME_FROM = 0.018, 0.036


def paint_objects(canvas: Canvas, scene: Scene) -> None:
    for found in scene.objects:
        width = 3 if found.lead else 1.6 if found.distance_m else 1
        canvas.frame(canvas.rectangle_of(found.box), colour_of(found, scene), width)

    taken = list(canvas.reserved)
    ranged = [(found.distance_m, found) for found in scene.objects if found.distance_m]
    for distance_m, found in sorted(ranged, key=lambda pair: (not pair[1].lead, pair[0])):
        share = (found.box[3] - found.box[1]) / max(scene.size)
        if share < LABEL_FROM and not found.lead:
            continue
        distance = canvas.units.length(distance_m, scene.approximate)
        texts = [f"{found.label} {distance}", distance] if share >= NAME_FROM else [distance]
        for text in texts:
            place = _place_above(canvas, found, text)
            if not any(_overlap(place, other) for other in taken):
                canvas.label(place, text, TEXT_SIZE, colour_of(found, scene))
                taken.append(place)
                break


def colour_of(found: SceneObject, scene: Scene) -> Colour:
    if found.lead:
        return DANGER if "forward_collision" in scene.warnings else LEAD
    return COLOURS.get(found.label, FURNITURE)


def _place_above(canvas: Canvas, found: SceneObject, text: str) -> Rectangle:
    x0, y0, x1, _ = canvas.rectangle_of(found.box)
    width, height = canvas.label_size(text, TEXT_SIZE)
    left = min(max((x0 + x1 - width) // 2, 0), canvas.width - width)
    top = max(y0 - height - 1, 0)
    return left, top, left + width, top + height


def _overlap(a: Rectangle, b: Rectangle) -> bool:
    return a[0] <= b[2] and b[0] <= a[2] and a[1] <= b[3] and b[1] <= a[3]
