"""Carries whatever else the network says of an object along its track and into the Scene."""

from collections.abc import Mapping
from typing import Any, get_type_hints

from calibration.arrays import Array
from calibration.estimate import smoothing_gain
from perception.scene import Attribute, SceneObject


def declared_by(kind: type) -> dict[str, Attribute]:
    return {
        name: note
        for name, hint in get_type_hints(kind, include_extras=True).items()
        for note in getattr(hint, "__metadata__", ())
        if isinstance(note, Attribute)
    }


ATTRIBUTES = declared_by(SceneObject)


def averaged(
    known: Mapping[str, Array], seen: Mapping[str, Array], elapsed_s: float
) -> dict[str, Array]:
    return {
        name: value + smoothing_gain(elapsed_s, ATTRIBUTES[name].memory_s) * (seen[name] - value)
        for name, value in known.items()
    }


def kept_for(label: str, values: Mapping[str, Array]) -> dict[str, Array]:
    return {name: value for name, value in values.items() if label in ATTRIBUTES[name].classes}


def as_fields(label: str, values: Mapping[str, Array]) -> dict[str, Any]:
    """Arguments for the `SceneObject` of an object of this class."""
    return {name: ATTRIBUTES[name].read(value) for name, value in kept_for(label, values).items()}
