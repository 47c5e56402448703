"""Flat-coloured quadrilaterals in a body's own frame: x right, y down, z forward."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from calibration.arrays import Array

Colour = tuple[float, float, float]  # RGB, 0 to 255

MATT, GLOSSY, GLASS, LAMP = 0.0, 0.22, 0.5, -1.0  # how much sky a surface mirrors; lamps glow


@dataclass(frozen=True)
class Mesh:
    """Faces are drawn layer by layer, and far to near within a layer."""

    faces: Array  # (N, 4, 3)
    normals: Array  # (N, 3), outwards
    layers: Array  # (N,)
    colours: Array  # (N, 3)
    finishes: Array  # (N,)

    def __add__(self, other: Mesh) -> Mesh:
        return join([self, other])

    def on_layer(self, layer: float) -> Mesh:
        return replace(self, layers=np.full(len(self.faces), layer))


def join(meshes: Sequence[Mesh]) -> Mesh:
    fields = zip(*(vars(mesh).values() for mesh in meshes), strict=True)
    return Mesh(*(np.concatenate(field) for field in fields))


def surface(faces: Array, inside: Array, colour: Colour | Array, finish: float = MATT) -> Mesh:
    """Faces (N, 4, 3), turned away from the point or points `inside`."""
    centres = faces.mean(1)
    normals = np.cross(faces[:, 2] - faces[:, 0], faces[:, 3] - faces[:, 1])
    normals *= np.where(((centres - inside) * normals).sum(1) < 0, -1, 1)[:, None]
    normals /= np.linalg.norm(normals, axis=1, keepdims=True) + 1e-12
    colours = np.broadcast_to(np.asarray(colour, float), (len(faces), 3)).copy()
    return Mesh(faces, normals, np.zeros(len(faces)), colours, np.full(len(faces), finish))


def loft(rings: Array, colour: Colour | Array, finish: float = MATT) -> Mesh:
    """A closed skin over rings (R, P, 3) of an even number of points; faces go ring by ring."""
    turned = np.roll(rings, -1, axis=1)
    skin = np.stack([rings[:-1], turned[:-1], turned[1:], rings[1:]], 2).reshape(-1, 4, 3)
    points = rings.shape[1]
    spine = np.repeat((rings[:-1] + rings[1:]).mean(1) / 2, points, axis=0)
    strip = np.arange(points // 2 - 1)[:, None]
    cap = np.hstack([strip, strip + 1, points - 2 - strip, points - 1 - strip])
    caps = np.concatenate([rings[0][cap], rings[-1][cap]])
    return surface(skin, spine, colour, finish) + surface(caps, rings.mean((0, 1)), colour, finish)


def cuboid(
    x: tuple[float, float],
    up: tuple[float, float],
    z: Sequence[float],
    colour: Colour | Array,
    finish: float = MATT,
) -> Mesh:
    """More than two `z` cut a long one into sections, which sort better by distance."""
    outline = [(x[0], -up[0]), (x[1], -up[0]), (x[1], -up[1]), (x[0], -up[1])]
    return loft(np.array([[(*point, end) for point in outline] for end in z]), colour, finish)


def rod(
    start: Array, end: Array, radii: Sequence[float], colour: Colour | Array, sides: int = 6
) -> Mesh:
    """A round bar whose thickness follows `radii` from one end to the other."""
    axis = np.subtract(end, start)
    first = np.cross(axis, (0.01, 0.02, 1.0))
    second = np.cross(axis, first)
    angles = np.linspace(0, 2 * np.pi, sides, endpoint=False)[:, None]
    circle = np.cos(angles) * first / np.linalg.norm(first)
    circle += np.sin(angles) * second / np.linalg.norm(second)
    centres = np.linspace(start, end, len(radii))[:, None]
    return loft(centres + np.asarray(radii)[:, None, None] * circle, colour)
