"""The augmentations of one crop, in the order in which light meets them."""

import numpy as np

from calibration.arrays import Size
from perception.labels import WEATHERS
from training.augmentation.amber import turn_amber
from training.augmentation.appearance import dim, vary_appearance, wear_paint
from training.augmentation.crop import Crop
from training.augmentation.cutouts import Cutouts
from training.augmentation.cutting import cut
from training.augmentation.faults import garble
from training.augmentation.own_car import add_own_car
from training.augmentation.poles import add_poles
from training.augmentation.views import is_whole, random_view
from training.augmentation.weather import add_raindrops, add_spray
from training.data.labelled_set import LabelledFrame
from training.data.objects import IGNORE

WORN_PAINT_CHANCE, POLES_CHANCE, CUTOUT_CHANCE = 0.25, 0.2, 0.25
RAIN_CHANCE, SPRAY_CHANCE = 0.04, 0.6  # the second is of the rainy crops
# Most frames have a close vehicle, which would teach that any dark shape in rain is one.
OPEN_ROAD_RAIN_FACTOR, CLOSE_FROM_PX = 4.0, 70
DENSE_SHARE = 0.8  # spray over sparser depth would show where that was measured
OWN_CAR_CHANCE, OWN_MACHINE_CHANCE, GARBLE_CHANCE = 0.17, 0.04, 0.01
AMBER_CHANCE, DIM_PHOTO_CHANCE = 0.12, 0.15
GREY = 114


def random_crop(
    frame: LabelledFrame, size: Size, cutouts: Cutouts, rng: np.random.Generator
) -> Crop:
    view = random_view(frame, size, rng, is_tile=False)
    crop = cut(frame, view, fill=0 if rng.random() < 0.7 else GREY)
    if not frame.is_photo:
        if crop.lanes[0, 0, 1] and rng.random() < WORN_PAINT_CHANCE:
            crop.image = wear_paint(crop.image, crop.lanes[..., 0], rng)
        if frame.depth is not None and rng.random() < POLES_CHANCE:
            add_poles(crop.image, crop.log_depth, crop.objects.boxes, rng)
        if rng.random() < AMBER_CHANCE:
            turn_amber(crop, rng)
        if rng.random() < CUTOUT_CHANCE:
            cutouts.paste(crop, rng)
        boxes = crop.objects.boxes
        is_open_road = is_whole(size) and (boxes[:, 3] - boxes[:, 1] < CLOSE_FROM_PX).all()
        if rng.random() < RAIN_CHANCE * (OPEN_ROAD_RAIN_FACTOR if is_open_road else 1):
            _add_rain(crop, frame.focal_px * view.zoom, rng)
        if rng.random() < OWN_CAR_CHANCE:
            add_own_car(crop, rng)
        elif is_whole(size) and rng.random() < OWN_MACHINE_CHANCE:
            cutouts.paste_own_machine(crop, rng)
    elif rng.random() < DIM_PHOTO_CHANCE:
        crop.image = dim(crop.image, rng)
    crop.image = vary_appearance(crop.image, rng)
    if rng.random() < GARBLE_CHANCE:
        garble(crop, rng)
    return crop


def random_tile(frame: LabelledFrame, size: Size, rng: np.random.Generator) -> Crop:
    tile = cut(frame, random_view(frame, size, rng, is_tile=True), is_tile=True)
    if rng.random() < AMBER_CHANCE:
        turn_amber(tile, rng)
    tile.image = vary_appearance(tile.image, rng)
    return tile


def _add_rain(crop: Crop, focal_px: float, rng: np.random.Generator) -> None:
    if np.mean(crop.log_depth[..., 1] > 0) > DENSE_SHARE and rng.random() < SPRAY_CHANCE:
        depth_m = np.exp(crop.log_depth[..., 0]).clip(max=1) * focal_px
        crop.image = add_spray(crop.image, depth_m, rng)
    crop.image = add_raindrops(crop.image, rng)
    # If these were a set's only labels, everything that looks like that set would be rainy.
    if crop.tags.weather != IGNORE:
        crop.tags = crop.tags._replace(weather=WEATHERS.index("rainy"))
