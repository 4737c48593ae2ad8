"""Measures frames against the flash rule of WCAG 2.3.1. docs/recording.md states the rule."""

import math
from collections import deque
from collections.abc import Callable
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gpu_puzzles.film.offscreen import Pixels
from gpu_puzzles.fx.color import to_linear

MOST_CHANGES_A_SECOND = 6  # three flashes, each a pair of opposed changes
LARGEST_SHARE = 0.028  # of the screen: a quarter of what the eye's central 10° take in
LUMINANCE_STEP, DARKER_BELOW = 0.1, 0.8
RED_STEP, SATURATED_RED_SHARE = 20 / 320, 0.8
TOGETHER_SECONDS = 1 / 30  # changes this close, and in one direction, are parts of one flash
FIELDS_ACROSS = 3  # WCAG takes the central 10° to be a third of the screen each way
SOLID_CELLS = 3  # a patch this many cells a side counts wherever it is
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


class FlashReport(NamedTuple):
    passed: bool
    lines: list[str]  # one for each breach, and the verdict


class _Changes:
    """Counts each cell's opposed changes over the last second."""

    def __init__(self, step: float, fps: Fraction) -> None:
        self._step = step
        second = max(1, math.floor(fps + Fraction(1, 10)))  # so that 59.94 counts as 60
        self._recent: deque[Mask] = deque(maxlen=second)
        self._together = max(1, round(fps * TOGETHER_SECONDS))

    def add(self, level: Levels, counts: Mask) -> None:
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

    def shares(self) -> tuple[float, float]:
        """How much of the screen changes too often: as one flash now, and in any way at all."""
        too_often = self._total > MOST_CHANGES_A_SECOND
        now = too_often & np.any(list(islice(reversed(self._recent), self._together)), axis=0)
        one_way = max(_covered(now & (self._heading == heading)) for heading in (1, -1))
        return one_way, float(too_often.mean())


class FlashCheck:
    def __init__(self, fps: Fraction) -> None:
        self.frames = 0
        self.worst_share = 0.0  # the most of the screen that ever flashed too often
        self.worst_flicker = 0.0  # the same, however scattered in place and time
        self._fps = fps
        self._general, self._red = _Changes(LUMINANCE_STEP, fps), _Changes(RED_STEP, fps)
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
        self._general.add(luminance, luminance < DARKER_BELOW)
        self._red.add(np.maximum(red - others, 0.0), saturated)
        self._judge("general", *self._general.shares())
        self._judge("red", *self._red.shares())
        self.frames += 1

    def report(self, source_time: Callable[[float], float]) -> FlashReport:
        lines = [
            f"{start:.2f} to {end:.2f} s "
            f"({source_time(start):.2f} to {source_time(end):.2f} s of the game): "
            f"more than three {kind} flashes a second, over {share:.1%} of the screen"
            for kind, start, end, share in self.breaches
        ]
        verdict = (
            f"Flash check {'failed' if lines else 'passed'}: in {self.frames:,} frames, "
            f"at most {self.worst_share:.1%} of the screen flashed too often "
            f"(the limit is {LARGEST_SHARE:.1%}). Counting motion too, "
            f"{self.worst_flicker:.1%} flickered."
        )
        return FlashReport(not lines, [*lines, verdict])

    def _judge(self, kind: str, share: float, flicker: float) -> None:
        now = float(self.frames / self._fps)
        self.worst_flicker = max(self.worst_flicker, flicker)
        self.worst_share = max(self.worst_share, share)
        if share < LARGEST_SHARE:
            return
        found, breach = self._breaches[kind], Breach(kind, max(0.0, now - 1.0), now, share)
        if found and found[-1].end >= breach.start:
            last = found.pop()
            breach = Breach(kind, last.start, now, max(share, last.share))
        found.append(breach)


def _covered(cells: Mask) -> float:
    """Their share of the screen: all within the worst 10° field, or solid patches anywhere."""
    if not cells.any():
        return 0.0
    height, width = (math.ceil(side / FIELDS_ACROSS) for side in cells.shape)
    cores = _box_sums(cells, SOLID_CELLS, SOLID_CELLS) == SOLID_CELLS**2
    solid = _box_sums(np.pad(cores, SOLID_CELLS - 1), SOLID_CELLS, SOLID_CELLS) > 0
    return float(max(_box_sums(cells, height, width).max(), solid.sum()) / cells.size)


def _box_sums(cells: Mask, height: int, width: int) -> NDArray[np.int32]:
    """How many are set in each box of this size."""
    table = np.pad(cells, (1, 0)).cumsum(axis=0, dtype=np.int32).cumsum(axis=1, dtype=np.int32)
    bands = table[height:] - table[:-height]
    sums: NDArray[np.int32] = bands[:, width:] - bands[:, :-width]
    return sums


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
