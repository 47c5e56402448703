"""Where a batch's jobs run. Either way, a job that kills its worker fails alone."""

import importlib.util
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import (
    BrokenExecutor,
    CancelledError,
    Executor,
    Future,
    ProcessPoolExecutor,
    ThreadPoolExecutor,
)
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import islice
from multiprocessing import resource_tracker
from queue import SimpleQueue
from typing import Any

from app.errors import ClusterError
from app.signals import STOP_SIGNALS
from perception.channel import Channel
from perception.extras import install_command

CORES_PER_PIPELINE = 4  # two for the network, and one each for decoding and geometry
CONNECT_WITHIN_S = 10


@dataclass(frozen=True)
class Workers:
    processes: int | None = None
    scheduler: str | None = None

    @contextmanager
    def map[Task, Result](
        self, work: Callable[[Task], Result], tasks: list[Task]
    ) -> Iterator[Iterator[tuple[Task, Future[Result]]]]:
        """Each task as it finishes. Leaving the block cancels those that have not begun."""
        usual = max((os.cpu_count() or 1) // CORES_PER_PIPELINE, 1)
        opened = _cluster(self.scheduler) if self.scheduler else _local(self.processes or usual)
        with opened as submit:
            futures = {submit(work, task): task for task in tasks}
            try:
                yield ((futures[future], future) for future in _as_completed(futures))
            finally:
                for future in futures:
                    future.cancel()


def _as_completed[Result](futures: Collection[Future[Result]]) -> Iterator[Future[Result]]:
    """Unlike the standard library's, this lets Ctrl+C through on Windows."""
    finished = Channel[Future[Result]](len(futures))
    for future in futures:
        future.add_done_callback(finished.put)
    return islice(finished, len(futures))


@contextmanager
def _local(count: int) -> Iterator[Callable[..., Future[Any]]]:
    """A pool for each process, since a crash breaks a whole pool with all that it is doing."""
    new_pool = partial(ProcessPoolExecutor, 1, multiprocessing.get_context("spawn"), _follow_parent)
    idle = SimpleQueue[Executor]()
    _start_resource_tracker()
    for _ in range(count):
        idle.put(new_pool())

    def run(*call: Any) -> Any:
        pool = idle.get()
        try:
            return pool.submit(*call).result()
        except BrokenExecutor:
            pool = new_pool()
            raise
        finally:
            idle.put(pool)

    threads = ThreadPoolExecutor(count)
    try:
        yield partial(threads.submit, run)
    except BaseException:
        for process in multiprocessing.active_children():
            process.terminate()
        raise
    finally:
        threads.shutdown()
        while not idle.empty():
            idle.get().shutdown()


def _start_resource_tracker() -> None:
    """It shields itself from SIGINT and SIGTERM only, and a closing terminal would kill it."""
    if sys.platform != "win32":
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGHUP])  # a child inherits this
        try:
            resource_tracker.ensure_running()
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _follow_parent() -> None:
    """Stop tidily when the parent says so, and at once if it is killed."""
    for number in STOP_SIGNALS:
        signal.signal(number, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=exit_with_parent, daemon=True).start()


@contextmanager
def _cluster(address: str) -> Iterator[Callable[..., Future[Any]]]:
    if importlib.util.find_spec("distributed") is None:
        raise ClusterError(f"Dask is an extra; in the checkout, run {install_command('dask')}")
    from distributed import Client

    try:
        client = Client(address, timeout=CONNECT_WITHIN_S, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ClusterError(f"No Dask scheduler answers at {address}.") from error
    with client:
        try:
            yield client.get_executor(pure=False).submit
        except CancelledError as error:
            raise ClusterError(f"The Dask scheduler at {address} was lost.") from error
