"""Runs decoding, the network and geometry on a thread each."""

from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing
from dataclasses import dataclass
from typing import Protocol, Self

from perception.channel import Channel, Worker
from perception.frame import Frame
from perception.networks.observation import NetworkInput, Observation
from perception.perceiver import Perceiver, Stopwatch
from perception.scene import Scene

QUEUE_LENGTH = 2  # enough to ride out one slow frame; each queued frame holds a full picture
ABANDON_AFTER_S = 1.0  # for live frames of the caller's own, which nothing here can wake


class SceneMemory(Protocol):
    """Frames that it knows skip the network and geometry."""

    def get(self, frame: Frame) -> Scene | None: ...

    def put(self, frame: Frame, scene: Scene) -> None: ...


@dataclass
class _Job:
    """One frame on its way. Only the stage that holds it touches it."""

    frame: Frame
    stopwatch: Stopwatch
    prepared: NetworkInput | None = None
    observation: Future[Observation] | None = None
    scene: Scene | None = None


class Pipeline:
    """Iterate it for each frame with its Scene, in order. Leaving the `with` block stops it.

    A worker's error is raised from the iteration, after the frames that came before it.
    """

    def __init__(
        self,
        frames: Iterable[Frame],
        perceiver: Perceiver,
        *,
        live: bool = False,
        memory: SceneMemory | None = None,
    ) -> None:
        """When `live`, a stage that falls behind skips to the newest frame.

        Otherwise none is lost.
        """
        self._perceiver, self._live, self._memory = perceiver, live, memory
        self._threads: list[Worker] = []
        self._channels: list[Channel[_Job]] = []
        self._errors: list[Exception] = []
        prepared = self._add_stage("decode", self._decode(frames), may_hang=live)
        inferred = self._add_stage("network", self._infer(prepared))
        self._finished = self._add_stage("geometry", self._interpret(inferred))

    def __enter__(self) -> Self:
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        for thread in self._threads:
            thread.join(ABANDON_AFTER_S if thread.daemon else None)

    def __iter__(self) -> Iterator[tuple[Frame, Scene]]:
        yield from ((job.frame, job.scene) for job in self._finished if job.scene)
        if self._errors:
            raise self._errors[0]

    def stop(self) -> None:
        """End the iteration early. Any thread may call it."""
        for channel in self._channels:
            channel.close(discard=True)
        for thread in self._threads:
            thread.interrupt()

    def _add_stage(
        self, name: str, jobs: Generator[_Job], *, may_hang: bool = False
    ) -> Channel[_Job]:
        channel = Channel[_Job](1 if self._live else QUEUE_LENGTH, drop_oldest=self._live)

        def work() -> None:
            try:
                with closing(jobs):
                    for job in jobs:
                        if not channel.put(job):
                            break
            except Exception as error:
                self._errors.append(error)
            finally:
                channel.close()

        self._channels.append(channel)
        self._threads.append(Worker(work, f"roadsight-{name}", daemon=may_hang))
        return channel

    def _decode(self, frames: Iterable[Frame]) -> Generator[_Job]:
        remaining = iter(frames)
        while True:
            stopwatch = Stopwatch()
            with stopwatch.stage("decode"):
                frame = next(remaining, None)
            if frame is None:
                return
            # Waiting for a live frame is not work.
            job = _Job(frame, Stopwatch() if self._live else stopwatch)
            job.scene = self._memory.get(frame) if self._memory else None
            if job.scene is None and not self._live:  # a live frame may yet be dropped
                self._prepared(job)
            yield job

    def _prepared(self, job: _Job) -> NetworkInput:
        if job.prepared is None:
            with job.stopwatch.stage("decode"):
                job.prepared = self._perceiver.prepare(job.frame)
        return job.prepared

    def _infer(self, jobs: Iterable[_Job]) -> Generator[_Job]:
        """Jobs go on in order, each with the promise of its observation."""
        with ThreadPoolExecutor(self._perceiver.streams, "roadsight-network") as workers:
            for job in jobs:
                if job.scene is None:
                    arguments = (job.frame, self._prepared(job), job.stopwatch)
                    job.observation = workers.submit(self._perceiver.infer, *arguments)
                    if self._live:  # the next frame should be the newest when the network is free
                        wait([job.observation])
                yield job

    def _interpret(self, jobs: Iterable[_Job]) -> Generator[_Job]:
        for count, job in enumerate(jobs):
            if job.observation:
                if count == 0:  # a start anywhere new has nothing to do with what came before
                    self._perceiver.reset()
                observation = job.observation.result()
                job.scene = self._perceiver.interpret(job.frame, observation, job.stopwatch)
                if self._memory:
                    self._memory.put(job.frame, job.scene)
            yield job
