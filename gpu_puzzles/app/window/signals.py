"""Turns every signal that asks the program to end into an orderly close."""

import contextlib
import signal
from collections.abc import Callable, Iterator

from gpu_puzzles.base.signals import ending_signals


@contextlib.contextmanager
def closing_on_signals(close: Callable[[], None]) -> Iterator[None]:
    """Ctrl-C is raised only on leaving, when all is saved. A second one is raised at once.

    Enter it after importing pyglet.app, which on macOS binds signals to an exit that saves nothing.
    """
    interrupted = False

    def handle(number: int, _: object) -> None:
        nonlocal interrupted
        if number == signal.SIGINT and interrupted:
            raise KeyboardInterrupt
        interrupted |= number == signal.SIGINT
        close()

    for number in ending_signals():
        signal.signal(number, handle)
    yield
    if interrupted:
        raise KeyboardInterrupt
