"""The names that the network predicts, in the order of its channels, and facts by class."""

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
# Classes of one kind compete for an object: a van is a car or a truck, never both.
KINDS = (
    VEHICLES,
    {"person", "cyclist"},
    {"bicycle", "motorcycle"},
    {"traffic_light"},
    {"traffic_sign"},
)
KIND_OF_CLASS = np.array([[name in kind for kind in KINDS].index(True) for name in CLASSES])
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
ROAD_USERS = frozenset(USUAL_HEIGHT_M)
IS_ROAD_USER = np.array([name in ROAD_USERS for name in CLASSES])
USUAL_WIDTH_M = {"car": 1.8, "bus": 2.55, "truck": 2.4}
CAR_WIDTH_M = USUAL_WIDTH_M["car"]  # of the own car too
