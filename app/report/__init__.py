"""A drive's report: one HTML file that needs no network."""

import base64
import html
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from app.overlay import Style, annotate
from app.overlay.banner import TITLES
from app.overlay.canvas import fit_within
from app.report.charts import plot, route_map
from app.session.warning_log import WarningEvent, WarningLog
from app.units import Units, clock
from calibration.arrays import Array
from perception import Frame, Scene
from perception.assessment.events import TAILGATING_FROM_MPS, TAILGATING_UNDER_S
from perception.lifetimes import MAX_GAP_S
from perception.records.codecs import as_text
from recordings import Source
from recordings.outputs.results import SceneWriter

PICTURE_SIZE, MOST_PICTURES = (640, 480), 300
SAMPLE_EVERY_S = 0.5
LONGEST_GAP_S = 6.0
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
line { stroke: #dde2ea } line.event { stroke: #e5533d } circle.event { fill: #e5533d }
path { fill: none; stroke: #1769d6;
  stroke-width: 2; stroke-linecap: round }
"""


@contextmanager
def report_writer(
    path: Path, source: Source, style: Style, shows_location: bool = False
) -> Iterator[SceneWriter]:
    report = _Report(replace(style, has_panels=False), shows_location)
    yield report.add
    path.write_text(report.page(source), encoding="utf-8")


class _Report:
    def __init__(self, style: Style, shows_location: bool) -> None:
        self._style, self._log, self._has_gps = style, WarningLog(), False
        self._route: list[tuple[float, float, float]] | None = [] if shows_location else None
        self._figures: dict[WarningEvent, tuple[str | None, bytes]] = {}  # the clock, and a JPEG
        self._samples: list[tuple[float, float | None, float | None]] = []  # time, speed and gap
        self._first_clock: str | None = None
        self._end_s = self._focal_error = 0.0

    def add(self, frame: Frame, scene: Scene) -> None:
        self._first_clock, self._end_s = self._first_clock or frame.clock, frame.due_s
        self._focal_error = scene.lens_summary.focal_error if scene.lens_summary else 0.0
        if not self._samples or frame.due_s - self._samples[-1][0] >= SAMPLE_EVERY_S:
            self._samples.append((frame.due_s, scene.own_speed_mps, scene.headway_s))
            if self._route is not None and frame.fix:
                self._route.append((frame.due_s, frame.fix.latitude_deg, frame.fix.longitude_deg))
        self._has_gps |= bool(scene.motion and scene.motion.from_ == "gps")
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
        origin = "Speed is from GPS. Gaps follow" if self._has_gps else "Speed and distance follow"
        return "\n".join(
            [
                '<!doctype html><html lang="en"><meta charset="utf-8">',
                '<meta name="viewport" content="width=device-width">',
                f"<title>{name}</title><style>{STYLE_SHEET}</style><h1>{name}</h1>",
                f"<p><small>{start}Estimated by Roadsight. {origin} the lens, which is known",
                f"within {self._focal_error:.0%}.</small></p><dl>",
                *(
                    f"<div><dt>{title}</dt><dd>{value}</dd></div>"
                    for title, value in totals.items()
                ),
                "</dl>",
                *(f"<p>{_text(str(each))}</p>" for each in source.damage),
                f"<h2>Speed, {units.speed_name}</h2>",
                plot(times_s, np.abs(speeds_mps) * units.per_mps, marks_s),
                "<h2>Gap to the vehicle ahead, seconds</h2>",
                plot(times_s, np.minimum(gaps_s, LONGEST_GAP_S), marks_s),
                ""
                if self._route is None
                else f"<h2>Route</h2>{route_map(self._route, marks_s, units)}",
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
