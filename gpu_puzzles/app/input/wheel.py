"""Counts whole notches in the stream of fractions that a trackpad or a fine wheel sends."""

import math

FIRST_NOTCH = 0.1  # this much starts a gesture, since macOS reports a slow click as no more
GESTURE_GAP_SECONDS = 0.25
_ROUNDING = 1e-4


class Wheel:
    def __init__(self) -> None:
        self._turned = 0.0  # in this gesture
        self._counted = 0
        self._turned_at = -math.inf

    def turn(self, scroll: float, seconds: float) -> int:
        """Returns -1, 0 or 1. More in one event is the system's acceleration, and is dropped."""
        if not scroll:
            return 0
        if seconds - self._turned_at > GESTURE_GAP_SECONDS or scroll * self._turned < 0.0:
            self._turned, self._counted = 0.0, 0
        self._turned += scroll
        self._turned_at, before = seconds, self._counted
        self._counted = math.floor(abs(self._turned) + 1.0 - FIRST_NOTCH + _ROUNDING)
        return int(math.copysign(self._counted > before, scroll))
