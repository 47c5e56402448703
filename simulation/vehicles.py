"""Cars and lorries. The origin is on the road, under the middle of the rear end."""

import numpy as np

from calibration.arrays import Array
from simulation.mesh import (
    GLASS,
    GLOSSY,
    LAMP,
    MATT,
    Colour,
    Mesh,
    cuboid,
    join,
    loft,
    rod,
    surface,
)

WINDOW, TYRE, TRIM, ALLOY = (14, 20, 27), (17, 17, 19), (30, 31, 34), (150, 153, 158)
TAIL_LAMP, HEAD_LAMP, PLATE = (196, 24, 26), (235, 236, 225), (226, 226, 216)

# Cross-sections from tail to nose: z, half-width, height of the waist, height of the roof.
# The third to sixth bound the rear window, the two doors and the windscreen.
BODIES = {
    "saloon": [
        (0.00, 0.80, 0.90, 0.94), (0.14, 0.87, 0.97, 1.02), (0.62, 0.90, 0.99, 1.06),
        (1.35, 0.90, 0.97, 1.43), (2.05, 0.90, 0.95, 1.46), (2.70, 0.90, 0.94, 1.41),
        (3.42, 0.90, 0.92, 0.99), (4.25, 0.86, 0.76, 0.83), (4.55, 0.72, 0.64, 0.69),
    ],
    "hatchback": [
        (0.00, 0.80, 0.84, 0.87), (0.06, 0.86, 0.94, 0.98), (0.13, 0.88, 0.99, 1.04),
        (0.62, 0.88, 1.00, 1.45), (1.65, 0.88, 0.97, 1.49), (2.40, 0.88, 0.95, 1.43),
        (3.15, 0.88, 0.93, 1.00), (3.90, 0.84, 0.76, 0.83), (4.15, 0.70, 0.64, 0.69),
    ],
    "suv": [
        (0.00, 0.86, 0.98, 1.01), (0.05, 0.92, 1.08, 1.12), (0.11, 0.94, 1.13, 1.18),
        (0.50, 0.94, 1.14, 1.66), (1.80, 0.94, 1.11, 1.70), (2.75, 0.94, 1.09, 1.64),
        (3.40, 0.94, 1.07, 1.14), (4.35, 0.91, 0.95, 1.02), (4.62, 0.78, 0.82, 0.88),
    ],
}  # fmt: skip
SILL_M, WHEEL_RADIUS_M = 0.24, 0.33
RING_POINTS = 16


def car(body: str, paint: Colour) -> Mesh:
    sections = BODIES[body]
    shell = loft(np.array([_ring(*section) for section in sections]), paint, GLOSSY)
    for rows, columns, colour, finish in (
        ((3, 4), (4, 10), WINDOW, GLASS),  # the doors' windows
        ((2, 5), (6, 7, 8), WINDOW, GLASS),  # rear window and windscreen
        (range(len(sections) - 1), (0, 14, 15), TRIM, MATT),  # sills and floor
    ):
        faces = [row * RING_POINTS + column for row in rows for column in columns]
        shell.colours[faces], shell.finishes[faces] = colour, finish

    _, half, waist, _ = sections[0]
    length, nose_half, nose, _ = sections[-1]
    width = sections[3][1]
    rear = [
        ((-half, half), (SILL_M, 0.43), TRIM, MATT),
        ((-half, half), (0.57, 0.59), np.multiply(paint, 0.45), MATT),
        *_pair((half - 0.40, half + 0.02), (waist - 0.17, waist - 0.02), (96, 12, 16), GLOSSY),
        *_pair((half - 0.36, half), (waist - 0.11, waist - 0.05), TAIL_LAMP, LAMP),
        *_pair((half - 0.26, half - 0.06), (0.45, 0.48), (130, 18, 18), LAMP),
        ((-0.30, 0.30), (0.61, 0.76), np.multiply(paint, 0.6), MATT),
        ((-0.25, 0.25), (0.63, 0.74), PLATE, MATT),
        *(((x, x + 0.04), (0.655, 0.715), TRIM, MATT) for x in np.arange(-0.2, 0.2, 0.072)),
        ((-0.04, 0.04), (waist - 0.09, waist - 0.04), ALLOY, GLOSSY),
    ]
    front = [
        ((-0.5, 0.5), (0.30, nose - 0.08), TRIM, MATT),
        *_pair((nose_half - 0.3, nose_half), (nose - 0.13, nose), HEAD_LAMP, LAMP),
        ((-0.25, 0.25), (0.36, 0.47), PLATE, MATT),
    ]
    mirror_z, mirror_up = sections[6][0] - 0.3, sections[6][2] + 0.04
    mirrors = [
        cuboid(x, (mirror_up, mirror_up + 0.12), (mirror_z, mirror_z + 0.1), TRIM)
        for x in ((-width - 0.14, -width + 0.04), (width - 0.04, width + 0.14))
    ]
    wheels = _wheels(width, (0.85, length - 0.85), WHEEL_RADIUS_M, 0.23)
    return join([wheels, shell, *mirrors, _decals(rear, 0.0, -1), _decals(front, length, 1)])


