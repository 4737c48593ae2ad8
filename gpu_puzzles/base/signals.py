"""The signals that ask the program to end. The window saves on one, and a recording clears up."""

import signal

HANG_UP: int | None = getattr(signal, "SIGHUP", None)  # Windows has none
_ENDING = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


def ending_signals() -> list[int]:
    """Those that this system has, less a hang-up that is being ignored, as under `nohup`."""
    numbers = (signal.Signals[name] for name in _ENDING if hasattr(signal, name))
    return [n for n in numbers if n != HANG_UP or signal.getsignal(n) is not signal.SIG_IGN]


def leave_ctrl_c_to_the_parent() -> None:
    """A terminal sends it to every process of the program."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
