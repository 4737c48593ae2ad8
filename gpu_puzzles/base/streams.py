"""Standard streams that never raise, so that no message can end a game or a recording."""

import errno
import io
import os
import sys
from typing import TYPE_CHECKING, Any, TextIO

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

_STANDARD_DESCRIPTORS = 3
_READER_GONE = (errno.EPIPE, errno.EINVAL)  # Windows gives the second


class _DroppingWriter(io.RawIOBase):
    """Drops what cannot be written, and remembers why. It tries again with the next bytes."""

    def __init__(self, raw: Any) -> None:
        self.failure: OSError | None = None
        self._raw = raw

    def write(self, data: "ReadableBuffer", /) -> int:
        try:
            written: int | None = self._raw.write(data)
            if written is None:
                raise BlockingIOError(errno.EAGAIN, os.strerror(errno.EAGAIN))
        except OSError as error:
            self.failure = error.with_traceback(None)  # which would keep hold of `data`
            return memoryview(data).nbytes
        return written

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return int(self._raw.fileno())

    def isatty(self) -> bool:
        return bool(self._raw.isatty())


def guard() -> None:
    """Replaces the process's own stdout and stderr. One that is closed acts as the null device."""
    # Or the next file to be opened would take the number, and with it whatever a library prints.
    while (descriptor := os.open(os.devnull, os.O_RDWR)) < _STANDARD_DESCRIPTORS:
        os.set_inheritable(descriptor, True)
    os.close(descriptor)
    if sys.stdout is sys.__stdout__:
        sys.stdout = _guarded(sys.stdout)
    if sys.stderr is sys.__stderr__:
        sys.stderr = _guarded(sys.stderr)


def take_stdout_failure() -> OSError | None:
    """Why output was dropped since this was last asked, if any was."""
    sys.stdout.flush()
    writer = getattr(getattr(sys.stdout, "buffer", None), "raw", None)
    if not isinstance(writer, _DroppingWriter):
        return None
    failure, writer.failure = writer.failure, None
    return failure


def is_reader_gone(failure: OSError) -> bool:
    """As when `head` has had enough."""
    return failure.errno in _READER_GONE


def print_status(line: str) -> None:
    """For a line that is no result, so that losing it is no failure."""
    print(line)
    take_stdout_failure()


def _guarded(stream: TextIO | None) -> TextIO:
    raw: Any
    if stream is None:
        raw, encoding = io.FileIO(os.devnull, "w"), "utf-8"
    else:
        stream.flush()
        raw, encoding = getattr(stream.buffer, "raw", stream.buffer), stream.encoding
    buffer = io.BufferedWriter(_DroppingWriter(raw))
    # A name may have letters that the encoding lacks.
    return io.TextIOWrapper(buffer, encoding, "backslashreplace", line_buffering=True)
