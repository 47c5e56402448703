"""Numbers the boundaries outwards from the car, and infers those that cannot be seen."""

import math
from itertools import pairwise

from perception.lanes.surface import Surface
from perception.lanes.tracker import Boundary
from perception.networks.observation import ROAD, VEHICLE

USUAL_LANE_WIDTH_M = 3.55
MAX_LANE_WIDTH_M = 5.2  # a wider gap hides a boundary, or is not a lane
INFER_FROM_CONFIDENCE = 0.5
INFERRED_SHARE = 0.5  # of the confidence of the boundary that it was inferred from
SEARCH_SHARE = 0.25  # of a lane's width, around where a hidden boundary should be
MOSTLY = 0.5
MOST_EACH_SIDE = 3


def number_boundaries(
    tracked: list[Boundary], surface: Surface, height_m: float
) -> dict[int, Boundary]:
    """Up to three each side, by position."""
    boundaries = [boundary for boundary in tracked if boundary.is_shown]
    widest, usual = MAX_LANE_WIDTH_M / height_m, USUAL_LANE_WIDTH_M / height_m
    if missing := _missing_side(tracked, boundaries, surface, widest, usual):
        boundaries = sorted([*boundaries, missing], key=lambda boundary: boundary.offset)

    numbered: dict[int, Boundary] = {}
    for side in (-1, 1):
        inner = 0.0
        outwards = [each for each in boundaries[::side] if (each.offset >= 0) == (side > 0)]
        for count, boundary in enumerate(outwards[:MOST_EACH_SIDE], 1):
            if abs(boundary.offset - inner) > widest:
                break
            if count > 1 and not _is_lane_between(numbered[side * (count - 1)], boundary, surface):
                break
            if count == MOST_EACH_SIDE and not boundary.is_clear:  # so far out, lines run together
                break
            numbered[side * count], inner = boundary, boundary.offset

    if -1 in numbered and 1 in numbered:
        width = numbered[1].offset - numbered[-1].offset
        anchor = max(numbered[-1], numbered[1], key=lambda each: (each.is_painted, each.confidence))
        for side in (-1, 1):
            if 2 * side not in numbered and width < widest:
                outer = _inferred(anchor, numbered[side].offset, side * width, surface)
                # In plain view, a boundary that the network does not mark is not there.
                if outer and surface.share(outer.offset, outer.offset, VEHICLE) > MOSTLY:
                    numbered[2 * side] = outer
    return numbered


def _is_lane_between(inner: Boundary, outer: Boundary, surface: Surface) -> bool:
    return outer.is_painted or (
        outer.is_clear and surface.share(inner.offset, outer.offset, ROAD, VEHICLE) > MOSTLY
    )


def _missing_side(
    tracked: list[Boundary], seen: list[Boundary], surface: Surface, widest: float, usual: float
) -> Boundary | None:
    """The own lane's other boundary, when only one is seen."""
    left = next((each for each in reversed(seen) if each.offset < 0), None)
    right = next((each for each in seen if each.offset >= 0), None)
    if left and right and right.offset - left.offset <= widest:
        return None
    return _faint_side(tracked, left, right, usual) or _hidden_side(
        seen, left, right, surface, usual
    )


def _faint_side(
    tracked: list[Boundary], left: Boundary | None, right: Boundary | None, usual: float
) -> Boundary | None:
    """A line too faint to show on its own word, but just where the own lane lacks one."""
    completing = [
        faint
        for sure in (left, right)
        for faint in tracked
        if sure and not faint.is_shown and faint.offset * sure.offset < 0
        if _is_a_lane(abs(faint.offset - sure.offset), usual)
    ]
    return max(completing, key=lambda each: each.confidence, default=None)


def _is_a_lane(gap: float, usual: float) -> bool:
    return 0.75 < gap / usual < 1.3


def _hidden_side(
    seen: list[Boundary],
    left: Boundary | None,
    right: Boundary | None,
    surface: Surface,
    usual: float,
) -> Boundary | None:
    """One inferred from the lines that are seen."""
    gaps = [b.offset - a.offset for a, b in pairwise(seen) if a.is_painted and b.is_painted]
    width = min((gap for gap in gaps if _is_a_lane(gap, usual)), default=usual)
    if left and right:
        gap = right.offset - left.offset
        if abs(gap / (2 * width) - 1) < 0.15:
            width = gap / 2
        # Two lanes' room beside a lane is proof enough where raised dots stand in for paint.
        widths = (b.offset - a.offset for a, b in pairwise(seen))
        is_double = any(abs(gap / (2 * each) - 1) < 0.15 for each in widths)
        if is_double and surface.share(left.offset, right.offset, ROAD, VEHICLE) > MOSTLY:
            confidence = INFERRED_SHARE * min(left.confidence, right.confidence)
            return Boundary(left.offset + gap / 2, confidence, unseen_s=math.inf)
    anchor = min(seen, key=lambda each: abs(each.offset), default=None)
    if anchor is None or abs(anchor.offset) > width:
        return None
    return _inferred(anchor, anchor.offset, -math.copysign(width, anchor.offset), surface)


def _inferred(anchor: Boundary, inner: float, step: float, surface: Surface) -> Boundary | None:
    """A boundary one lane from `inner`, on the word of a painted one, if there is road there."""
    offset = inner + step
    if anchor.confidence < INFER_FROM_CONFIDENCE or not anchor.is_painted:
        return None
    if surface.share(inner, offset, ROAD, VEHICLE) < MOSTLY:
        return None
    offset = surface.faint_line_near(offset, SEARCH_SHARE * abs(step)) or offset
    return Boundary(offset, INFERRED_SHARE * anchor.confidence, unseen_s=math.inf)