def lorry(paint: Colour, cab_paint: Colour) -> Mesh:
    half, floor, roof = 1.22, 1.05, 3.45
    shade = np.multiply(paint, 0.7)
    rear = [
        ((-half + 0.06, half - 0.06), (floor + 0.08, roof - 0.1), np.multiply(paint, 0.93), MATT),
        ((-0.015, 0.015), (floor, roof - 0.1), TRIM, MATT),
        *_pair((0.22, 0.26), (floor + 0.05, roof - 0.12), shade, MATT),
        *_pair((0.68, 0.72), (floor + 0.05, roof - 0.12), shade, MATT),
        *(d for up in (1.4, 2.2, 3.0) for d in _pair((1.0, half), (up, up + 0.07), shade, MATT)),
        ((-half, half), (0.78, floor), TRIM, MATT),
        ((-1.1, 1.1), (0.42, 0.54), (120, 40, 36), MATT),
        *_pair((0.74, 1.14), (0.84, 0.98), TAIL_LAMP, LAMP),
        ((-0.25, 0.25), (0.85, 0.97), PLATE, MATT),
    ]
    front = [
        ((-1.0, 1.0), (1.7, 2.5), WINDOW, GLASS),
        ((-0.6, 0.6), (0.7, 1.4), TRIM, MATT),
        *_pair((0.72, 1.08), (0.72, 0.92), HEAD_LAMP, LAMP),
    ]
    return join(
        [
            _wheels(half - 0.03, (1.3, 2.45, 7.2), 0.5, 0.55),
            cuboid((-0.6, 0.6), (0.45, floor), (0.4, 6.4), TYRE).on_layer(-1),
            cuboid((-half, half), (floor, roof), (0.0, 1.6, 3.2, 4.8, 6.4), paint),
            cuboid((-1.15, 1.15), (0.55, 2.7), (6.55, 8.3), cab_paint, GLOSSY),
            _decals(rear, 0.0, -1),
            _decals(front, 8.3, 1),
        ]
    )


Decal = tuple[tuple[float, float], tuple[float, float], Colour | Array, float]  # x, up, look


def _ring(z: float, half: float, waist: float, roof: float) -> list[tuple[float, float, float]]:
    cabin = roof - waist
    top = half - 0.08 - 0.42 * cabin
    right = [
        (half - 0.05, SILL_M),
        (half - 0.01, 0.36),
        (half + 0.01, 0.62 * waist),
        (half - 0.01, waist - 0.1),
        (half - 0.05, waist),
        (top + 0.02, roof - 0.2 * cabin),
        (top - 0.06, roof - 0.06 * cabin),
        (0.4 * top, roof),
    ]
    return [(x, -up, z) for x, up in right] + [(-x, -up, z) for x, up in reversed(right)]


def _pair(
    x: tuple[float, float], up: tuple[float, float], colour: Colour | Array, finish: float
) -> list[Decal]:
    return [(x, up, colour, finish), ((-x[1], -x[0]), up, colour, finish)]


def _decals(decals: list[Decal], z: float, facing: int) -> Mesh:
    """Rectangles on one end of a vehicle, drawn over it and over each other in order."""
    meshes = []
    for order, ((x0, x1), (low, high), colour, finish) in enumerate(decals):
        face = np.array([[(x0, -low, z), (x1, -low, z), (x1, -high, z), (x0, -high, z)]])
        decal = surface(face, np.array([0, 0, z - facing]), colour, finish)
        meshes.append(decal.on_layer(10 + order))
    return join(meshes)


def _wheels(half: float, axles: tuple[float, ...], radius: float, tread: float) -> Mesh:
    parts = []
    for z in axles:
        for side in (-1, 1):
            hub, out = np.array([side * (half + 0.01), -radius, z]), np.array([side, 0, 0])
            tyre = rod(hub - tread * out, hub, (radius, radius), TYRE, 14)
            # The body covers the tread, but the outer wall covers the body.
            tyre.layers[:] = np.where(tyre.normals @ out > 0.9, 1, -1)
            parts.append(tyre)
            for order, (share, colour) in enumerate(((0.64, ALLOY), (0.5, TRIM), (0.3, ALLOY))):
                disc = rod(hub, hub + 0.005 * out, (share * radius,) * 2, colour, 10)
                disc.layers[:] = np.where(disc.normals @ out > 0.9, 2 + order, -2)
                parts.append(disc)
    return join(parts)
