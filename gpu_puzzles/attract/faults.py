"""Keeps an unexpected error to the demo that raised it, and logs it."""

import contextlib
import logging
import traceback
from collections import Counter
from collections.abc import Iterator

from gpu_puzzles.attract.demo_game import DemoGame

_log = logging.getLogger(__name__)


class Faults:
    def __init__(self) -> None:
        self._times: Counter[tuple[object, ...]] = Counter()

    @property
    def count(self) -> int:
        return self._times.total()

    @contextlib.contextmanager
    def guarding(self, demo: DemoGame) -> Iterator[None]:
        """An error in the block breaks the demo off, and the code after the block runs."""
        try:
            yield
        except Exception as error:
            *_, (frame, line) = traceback.walk_tb(error.__traceback__)
            self._log(demo, (frame.f_code, line), f"{type(error).__name__}: {error}", error)
            demo.break_off()

    def log_bot_failure(self, demo: DemoGame, failure: str) -> None:
        self._log(demo, "the worker", failure)

    def _log(
        self, demo: DemoGame, place: object, text: str, error: Exception | None = None
    ) -> None:
        """Only the 1st, 10th, 100th… time at one place, so that weeks of it fill no disk."""
        self._times[demo.name, place] += 1
        times = self._times[demo.name, place]
        if times == 1:
            _log.error("The show goes on after an error in %s: %s", demo, text, exc_info=error)
        elif str(times).rstrip("0") == "1":
            _log.error("The show goes on after an error in %s: %s (%d times)", demo, text, times)
