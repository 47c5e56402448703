"""A drive's report: one HTML file that needs no network."""

import base64
import html
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import cv2
import numpy as np

from app.overlay import Style, annotate, fit_within
from app.overlay.banner import TITLES
from app.session.warning_log import WarningEvent, WarningLog
from app.units import Units, clock
from calibration.arrays import Array
from perception import Frame, Scene
from perception.assessment.events import TAILGATING_FROM_MPS, TAILGATING_UNDER_S
from perception.lifetimes import MAX_GAP_S
from recordings import Source
from recordings.outputs.results import SceneWriter
from recordings.schema.codecs import as_text

PICTURE_SIZE, MOST_PICTURES = (640, 480), 300
SAMPLE_EVERY_S = 0.5
PLOT_SIZE, MOST_POINTS, LONGEST_GAP_S = (900, 130), 900, 6.0
STYLE_SHEET = """
body { font: 16px/1.45 system-ui, sans-serif; max-width: 960px; margin: 2em auto; padding: 0 1em;
  color: #1c2330 }
h1 { overflow-wrap: anywhere; margin-bottom: 0 }
dl, .events { display: grid; gap: 1em;
  grid-template-columns: repeat(auto-fill, minmax(170px, 1fr)) }
.events { grid-template-columns: repeat(auto-fill, minmax(290px, 1fr)) }
dt, small, text { color: #5b6678; fill: #5b6678; font-size: 14px }
dd { margin: 0; font-size: 26px; font-weight: 600 }
figure { margin: 0 } img, svg { width: 100%; border-radius: 6px; overflow: visible }
line { stroke: #dde2ea } line.event { stroke: #e5533d } path { fill: none; stroke: #1769d6;
  stroke-width: 2; stroke-linecap: round }
"""


@contextmanager
def report_writer(path: Path, source: Source, style: Style) -> Iterator[SceneWriter]:
    report = _Report(style)
    yield report.add
    path.write_text(report.page(source), encoding="utf-8")


class _Report:
    def __init__(self, style: Style) -> None:
        self._style, self._log = style, WarningLog()
        self._figures: dict[WarningEvent, tuple[str | None, bytes]] = {}  # the clock, and a JPEG
        self._samples: list[tuple[float, float | None, float | None]] = []  # time, speed and gap
        self._first_clock: str | None = None
        self._end_s = self._focal_error = 0.0

    def add(self, frame: Frame, scene: Scene) -> None:
        self._first_clock, self._end_s = self._first_clock or frame.clock, frame.due_s
        self._focal_error = scene.lens_summary.focal_error if scene.lens_summary else 0.0
        if not self._samples or frame.due_s - self._samples[-1][0] >= SAMPLE_EVERY_S:
            self._samples.append((frame.due_s, scene.own_speed_mps, scene.headway_s))
        for event in filter(None, (self._log.add(name, frame.due_s) for name in scene.alerts)):
            picture = b""
            if len(self._figures) < MOST_PICTURES:
                image = annotate(frame, scene, fit_within(scene.size, PICTURE_SIZE), self._style)
                picture = cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, 75])[1].tobytes()
            self._figures[event] = frame.clock, picture

    def page(self, source: Source) -> str:
        units, name = self._style.units, _text(source.name)
        times_s, speeds_mps, gaps_s = np.array(self._samples, float).reshape(-1, 3).T
        marks_s = [event.start_s for event in self._log.events]
        totals = self._totals(times_s, speeds_mps, gaps_s, units)
        start = f"From {self._first_clock[:19].replace('T', ' ')}. " if self._first_clock else ""
        return "\n".join(
            [
                '<!doctype html><html lang="en"><meta charset="utf-8">',
                '<meta name="viewport" content="width=device-width">',
                f"<title>{name}</title><style>{STYLE_SHEET}</style><h1>{name}</h1>",
                f"<p><small>{start}Estimated by Roadsight from the picture alone.",
                f"Speed and distance follow the lens, known within {self._focal_error:.0%}.",
                "</small></p><dl>",
                *(
                    f"<div><dt>{title}</dt><dd>{value}</dd></div>"
                    for title, value in totals.items()
                ),
                "</dl>",
                *(f"<p>{_text(str(each))}</p>" for each in source.damage),
                f"<h2>Speed, {units.speed_name}</h2>",
                _plot(times_s, np.abs(speeds_mps) * units.per_mps, marks_s),
                "<h2>Gap to the vehicle ahead, seconds</h2>",
                _plot(times_s, np.minimum(gaps_s, LONGEST_GAP_S), marks_s),
                '<h2>Warnings and events</h2><div class="events">',
                *([_figure(event, *each) for event, each in self._figures.items()] or ["None."]),
                "</div></html>\n",
            ]
        )

    def _totals(
        self, times_s: Array, speeds_mps: Array, gaps_s: Array, units: Units
    ) -> dict[str, str]:
        steps_s = np.minimum(np.diff(times_s, append=self._end_s), MAX_GAP_S)
        is_known, speeds_mps = np.isfinite(speeds_mps), np.abs(speeds_mps)
        known_s, driven_m = steps_s[is_known].sum(), steps_s[is_known] @ speeds_mps[is_known]
        is_close = (gaps_s < TAILGATING_UNDER_S) & (speeds_mps > TAILGATING_FROM_MPS)
        by_speed = ("Distance", "Mean speed", "Top speed", "Too close")
        values = ["unknown"] * len(by_speed)
        if known_s:
            top_mps = np.percentile(speeds_mps[is_known], 99)
            speeds = (units.speed(driven_m / known_s), units.speed(top_mps))
            values = [units.journey(float(driven_m)), *speeds, clock(steps_s[is_close].sum())]
        return {
            "Time": clock(self._end_s - times_s[0]),
            **dict(zip(by_speed, values, strict=True)),
            "Speed known for": f"{known_s / max(steps_s.sum(), 1e-9):.0%}",
            "Warnings and events": str(len(self._figures)),
        }


def _text(text: str) -> str:
    return html.escape(as_text(text))


def _figure(event: WarningEvent, time_of_day: str | None, picture: bytes) -> str:
    source = f"data:image/jpeg;base64,{base64.b64encode(picture).decode()}"
    image = f'<img alt="" src="{source}">' if picture else ""
    when = clock(event.start_s, 1) + (f", at {time_of_day[11:19]}" if time_of_day else "")
    caption = f"<figcaption>{TITLES[event.name]} <small>{when}</small></figcaption>"
    return f"<figure>{image}{caption}</figure>"


def _plot(times_s: Array, values: Array, marks_s: Sequence[float]) -> str:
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
