"""Keeps an unexpected error to the demo that raised it, and logs it."""

import contextlib
import logging
import traceback
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

from gpu_puzzles.base.errors import RefusalError

_log = logging.getLogger(__name__)


class Demo(Protocol):
    """A game that plays by itself: in the show, or in a menu's preview."""

    name: str

    def break_off(self) -> None: ...


class Faults:
    def __init__(self) -> None:
        self._times: Counter[tuple[object, ...]] = Counter()
        self._skipped: set[Path] = set()

    @property
    def count(self) -> int:
        return self._times.total()

    @contextlib.contextmanager
    def guarding(self, demo: Demo) -> Iterator[None]:
        """An error in the block breaks the demo off, and the code after the block runs."""
        try:
            yield
        except Exception as error:
            *_, (frame, line) = traceback.walk_tb(error.__traceback__)
            self._log(demo, (frame.f_code, line), f"{type(error).__name__}: {error}", error)
            demo.break_off()

    def log_bot_failure(self, demo: Demo, failure: str) -> None:
        self._log(demo, "the worker", failure)

    def log_skipped(self, path: Path, error: RefusalError) -> None:
        if path not in self._skipped:
            self._skipped.add(path)
            _log.warning("The show goes on without a round. %s", error)

    def _log(self, demo: Demo, place: object, text: str, error: Exception | None = None) -> None:
        """Only the 1st, 10th, 100th… time at one place, so that weeks of it fill no disk."""
        self._times[demo.name, place] += 1
        times = self._times[demo.name, place]
        if times == 1:
            _log.error("The show goes on after an error in %s: %s", demo, text, exc_info=error)
        elif str(times).rstrip("0") == "1":
            _log.error("The show goes on after an error in %s: %s (%d times)", demo, text, times)
