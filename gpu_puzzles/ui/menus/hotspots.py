"""Finds what the pointer is on, among the named rectangles that were drawn."""

import math
from collections.abc import Sequence

from gpu_puzzles.fx.easing import clamp
from gpu_puzzles.gfx.rect import Rect

Hotspots = Sequence[tuple[Rect, str]]
Point = tuple[float, float]


def name_at(hotspots: Hotspots, point: Point) -> str:
    """That of the last one drawn there, or none."""
    return next((name for rect, name in reversed(hotspots) if rect.contains(*point)), "")


def snapped(hotspots: Hotspots, point: Point, reach: float) -> Point:
    """The middle of the nearest one within reach, or else the point itself."""
    x, y = point

    def distance(rect: Rect) -> float:
        return math.dist(point, (clamp(x, rect.x, rect.right), clamp(y, rect.y, rect.bottom)))

    nearest = min((rect for rect, _ in hotspots), key=distance, default=None)
    return (nearest.center_x, nearest.center_y) if nearest and distance(nearest) <= reach else point
