"""Turns Ctrl-C, a polite kill and a hang-up into a stop between frames."""

import contextlib
import signal
import threading
from collections.abc import Iterator

from gpu_puzzles.base.signals import HANG_UP, ending_signals
from gpu_puzzles.film.progress import Progress


@contextlib.contextmanager
def stopping_cleanly(progress: Progress) -> Iterator[Progress]:
    """Gives a `progress` that raises KeyboardInterrupt once a signal has come.

    Raised by the handler, it could land in a GL call or a finaliser, which would garble or
    swallow it. A second signal is raised at once all the same, unless it is a hang-up: a
    terminal that closes sends two, and the second must not cut the clearing up short.
    """
    signalled = False

    def note(number: int, _: object) -> None:
        nonlocal signalled
        if signalled and number != HANG_UP:
            raise KeyboardInterrupt
        signalled = True

    def report(done: float, total: float) -> None:
        if signalled:
            raise KeyboardInterrupt
        progress(done, total)

    may_handle = threading.current_thread() is threading.main_thread()
    handlers = {number: signal.signal(number, note) for number in ending_signals() if may_handle}
    try:
        yield report
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
