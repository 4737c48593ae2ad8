"""Monitors, and where a window lies among them. In the desktop's units, from the top left."""

import contextlib
import math
from collections.abc import Sequence
from typing import Any, Protocol

from gpu_puzzles.gfx.frame import Size

USUAL_SIZE = (1280, 720)
USUAL_MOST_SHARE = 0.85  # of the monitor, leaving room for a title bar and a task bar
SLOWEST_HZ = 20.0  # Windows answers 0 or 1 for a rate that it does not know


class Monitor(Protocol):
    x: int
    y: int
    width: int
    height: int

    def get_mode(self) -> Any: ...


def fitted_size(asked: Size | None, monitor: Monitor, scale: float) -> Size:
    """A window's size before the desktop's `scale`, shrunk if it would overflow the monitor."""
    (width, height), share = (asked, 1.0) if asked else (USUAL_SIZE, USUAL_MOST_SHARE)
    fit = min(1.0, share / scale * min(monitor.width / width, monitor.height / height))
    return max(1, round(width * fit)), max(1, round(height * fit))


def centered(size: Size, monitor: Monitor) -> tuple[int, int]:
    return (
        monitor.x + max(0, monitor.width - size[0]) // 2,
        monitor.y + max(0, monitor.height - size[1]) // 2,
    )


def nearest(monitors: Sequence[Monitor], x: float, y: float) -> Monitor:
    def distance(monitor: Monitor) -> float:
        return math.hypot(
            max(monitor.x - x, 0, x - monitor.x - monitor.width),
            max(monitor.y - y, 0, y - monitor.y - monitor.height),
        )

    return min(monitors, key=distance)


def refresh_hz(monitor: Monitor) -> float | None:
    with contextlib.suppress(Exception):  # virtual and remote displays fail in many ways
        rate = float(monitor.get_mode().rate)
        return rate if rate >= SLOWEST_HZ else None
    return None
