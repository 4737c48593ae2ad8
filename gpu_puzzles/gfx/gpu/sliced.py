"""Work that is done once, either on the spot or a slice a frame.

It is a generator that yields between slices. Other frames are drawn there, so no GL state lasts.
"""

from collections.abc import Callable, Generator, Hashable
from typing import Generic, TypeVar, cast

T = TypeVar("T")
Work = Generator[None, None, T]


def finished(work: Work[T]) -> T:
    try:
        while True:
            next(work)
    except StopIteration as end:
        return cast(T, end.value)


class WorkCache(Generic[T]):
    """Keeps the results that were used last."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._results: dict[Hashable, T] = {}

    def get(self, key: Hashable, work: Callable[[], Work[T]]) -> Work[T]:
        results = self._results
        result = results[key] = results.pop(key) if key in results else (yield from work())
        if len(results) > self._most:
            del results[next(iter(results))]
        return result
