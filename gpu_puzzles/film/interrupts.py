"""Turns Ctrl-C and a polite kill into a stop between frames."""

import contextlib
import signal
import threading
from collections.abc import Iterator

from gpu_puzzles.film.clip import Progress


@contextlib.contextmanager
def stopping_cleanly(progress: Progress) -> Iterator[Progress]:
    """Gives a `progress` that raises KeyboardInterrupt once a signal has come.

    Raised by the handler, it could land in a GL call or a finaliser, which would garble or
    swallow it. A second signal is raised at once all the same.
    """
    signalled = False

    def note(*_: object) -> None:
        nonlocal signalled
        if signalled:
            raise KeyboardInterrupt
        signalled = True

    def report(done: float, total: float) -> None:
        if signalled:
            raise KeyboardInterrupt
        progress(done, total)

    on_main = threading.current_thread() is threading.main_thread()
    numbers = (signal.SIGINT, signal.SIGTERM) if on_main else ()
    handlers = {number: signal.signal(number, note) for number in numbers}
    try:
        yield report
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
