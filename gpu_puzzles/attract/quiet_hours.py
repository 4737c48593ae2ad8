"""The hours of each day in which the show is dark and silent."""

import re
from datetime import time
from typing import NamedTuple

from gpu_puzzles.base.errors import RefusalError, quoted

_TIME = r"([0-9]{1,2})(?:[:.]([0-9]{2}))?\s*([ap]m)?"
_SPAN = re.compile(rf"\s*{_TIME}\s*(?:[-–—−]|to)\s*{_TIME}\s*", re.IGNORECASE)


class QuietHours(NamedTuple):
    """By the clock on the wall. Nothing is counted down, so a change of the clock needs no care."""

    start: time
    end: time

    def cover(self, now: time) -> bool:
        after, before = self.start <= now, now < self.end
        return after and before if self.start < self.end else after or before


def read_quiet_hours(text: str) -> QuietHours:
    found = _SPAN.fullmatch(text)
    start, end = (_time(*found.groups()[n : n + 3]) for n in (0, 3)) if found else (None, None)
    # "10-7" and "10:00-7am" may well mean ten at night.
    if start is None or end is None or (found and bool(found[3]) != bool(found[6])):
        raise RefusalError(f'{quoted(text)} is not two times of day, such as "22:00-07:00"')
    if start == end:
        raise RefusalError("they must end at another time than they start")
    return QuietHours(start, end)


def _time(hour: str, minute: str | None, half: str | None) -> time | None:
    hours, minutes = int(hour), int(minute or 0)
    if minutes > 59 or not (1 <= hours <= 12 if half else minute and (hours, minutes) <= (24, 0)):
        return None
    return time(hours % 12 + 12 * (half.lower() == "pm") if half else hours % 24, minutes)
