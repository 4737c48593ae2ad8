"""Keeps the display awake. A pad's input does not, and a show has no input at all."""

import contextlib
from concurrent.futures import ThreadPoolExecutor


class Wakefulness:
    """Asking the desktop can take seconds, so a thread does it. Failing is not an error."""

    def __init__(self) -> None:
        self.wanted = False
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._held = contextlib.ExitStack()

    def want(self, awake: bool) -> None:
        if awake != self.wanted:
            self.wanted = awake
            self._thread.submit(self._hold if awake else self._held.close)

    def close(self) -> None:
        self.want(False)
        self._thread.shutdown()

    def _hold(self) -> None:
        from wakepy import keep

        self._held.enter_context(keep.presenting(on_fail="pass"))
