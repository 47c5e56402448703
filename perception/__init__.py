"""Driving perception: an image in, a Scene out. See docs/python.md."""

from perception.errors import ModelError
from perception.frame import Frame
from perception.perceiver import Perceiver
from perception.scene import EgoLane, Lane, Motion, Scene, SceneObject

__all__ = ["EgoLane", "Frame", "Lane", "ModelError", "Motion", "Perceiver", "Scene", "SceneObject"]
