"""Judges a drag by its two ends. Lengths are in logical pixels, with y down."""

import math
from typing import Literal

from gpu_puzzles.present.controls import Pointer

Verdict = Literal["left", "right", "up", "down", "short", "diagonal"]

DEFAULT_MIN_PIXELS = 24
FLICK_MIN_PIXELS = 8.0
FLICK_PIXELS_PER_SECOND = 450.0
DIAGONAL_MARGIN_DEGREES = 10.0


def judge(dx: float, dy: float, seconds: float, min_pixels: float = DEFAULT_MIN_PIXELS) -> Verdict:
    length = math.hypot(dx, dy)
    flick = length >= FLICK_MIN_PIXELS and length >= FLICK_PIXELS_PER_SECOND * seconds
    if length < min_pixels and not flick:
        return "short"
    if abs(math.degrees(math.atan2(abs(dy), abs(dx))) - 45.0) < DIAGONAL_MARGIN_DEGREES:
        return "diagonal"
    if abs(dx) > abs(dy):
        return "right" if dx > 0 else "left"
    return "down" if dy > 0 else "up"


class Swipes:
    """Follows the left button, and gives a verdict when it is released."""

    def __init__(self, min_pixels: float = DEFAULT_MIN_PIXELS) -> None:
        self.start: Pointer | None = None
        self._min_pixels = min_pixels

    def feed(self, event: Pointer) -> Verdict | None:
        if event.button != "left":
            return None
        if event.kind == "press":
            self.start = event
        elif event.kind == "release" and self.start:
            start, self.start = self.start, None
            dx, dy = event.pixels[0] - start.pixels[0], event.pixels[1] - start.pixels[1]
            return judge(dx, dy, event.seconds - start.seconds, self._min_pixels)
        return None
