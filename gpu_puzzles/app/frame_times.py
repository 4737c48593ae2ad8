"""The overlay that shows how long frames take."""

from collections import deque
from statistics import median
from typing import NamedTuple

from gpu_puzzles.gfx.canvas import RIGHT, Canvas
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.ui import style, widgets

CHARTED_FRAMES = 120


class FrameStats(NamedTuple):
    gpu_seconds: float  # of a recent frame's off-screen passes
    draw_calls: int
    particles: int


class FrameTimes:
    def __init__(self) -> None:
        self.shown = False
        self.intervals: deque[float] = deque(maxlen=CHARTED_FRAMES)
        self._gpu_seconds: deque[float] = deque(maxlen=CHARTED_FRAMES)
        self._quality, self._last = "", FrameStats(0.0, 0, 0)

    def add(self, interval: float, quality: str, stats: FrameStats) -> None:
        self.intervals.append(interval)
        self._gpu_seconds.append(stats.gpu_seconds)
        self._quality, self._last = quality, stats

    def draw(self, canvas: Canvas, refresh_seconds: float) -> None:
        if not (self.shown and self.intervals):
            return
        card = Rect(canvas.screen.right - 288, 12, 276, 140)
        widgets.card(canvas, card, 0.92)
        inner, usual = card.inset(18, 14), max(median(self.intervals), 1e-6)
        canvas.text(f"{1 / usual:.0f} fps", inner.x, inner.y + 10, 22, face="heavy", tabular=True)
        times = f"{1000 * usual:.1f} ms · worst {1000 * max(self.intervals):.0f}"
        canvas.text(times, inner.right, inner.y + 10, 14, style.MUTED, align=RIGHT, tabular=True)
        last, gpu = self._last, f"GPU {1000 * median(self._gpu_seconds):.1f} ms"
        canvas.text(gpu, inner.right, inner.y + 28, 14, style.MUTED, align=RIGHT, tabular=True)
        facts = f"{self._quality} · {last.draw_calls} draws · {last.particles:,} particles"
        canvas.text(facts, inner.x, inner.bottom - 5, 13, style.MUTED, fit=inner.width)
        floor, refresh_height, width = inner.bottom - 20, 16.0, inner.width / CHARTED_FRAMES
        for index, interval in enumerate(self.intervals):
            refreshes = min(3.0, interval / refresh_seconds)
            bar = Rect(inner.x + index * width, floor, width, refresh_height * refreshes)
            color = style.DANGER if refreshes > 1.5 else style.MUTED
            canvas.panel(bar._replace(y=floor - bar.height), color, 0.8)
        canvas.panel(Rect(inner.x, floor - refresh_height, inner.width, 1), style.GOLD)
