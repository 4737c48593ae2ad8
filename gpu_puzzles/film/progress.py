"""How long work tells of its progress."""

from collections.abc import Callable

# Is told how much is done, and of how much. It may raise to stop the work.
Progress = Callable[[float, float], None]


def ignore_progress(done: float, total: float) -> None:
    pass
