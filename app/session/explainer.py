"""Works out the steps behind the frame on show, on a thread of its own, while a panel asks."""

from concurrent.futures import Future, ThreadPoolExecutor

from psygnal import Signal

from app.session.playback import AnalysedFrame
from app.session.task import Post
from perception import Perceiver
from perception.explanation import Explanation


class Explainer:
    """The newest request wins. It has no thread or network until the first."""

    explained = Signal()

    def __init__(self, post: Post) -> None:
        self.latest: tuple[AnalysedFrame, Explanation] | None = None
        self._post = post
        self._worker: ThreadPoolExecutor | None = None
        self._perceiver: Perceiver | None = None
        self._wanted: AnalysedFrame | None = None
        self._job: Future[Explanation] | None = None

    def request(self, shown: AnalysedFrame) -> None:
        self._wanted = shown
        if self._job is None and not (self.latest and self.latest[0].scene is shown.scene):
            self._worker = self._worker or ThreadPoolExecutor(1, "roadsight-explainer")
            self._job = self._worker.submit(self._explain, shown)
            self._job.add_done_callback(lambda job: self._post(lambda: self._finish(job, shown)))

    def clear(self) -> None:
        if self._worker:
            self._worker.shutdown()
        if self._perceiver:
            self._perceiver.close()
        self.latest = self._worker = self._perceiver = self._wanted = self._job = None
        self.explained.emit()

    def _explain(self, shown: AnalysedFrame) -> Explanation:
        self._perceiver = self._perceiver or Perceiver(engine="openvino")
        return self._perceiver.explain(shown.frame, shown.scene)

    def _finish(self, job: Future[Explanation], shown: AnalysedFrame) -> None:
        if job is self._job and self._wanted:
            self._job, self.latest = None, (shown, job.result())
            self.explained.emit()
            self.request(self._wanted)
