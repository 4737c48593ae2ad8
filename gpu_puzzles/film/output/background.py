"""Encodes while the next frames are drawn. FFmpeg and zlib release the interpreter lock."""

import contextlib
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor

_SPARE_JOBS = 2  # that wait for a thread; this bounds the memory


@contextlib.contextmanager
def in_background(threads: int) -> Iterator[Callable[..., None]]:
    """Gives a function that takes a call to make. One thread makes them in order."""
    pool = ThreadPoolExecutor(threads)
    unfinished: deque[Future[object]] = deque()

    def later(function: Callable[..., object], *arguments: object) -> None:
        while len(unfinished) >= threads + _SPARE_JOBS:
            unfinished.popleft().result()
        unfinished.append(pool.submit(function, *arguments))

    try:
        yield later
        for job in unfinished:
            job.result()
    finally:
        pool.shutdown(cancel_futures=True)
