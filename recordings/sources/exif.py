"""What a photo's EXIF tags say of its lens."""

import math
import warnings
from pathlib import Path

FOCAL_RANGE_MM = (8, 300)
SAME_SHAPE_WITHIN = 0.02


def focal_35mm_of(path: Path) -> float | None:
    """None for a photo that has no such tag, or whose tags show that it has been cropped since."""
    from PIL import ExifTags, Image  # here, since only photos need it

    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path) as photo:
            # Pillow would unpack a whole PNG to look for tags after its pixels.
            tags = photo.getexif().get_ifd(ExifTags.IFD.Exif) if "exif" in photo.info else {}
            focal = float(tags.get(ExifTags.Base.FocalLengthIn35mmFilm, 0))
            taken = (
                tags.get(ExifTags.Base.ExifImageWidth) or photo.width,
                tags.get(ExifTags.Base.ExifImageHeight) or photo.height,
            )
            shapes = (max(size) / min(size) for size in (taken, photo.size))
            is_whole = math.isclose(*shapes, rel_tol=SAME_SHAPE_WITHIN)
    except OSError, ValueError, TypeError, SyntaxError, Image.DecompressionBombError:
        return None
    return focal if is_whole and FOCAL_RANGE_MM[0] <= focal <= FOCAL_RANGE_MM[1] else None
