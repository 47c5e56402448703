"""What the name that a dashcam gave a file says: when it was filmed, and by which camera."""

import math
import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path

_THREE_PAIRS = r"(\d\d)[-_]?(\d\d)[-_]?(\d\d)"
# 20240507_080512 (BlackVue, 70mai), 2024_0507_080512 (Viofo), 240507_080512 (Nextbase),
# 2024-05-07_08-05-12 (Tesla)
_STAMP = re.compile(rf"(?<!\d)(?:20)?{_THREE_PAIRS}[-_ T]{{0,2}}{_THREE_PAIRS}")
_OF_A_PHONE = re.compile(r"(VID|PXL|IMG)[-_]")  # which zooms, so its files share no lens
# Last in the name: _NR, _PI (BlackVue), R (Viofo), B (70mai), _RH and the small _FL (Nextbase).
_OTHER_CHANNEL = re.compile(r"\d_?([A-Z]?[RBI]|R[HL]|FL)$")
_FACES_ELSEWHERE = re.compile(
    r"(^|[-_ ])(rear|back|cabin|interior|(left|right)_(repeater|pillar))$", re.I
)
_NO_PARTNER = re.compile(r"(FL|repeater|pillar)$", re.I)
_OF_THE_CABIN = re.compile(r"(\d_?[A-Z]?I|(?i:cabin|interior))$")
SAME_START_WITHIN_S = 2.0


def filmed_at(name: str) -> datetime | None:
    """By the camera's own clock."""
    for match in _STAMP.finditer(name):
        year, month, day, hour, minute, second = map(int, match.groups())
        with suppress(ValueError):
            return datetime(2000 + year, month, day, hour, minute, second)
    return None


def series_of(name: str) -> str | None:
    """What all the names of one dashcam's channel have in common; None for any other name."""
    return re.sub(r"\d", "#", name) if filmed_at(name) and not _OF_A_PHONE.match(name) else None


def faces_ahead(path: Path) -> bool:
    """False for a rear, side or cabin camera's file, by its name or its folder's."""
    is_other = filmed_at(path.name) and _OTHER_CHANNEL.search(path.stem)
    return not (is_other or any(map(_FACES_ELSEWHERE.search, (path.stem, path.parent.name))))


def partner_of(front: Path) -> Path | None:
    """The rear camera's file of the same time, or else the cabin's: beside it, or a folder away."""
    start = filmed_at(front.name)
    if start is None or not faces_ahead(front):
        return None
    front, found = front.absolute(), []
    with suppress(OSError):
        beside = [
            each for each in front.parent.parent.iterdir() if _FACES_ELSEWHERE.search(each.name)
        ]
        for path in (
            each for at in (front.parent, *beside) for each in at.glob(f"*{front.suffix}")
        ):
            time = filmed_at(path.name)
            apart_s = abs((time - start).total_seconds()) if time else math.inf
            if apart_s <= SAME_START_WITHIN_S and not (
                faces_ahead(path) or _NO_PARTNER.search(path.stem)
            ):
                found.append((bool(_OF_THE_CABIN.search(path.stem)), apart_s, path))
    return min(found)[2] if found else None
