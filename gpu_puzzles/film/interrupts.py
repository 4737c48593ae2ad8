"""Turns Ctrl-C, a polite kill and a hang-up into a stop between frames."""

import contextlib
import signal
import threading
from collections.abc import Callable, Iterator

# Is told how much is done, and of how much. It may raise to stop the work.
Progress = Callable[[float, float], None]

_HANG_UP: int | None = getattr(signal, "SIGHUP", None)  # Windows has none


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
        if signalled and number != _HANG_UP:
            raise KeyboardInterrupt
        signalled = True

    def report(done: float, total: float) -> None:
        if signalled:
            raise KeyboardInterrupt
        progress(done, total)

    handlers = {number: signal.signal(number, note) for number in _stopping_signals()}
    try:
        yield report
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)


def _stopping_signals() -> list[int]:
    if threading.current_thread() is not threading.main_thread():
        return []
    numbers: list[int] = [signal.SIGINT, signal.SIGTERM]
    if _HANG_UP and signal.getsignal(_HANG_UP) is not signal.SIG_IGN:  # as under `nohup`
        numbers.append(_HANG_UP)
    return numbers
