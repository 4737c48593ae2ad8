"""Where a recording's news and progress go."""

import contextlib
import logging
import warnings

from gpu_puzzles.film.interrupts import stopping_cleanly
from gpu_puzzles.film.progress import Progress, ignore_progress

_log = logging.getLogger("gpu_puzzles.film")


class Reporter:
    """As a library reports. The command has its own."""

    def tell(self, text: str) -> None:
        """What was chosen, such as a seed."""
        _log.info(text)

    def warn(self, text: str) -> None:
        """What is not as it was asked for."""
        warnings.warn(text, stacklevel=2)

    def waiting(self, label: str) -> contextlib.AbstractContextManager[Progress]:
        """For work that Ctrl-C may cut short anywhere."""
        return contextlib.nullcontext(ignore_progress)

    def working(self, label: str) -> contextlib.AbstractContextManager[Progress]:
        """For work that Ctrl-C stops only where it reports its progress."""
        return stopping_cleanly(ignore_progress)
