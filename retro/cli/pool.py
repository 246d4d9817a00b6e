"""Numbered work spread over processes, with the results in order."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from retro.cli.interrupts import held_back
from retro.errors import RetroError

T = TypeVar("T")

# Enough to keep every core busy behind one slow game, and few enough for any range.
_BATCHES_AHEAD = 32
_MOST_WORKERS_ON_WINDOWS = 61


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _start_worker() -> None:
    """Ctrl-C is for the parent to handle, and a worker must not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _batch(work: Callable[[int], T], numbers: range) -> list[T]:
    return [work(number) for number in numbers]


def _has_working_directory() -> bool:
    """A worker can't be started from one that has been removed."""
    try:
        return bool(os.getcwd())
    except OSError:
        return False


@contextmanager
def _starting_workers() -> Iterator[None]:
    try:
        with held_back():
            yield
    except OSError as error:
        raise RetroError(
            f"the solver's processes can't be started: {error.strerror}. Try --jobs 1"
        ) from None


def in_order(
    work: Callable[[int], T], numbers: range, jobs: int, largest_batch: int
) -> Generator[T, None, None]:
    """Closing the generator stops the workers at once. A batch's results arrive together."""
    jobs = min(jobs, len(numbers), _MOST_WORKERS_ON_WINDOWS if os.name == "nt" else jobs)
    if jobs == 1 or not _has_working_directory():
        yield from map(work, numbers)
        return
    size = max(1, min(largest_batch, len(numbers) // (8 * jobs)))
    pool = None
    running: deque[Future[list[T]]] = deque()
    try:
        with _starting_workers():
            # A forked worker would keep its siblings' pipes open, and never see the parent go.
            pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)
        for start in range(0, len(numbers), size):
            with _starting_workers():  # The pool starts each when it first has work for it.
                running.append(pool.submit(_batch, work, numbers[start : start + size]))
            if len(running) > _BATCHES_AHEAD * jobs:
                yield from running.popleft().result()
        while running:
            yield from running.popleft().result()
    except BrokenExecutor:
        raise RetroError(
            "a solver process was killed. If memory ran out, try fewer --jobs"
        ) from None
    finally:
        with held_back():
            for worker in multiprocessing.active_children():
                worker.terminate()
            if pool:
                pool.shutdown()
