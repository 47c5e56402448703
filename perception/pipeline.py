"""Runs decoding, the network and geometry on a thread each."""

import threading
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from typing import Any, Self, TypeVar

from calibration.arrays import Image
from perception.channel import Channel
from perception.frame import Frame
from perception.observation import Observation
from perception.perceiver import Perceiver, Stopwatch
from perception.scene import Scene

QUEUE_LENGTH = 2  # enough to ride out one slow frame; each queued frame holds a full picture

Item = TypeVar("Item")


class Pipeline:
    """Iterate it for every frame with its Scene, in order. Leaving the `with` block stops it.

    A worker's error is raised from the iteration, after the frames that came before it.
    """

    def __init__(self, frames: Iterable[Frame], perceiver: Perceiver) -> None:
        self._perceiver = perceiver
        self._threads: list[threading.Thread] = []
        self._channels: list[Channel[Any]] = []
        self._errors: list[Exception] = []
        prepared = self._add_stage("decode", self._decode(frames))
        inferred = self._add_stage("network", self._infer(prepared))
        self._results = self._add_stage("geometry", self._interpret(inferred))

    def __enter__(self) -> Self:
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        for thread in self._threads:
            thread.join()

    def __iter__(self) -> Iterator[tuple[Frame, Scene]]:
        yield from self._results
        if self._errors:
            raise self._errors[0]

    def stop(self) -> None:
        """End the iteration early. Any thread may call it."""
        for channel in self._channels:
            channel.close(discard=True)

    def _add_stage(self, name: str, items: Generator[Item]) -> Channel[Item]:
        channel: Channel[Item] = Channel(QUEUE_LENGTH)

        def work() -> None:
            try:
                with closing(items):
                    for item in items:
                        if not channel.put(item):
                            break
            except Exception as error:
                self._errors.append(error)
            finally:
                channel.close()

        self._channels.append(channel)
        self._threads.append(threading.Thread(target=work, name=f"roadsight-{name}"))
        return channel

    def _decode(self, frames: Iterable[Frame]) -> Generator[tuple[Frame, Image, Stopwatch]]:
        remaining = iter(frames)
        while True:
            stopwatch = Stopwatch()
            with stopwatch.stage("decode"):
                frame = next(remaining, None)
                if frame is None:
                    return
                prepared = self._perceiver.prepare(frame)
            yield frame, prepared, stopwatch

    def _infer(
        self, items: Iterable[tuple[Frame, Image, Stopwatch]]
    ) -> Generator[tuple[Frame, Observation, Stopwatch]]:
        for frame, prepared, stopwatch in items:
            yield frame, self._perceiver.infer(frame, prepared, stopwatch), stopwatch

    def _interpret(
        self, items: Iterable[tuple[Frame, Observation, Stopwatch]]
    ) -> Generator[tuple[Frame, Scene]]:
        for frame, observation, stopwatch in items:
            yield frame, self._perceiver.interpret(frame, observation, stopwatch)
