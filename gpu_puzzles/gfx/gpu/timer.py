"""How long the GPU spends on a frame, by timer queries that are read without waiting."""

import contextlib
from collections import deque
from collections.abc import Iterator

from pyglet import gl

QUERIES = 4  # a frame goes untimed if the GPU is further behind than this


class GpuTimer:
    def __init__(self) -> None:
        names = (gl.GLuint * QUERIES)()
        gl.glGenQueries(QUERIES, names)
        self._free, self._pending = deque(names), deque[int]()
        self._running = False
        self._seconds = 0.0

    @contextlib.contextmanager
    def timing(self) -> Iterator[None]:
        if self._free:
            self._pending.append(self._free.popleft())
            gl.glBeginQuery(gl.GL_TIME_ELAPSED, self._pending[-1])
            self._running = True
        try:
            yield
        finally:
            self.stop()

    def stop(self) -> None:
        if self._running:
            self._running = False
            gl.glEndQuery(gl.GL_TIME_ELAPSED)

    def latest_seconds(self) -> float:
        """Of the last timed frame that the GPU has finished, or 0 before the first."""
        while self._pending and _read(self._pending[0], gl.GL_QUERY_RESULT_AVAILABLE):
            self._seconds = _read(self._pending[0], gl.GL_QUERY_RESULT) / 1e9
            self._free.append(self._pending.popleft())
        return self._seconds


def _read(query: int, what: int) -> int:
    value = gl.GLuint64()
    gl.glGetQueryObjectui64v(query, what, value)
    return int(value.value)
