"""Boxes, 3D where they are large and whole, and distance labels that never pile up."""

from app.overlay.canvas import Canvas, Colour, Rectangle
from app.overlay.cuboids import cuboids, visible_edges
from perception import Scene, SceneObject

VEHICLE, VULNERABLE, FURNITURE = (255, 236, 214), (50, 150, 255), (170, 230, 235)
COLOURS: dict[str, Colour] = {
    **dict.fromkeys(("car", "bus", "truck"), VEHICLE),
    **dict.fromkeys(("person", "cyclist", "bicycle", "motorcycle", "animal"), VULNERABLE),
}
LEAD, DANGER = (70, 225, 255), (105, 105, 255)
SIGNALS = {"red": (60, 60, 255), "yellow": (30, 200, 255), "green": (130, 240, 60)}
NAMES = {"traffic_light": "light", "traffic_sign": "sign"}
TEXT_SIZE = 15
# Box heights as a share of the picture's longer side.
LABEL_FROM, CUBOID_FROM, NAME_FROM = 0.018, 0.03, 0.036
EDGE_SHARE = 0.01  # of the picture; a box this near its edge is cut off


def paint_objects(canvas: Canvas, scene: Scene) -> None:
    solid = [found for found in scene.objects if _has_cuboid(found, scene)]
    for found in scene.objects:
        if found not in solid:
            width = 3 if _stands_out(found) else 1.6 if found.distance_m or found.signal else 1
            canvas.frame(canvas.rectangle_of(found.box), colour_of(found), width)
    for found, cuboid in zip(solid, cuboids(solid, scene) if solid else (), strict=True):
        edges = visible_edges(cuboid * canvas.scale)
        canvas.lines(edges, colour_of(found), 2.2 if _stands_out(found) else 1.2)

    taken = list(canvas.reserved)
    ranged = [(found.distance_m, found) for found in scene.objects if found.distance_m]
    for distance_m, found in sorted(ranged, key=lambda pair: (not _stands_out(pair[1]), pair[0])):
        share = (found.box[3] - found.box[1]) / max(scene.size)
        if share < LABEL_FROM and not _stands_out(found):
            continue
        distance = canvas.units.distance(distance_m, found.distance_error_m, scene.approximate)
        texts = [f"{found.label} {distance}", distance] if share >= NAME_FROM else [distance]
        for text in texts:
            place = _place_above(canvas, found, text)
            if not any(_overlap(place, other) for other in taken):
                canvas.label(place, text, TEXT_SIZE, colour_of(found))
                taken.append(place)
                break
    for found in scene.objects:  # a colour in words too, since not everyone tells red from green
        if found.label in NAMES and found.box[3] - found.box[1] >= LABEL_FROM * max(scene.size):
            text = found.signal or NAMES[found.label]
            place = _place_above(canvas, found, text)
            if not any(_overlap(place, other) for other in taken):
                canvas.label(place, text, TEXT_SIZE, colour_of(found))
                taken.append(place)


def colour_of(found: SceneObject) -> Colour:
    if found.threat or found.lead:
        return DANGER if found.threat else LEAD
    return SIGNALS[found.signal] if found.signal else COLOURS.get(found.label, FURNITURE)


def _stands_out(found: SceneObject) -> bool:
    return found.lead or found.threat


def _has_cuboid(found: SceneObject, scene: Scene) -> bool:
    if None in (found.heading_deg, found.size_m, found.distance_m) or not scene.road_in_view:
        return False
    x0, y0, x1, y1 = found.box
    left, top, right, bottom = scene.active_area or (0, 0, *scene.size)
    is_whole = min(x0 - left, y0 - top, right - x1, bottom - y1) > EDGE_SHARE * max(scene.size)
    return is_whole and y1 - y0 >= CUBOID_FROM * max(scene.size)


def _place_above(canvas: Canvas, found: SceneObject, text: str) -> Rectangle:
    x0, y0, x1, _ = canvas.rectangle_of(found.box)
    width, height = canvas.label_size(text, TEXT_SIZE)
    left = min(max((x0 + x1 - width) // 2, 0), canvas.width - width)
    top = max(y0 - height - 1, 0)
    return left, top, left + width, top + height


def _overlap(a: Rectangle, b: Rectangle) -> bool:
    return a[0] <= b[2] and b[0] <= a[2] and a[1] <= b[3] and b[1] <= a[3]
