"""Measures frames against the flash rule of WCAG 2.3.1. docs/recording.md states the rule."""

import math
from collections import deque
from fractions import Fraction
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gpu_puzzles.fx.color import to_linear
from gpu_puzzles.studio.darkroom import Pixels

MOST_CHANGES_A_SECOND = 6  # three flashes, each a pair of opposed changes
LARGEST_SHARE = 0.028  # of the screen: a quarter of what the eye's central 10° take in
LUMINANCE_STEP, DARKER_BELOW = 0.1, 0.8
RED_STEP, SATURATED_RED_SHARE = 20 / 320, 0.8
CELLS_ON_SHORT_SIDE = 90  # finer patterns than this average out, as they do in the eye
_SAMPLES_ACROSS_CELL = 4

_LINEAR = np.array([to_linear(level / 255) for level in range(256)], np.float32)
_LUMINANCE_WEIGHTS = np.array([0.2126, 0.7152, 0.0722], np.float32)

Levels = NDArray[np.float32]
Mask = NDArray[np.bool_]


class Breach(NamedTuple):
    """A stretch of the recording, in its seconds, that flashes too often over too much."""

    kind: str  # "general" or "red"
    start: float
    end: float
    share: float  # of the screen, at its worst


class _Changes:
    """Counts each cell's opposed changes over the last second."""

    def __init__(self, step: float, frames_a_second: int) -> None:
        self._step = step
        self._recent: deque[Mask] = deque(maxlen=frames_a_second)

    def too_many(self, level: Levels, counts: Mask) -> Mask:
        """A change is counted if `counts` holds at either of its ends."""
        if not self._recent:
            self._low, self._high = level.copy(), level.copy()
            self._low_counts, self._high_counts = counts.copy(), counts.copy()
            self._heading = np.zeros(level.shape, np.int8)
            self._total = np.zeros(level.shape, np.int16)
        rose = (self._heading <= 0) & (level - self._low >= self._step)
        fell = (self._heading >= 0) & (self._high - level >= self._step)
        rose &= counts | self._low_counts
        fell &= counts | self._high_counts
        changed = rose | fell
        self._heading[rose], self._heading[fell] = 1, -1
        for extreme, extreme_counts, passed in (
            (self._low, self._low_counts, changed | (level < self._low)),
            (self._high, self._high_counts, changed | (level > self._high)),
        ):
            np.copyto(extreme, level, where=passed)
            np.copyto(extreme_counts, counts, where=passed)
        if len(self._recent) == self._recent.maxlen:
            self._total -= self._recent[0]
        self._recent.append(changed)
        self._total += changed
        return self._total > MOST_CHANGES_A_SECOND


class FlashCheck:
    def __init__(self, fps: Fraction) -> None:
        self.frames = 0
        self.worst_share = 0.0  # the most of the screen that ever flashed too often
        self._fps = fps
        second = max(1, math.floor(fps + Fraction(1, 10)))  # so that 59.94 counts as 60
        self._general, self._red = _Changes(LUMINANCE_STEP, second), _Changes(RED_STEP, second)
        self._breaches: dict[str, list[Breach]] = {"general": [], "red": []}

    @property
    def breaches(self) -> list[Breach]:
        found = (breach for of_kind in self._breaches.values() for breach in of_kind)
        return sorted(found, key=lambda breach: breach.start)

    def add_frame(self, pixels: Pixels) -> None:
        """Takes RGB or RGBA, either way up."""
        cells = _linear_cells(pixels)
        luminance = cells @ _LUMINANCE_WEIGHTS
        red, others = cells[..., 0], cells[..., 1] + cells[..., 2]
        saturated = red > SATURATED_RED_SHARE * (red + others)
        self._judge("general", self._general.too_many(luminance, luminance < DARKER_BELOW))
        self._judge("red", self._red.too_many(np.maximum(red - others, 0.0), saturated))
        self.frames += 1

    def _judge(self, kind: str, flashing: Mask) -> None:
        share, now = float(flashing.mean()), float(self.frames / self._fps)
        self.worst_share = max(self.worst_share, share)
        if share < LARGEST_SHARE:
            return
        found, breach = self._breaches[kind], Breach(kind, max(0.0, now - 1.0), now, share)
        if found and found[-1].end >= breach.start:
            last = found.pop()
            breach = Breach(kind, last.start, now, max(share, last.share))
        found.append(breach)


def _linear_cells(pixels: Pixels) -> Levels:
    cell = max(1, min(pixels.shape[:2]) // CELLS_ON_SHORT_SIDE)
    rows, columns = pixels.shape[0] // cell, pixels.shape[1] // cell
    across = min(cell, _SAMPLES_ACROSS_CELL)
    offsets = [(2 * index + 1) * cell // (2 * across) for index in range(across)]
    total = np.zeros((rows, columns, 3), np.float32)
    for y in offsets:
        for x in offsets:
            total += _LINEAR.take(pixels[y::cell, x::cell, :3][:rows, :columns])
    total /= across * across
    return total
