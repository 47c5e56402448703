"""The names that the network predicts, in the order of its output channels."""

import numpy as np

CLASSES = (
    "car",
    "bus",
    "truck",
    "person",
    "cyclist",
    "bicycle",
    "motorcycle",
    "traffic_light",
    "traffic_sign",
)
VEHICLES = frozenset({"car", "bus", "truck"})
IS_VEHICLE = np.array([name in VEHICLES for name in CLASSES])  # by class index
WEATHERS = ("clear", "partly cloudy", "overcast", "rainy", "snowy", "foggy")
TIMES_OF_DAY = ("daytime", "dawn/dusk", "night")

# Distance x box height / focal length for a typical road user. A box also spans the far end of
# a roof, so these are a little over the true heights. Signs and lights have no usual size.
USUAL_HEIGHT_M = {
    "car": 1.55,
    "bus": 3.1,
    "truck": 3.0,
    "person": 1.75,
    "cyclist": 1.5,
    "bicycle": 1.1,
    "motorcycle": 1.2,
}
