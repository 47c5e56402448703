"""Fills a review's scan in the background."""

import time
from concurrent.futures import CancelledError
from contextlib import closing

from psygnal import Signal

from app.session.review import Review
from app.session.task import Post, Task
from recordings.store.scans import Scan

TELL_EVERY_S = 0.1


class Scanner(Task):
    advanced = Signal(list)  # with the alerts since the last time

    def __init__(self, review: Review, scan: Scan, post: Post) -> None:
        super().__init__(lambda _: self._fill(review, scan), post)
        self._told, self._told_s = 0, 0.0

    def _fill(self, review: Review, scan: Scan) -> None:
        try:
            if review.feed:
                with closing(review.feed) as feed:
                    for time_s, record in feed:
                        if self.is_cancelled:
                            raise CancelledError
                        scan.add(time_s, record)
                        if time.monotonic() > self._told_s + TELL_EVERY_S:
                            self._tell(scan)
        finally:
            scan.end()
        self._tell(scan)
        if review.feed and not review.results:
            scan.keep(review.scan_file, review.source.damage, lambda: self.is_cancelled)

    def _tell(self, scan: Scan) -> None:
        new = scan.findings.alerts[self._told :]
        self._told, self._told_s = self._told + len(new), time.monotonic()
        self.post(self.advanced.emit, new)
