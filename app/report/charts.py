"""A report's charts, as SVG."""

from collections.abc import Sequence

import numpy as np

from app.units import Units, clock
from calibration.arrays import Array

PLOT_SIZE, MAP_SIZE, MOST_POINTS = (900, 130), (900, 420), 900
METRES_PER_DEGREE = 111_195.0
SMALLEST_MAP_M = 200.0


def plot(times_s: Array, values: Array, marks_s: Sequence[float]) -> str:
    """The line breaks where a value is unknown."""
    if np.isnan(values).all():
        return "<p>Unknown throughout.</p>"
    (width, height), ends_s = PLOT_SIZE, (times_s[0], max(times_s[-1], times_s[0] + 1))
    top = 2 * np.ceil(max(np.nanmax(values), 1) / 2)
    thinned = np.s_[:: 1 + len(values) // MOST_POINTS]
    xs, ys = np.interp(times_s, ends_s, (0, width))[thinned], height * (1 - values / top)[thinned]
    steps = (
        f"{'L' if index and np.isfinite(ys[index - 1]) else 'M'}{x:.0f} {y:.0f}h0"
        for index, (x, y) in enumerate(zip(xs, ys, strict=True))
        if np.isfinite(y)
    )
    return "".join(
        [
            f'<svg viewBox="-40 -10 {width + 70} {height + 36}" role="img">',
            *(
                f'<line x2="{width}" y1="{y}" y2="{y}"/>'
                f'<text x="-8" y="{y + 4}" text-anchor="end">{top * (1 - y / height):g}</text>'
                for y in (0, height / 2, height)
            ),
            *(
                f'<text x="{width * share}" y="{height + 20}" text-anchor="middle">'
                f"{clock(np.interp(share, (0, 1), ends_s))}</text>"
                for share in (0, 0.25, 0.5, 0.75, 1)
            ),
            *(
                f'<line class="event" x1="{x:.0f}" x2="{x:.0f}" y2="{height}"/>'
                for x in np.interp(marks_s, ends_s, (0, width))
            ),
            f'<path d="{"".join(steps)}"/></svg>',
        ]
    )


def route_map(
    route: Sequence[tuple[float, float, float]], marks_s: Sequence[float], units: Units
) -> str:
    """From times, latitudes and longitudes. North is up."""
    if not route:
        return "<p>The drive has no GPS.</p>"
    times_s, latitudes, longitudes = np.array(route).T
    east = np.unwrap(longitudes, period=360) * np.cos(np.radians(latitudes.mean()))
    places_m = np.column_stack([east, -latitudes]) * METRES_PER_DEGREE
    extent_m = np.maximum(np.ptp(places_m, axis=0), SMALLEST_MAP_M)
    scale = float(np.min(0.88 * np.divide(MAP_SIZE, extent_m)))
    points = (places_m - (places_m.min(0) + places_m.max(0)) / 2) * scale + np.divide(MAP_SIZE, 2)
    marks = np.column_stack([np.interp(marks_s, times_s, each) for each in points.T])
    line = "L".join(f"{x:.1f} {y:.1f}" for x, y in points[:: 1 + len(points) // (4 * MOST_POINTS)])
    bar = 10 ** np.floor(np.log10(MAP_SIZE[0] / 3 / scale * units.per_metre))
    bottom = MAP_SIZE[1] - 4
    return "".join(
        [
            f'<svg viewBox="0 0 {MAP_SIZE[0]} {MAP_SIZE[1]}" role="img"><path d="M{line}"/>',
            *(f'<circle class="event" cx="{x:.0f}" cy="{y:.0f}" r="5"/>' for x, y in marks),
            *(
                f'<circle cx="{x:.0f}" cy="{y:.0f}" r="4"/>'
                f'<text x="{x + 9:.0f}" y="{y + 5:.0f}">{name}</text>'
                for name, (x, y) in (("Start", points[0]), ("End", points[-1]))
            ),
            f'<path d="M2 {bottom}h{bar / units.per_metre * scale:.0f}"/>',
            f'<text y="{bottom - 8}">{bar:.0f} {units.length_name}</text></svg>',
        ]
    )
