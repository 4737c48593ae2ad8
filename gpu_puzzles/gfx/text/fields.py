"""Turns a glyph's outline into a signed distance field. Lengths are in pixels, with y down."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

EM_PIXELS = 72
SPREAD_PIXELS = 9  # how far a field reaches on each side of the outline
LONGEST_SEGMENT_PIXELS = 3.0
_BESIDE_PIXELS = 0.05

Points = NDArray[np.float64]  # rows of x and y
Curve = list[tuple[float, float]]  # a Bézier curve's points: two for a line, up to four


class Field(NamedTuple):
    pixels: NDArray[np.uint8]  # above 127 inside the glyph
    left: int  # from the pen, on the baseline
    top: int


def field_of(curves: list[Curve], bolder: float = 0.0) -> Field:
    """The curves must form closed contours. `bolder` moves the outline outward."""
    if not curves:
        return Field(np.zeros((0, 0), np.uint8), 0, 0)
    lines = [_flattened(curve) for curve in curves]
    starts = np.concatenate([line[:-1] for line in lines])
    ends = np.concatenate([line[1:] for line in lines])
    corner = np.floor(starts.min(axis=0) - bolder) - SPREAD_PIXELS
    width, height = (np.ceil(starts.max(axis=0) + bolder) + SPREAD_PIXELS - corner).astype(int)
    starts, ends = starts - corner, ends - corner
    inside, outer = _filled(starts, ends, width, height), _on_the_outline(starts, ends)
    distance = _distances(starts[outer], ends[outer], width, height, SPREAD_PIXELS + bolder)
    signed = np.where(inside, distance, -distance) + bolder
    pixels = np.rint(127.5 + 127.5 * signed / SPREAD_PIXELS).clip(0, 255).astype(np.uint8)
    return Field(pixels, int(corner[0]), int(corner[1]))


def _flattened(curve: Curve) -> Points:
    points = np.array(curve, np.float64)
    legs = np.hypot(*np.diff(points, axis=0).T)
    steps = int(legs.max() * len(legs) / LONGEST_SEGMENT_PIXELS) + len(legs)
    along, rows = np.linspace(0.0, 1.0, steps + 1)[:, None, None], points[None]
    for _ in legs:  # de Casteljau's algorithm
        rows = rows[:, :-1] * (1.0 - along) + rows[:, 1:] * along
    return rows[:, 0]


def _crossings(starts: Points, ends: Points, ys: Points) -> tuple[Points, NDArray[np.int64]]:
    """For each y and each segment: where it crosses that line, and which way (or 0)."""
    ys, rise = ys[:, None], ends[:, 1] - starts[:, 1]
    ways = (ends[:, 1] > ys).astype(np.int64) - (starts[:, 1] > ys)
    slope = (ends[:, 0] - starts[:, 0]) / np.where(rise == 0.0, 1.0, rise)
    return starts[:, 0] + (ys - starts[:, 1]) * slope, ways


def _filled(starts: Points, ends: Points, width: int, height: int) -> NDArray[np.bool_]:
    """By the non-zero winding rule."""
    xs, ways = _crossings(starts, ends, np.arange(0.5, height, dtype=np.float64))
    rows, segments = np.nonzero(ways)
    changes = np.zeros((height, width), np.int64)
    np.add.at(changes, (rows, np.ceil(xs[rows, segments] - 0.5).astype(int)), ways[rows, segments])
    filled: NDArray[np.bool_] = changes.cumsum(axis=1) != 0
    return filled


def _on_the_outline(starts: Points, ends: Points) -> NDArray[np.bool_]:
    """Where strokes overlap, a segment has ink on both sides, and would show as a seam."""
    along = ends - starts
    beside = along[:, ::-1] * (1, -1) * _BESIDE_PIXELS / np.hypot(*along.T).clip(1e-9)[:, None]
    inked = np.ones(len(starts), np.bool_)
    for points in ((starts + ends) / 2 + beside, (starts + ends) / 2 - beside):
        xs, ways = _crossings(starts, ends, points[:, 1])
        inked &= (ways * (xs < points[:, :1])).sum(axis=1) != 0
    return ~inked


def _distances(starts: Points, ends: Points, width: int, height: int, reach: float) -> Points:
    """To the nearest segment, up to `reach`. Each segment visits only the pixels near it."""
    radius = int(reach + LONGEST_SEGMENT_PIXELS / 2) + 1
    steps, middles = np.arange(-radius, radius + 1), ((starts + ends) / 2).astype(int)
    columns = (middles[:, 0, None, None] + steps).clip(0, width - 1)
    rows = (middles[:, 1, None, None] + steps[:, None]).clip(0, height - 1)
    (start_x, start_y), (dx, dy) = starts.T[:, :, None, None], (ends - starts).T[:, :, None, None]
    x, y = columns + 0.5 - start_x, rows + 0.5 - start_y
    along = ((x * dx + y * dy) / (dx * dx + dy * dy).clip(1e-9)).clip(0.0, 1.0)
    squared = (x - along * dx) ** 2 + (y - along * dy) ** 2
    nearest = np.full(height * width, float(reach * reach))
    np.minimum.at(nearest, (rows * width + columns).ravel(), squared.ravel())
    np.sqrt(nearest, out=nearest)
    return nearest.reshape(height, width)
