"""How long frames take: the overlay that shows it, and the quality that follows from it."""

from collections import deque
from statistics import median

from gpu_puzzles.gfx.canvas import RIGHT, Canvas
from gpu_puzzles.gfx.look import TIERS
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.ui import style, widgets

SAMPLES_TO_JUDGE = 9
TOO_SLOW_SHARE = 0.85  # of a refresh; the rest is for the rules and the views
ROOM_TO_SPARE_SHARE = 0.3  # the next tier costs two to three times as much
CHARTED_FRAMES = 120


class Governor:
    """Seeks the best tier that holds the refresh rate. One found too slow is not tried again."""

    def __init__(self, first: str) -> None:
        self._ladder = list(TIERS)
        self._rung = self._ladder.index(first)
        self._costs: list[float] = []

    @property
    def quality(self) -> str:
        return self._ladder[self._rung]

    def measure(self, cost: float, refresh_seconds: float) -> None:
        """`cost` is the seconds that a frame took to draw. A median forgives a hitch."""
        self._costs.append(cost)
        if len(self._costs) < SAMPLES_TO_JUDGE:
            return
        share, self._costs = median(self._costs) / refresh_seconds, []
        if share > TOO_SLOW_SHARE and self._rung:
            del self._ladder[self._rung :]
            self._rung -= 1
        elif share < ROOM_TO_SPARE_SHARE and self._rung + 1 < len(self._ladder):
            self._rung += 1


class FrameTimes:
    def __init__(self) -> None:
        self.shown = False
        self.intervals: deque[float] = deque(maxlen=CHARTED_FRAMES)
        self.facts = ""  # about the last frame

    def draw(self, canvas: Canvas, refresh_seconds: float) -> None:
        if not (self.shown and self.intervals):
            return
        card = Rect(canvas.screen.right - 288, 12, 276, 124)
        widgets.card(canvas, card, 0.92)
        inner, usual = card.inset(18, 14), max(median(self.intervals), 1e-6)
        canvas.text(f"{1 / usual:.0f} fps", inner.x, inner.y + 10, 22, face="heavy", tabular=True)
        times = f"{1000 * usual:.1f} ms · worst {1000 * max(self.intervals):.0f}"
        canvas.text(times, inner.right, inner.y + 10, 14, style.MUTED, align=RIGHT, tabular=True)
        canvas.text(self.facts, inner.x, inner.bottom - 5, 13, style.MUTED, fit=inner.width)
        floor, refresh_height, width = inner.bottom - 20, 16.0, inner.width / CHARTED_FRAMES
        for index, interval in enumerate(self.intervals):
            refreshes = min(3.0, interval / refresh_seconds)
            bar = Rect(inner.x + index * width, floor, width, refresh_height * refreshes)
            color = style.DANGER if refreshes > 1.5 else style.MUTED
            canvas.panel(bar._replace(y=floor - bar.height), color, 0.8)
        canvas.panel(Rect(inner.x, floor - refresh_height, inner.width, 1), style.GOLD)
