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
    "animal",
)
VEHICLES = frozenset({"car", "bus", "truck"})
IS_VEHICLE = np.array([name in VEHICLES for name in CLASSES])  # by class index
PEOPLE, MACHINES = frozenset({"person", "cyclist"}), frozenset({"bicycle", "motorcycle"})
IS_PERSON, IS_MACHINE = (np.isin(CLASSES, [*names]) for names in (PEOPLE, MACHINES))
# Classes of one kind compete for an object: a van is a car or a truck, never both.
KINDS = (
    VEHICLES,
    PEOPLE,
    MACHINES,
    {"traffic_light"},
    {"traffic_sign"},
    {"animal"},
)
KIND_OF_CLASS = np.array([[name in kind for kind in KINDS].index(True) for name in CLASSES])
WEATHERS = ("clear", "partly cloudy", "overcast", "rainy", "snowy", "foggy")
TIMES_OF_DAY = ("daytime", "dawn/dusk", "night")
SIGNALS = ("red", "yellow", "green")
LANE_KINDS = ("solid", "dashed", "edge")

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
    "animal": 1.1,
}
# Length, width and height. A rider's is with their machine.
USUAL_SIZE_M = {
    "car": (4.3, 1.8, 1.55),
    "bus": (11.5, 2.55, 3.1),
    "truck": (7.0, 2.4, 2.9),
    "person": (0.8, 0.65, 1.72),
    "cyclist": (1.8, 0.65, 1.72),
    "bicycle": (1.75, 0.55, 1.05),
    "motorcycle": (2.05, 0.75, 1.2),
    "animal": (1.5, 0.55, 1.1),
}
ROAD_USERS = frozenset(USUAL_HEIGHT_M)
IS_ROAD_USER = np.array([name in ROAD_USERS for name in CLASSES])
USUAL_WIDTH_M = {name: USUAL_SIZE_M[name][1] for name in VEHICLES}
CAR_WIDTH_M = USUAL_WIDTH_M["car"]  # of the own car too
