"""Draws results in the order in which they came, with the best so far as a stepped line."""

import math
from collections.abc import Sequence
from itertools import accumulate, chain, count, pairwise
from typing import NamedTuple

from gpu_puzzles.fx.color import WHITE, Color, blend
from gpu_puzzles.fx.easing import ease_out, progress
from gpu_puzzles.gfx.canvas import RIGHT, Canvas
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.ui import style

AXIS_WIDTH, AXIS_HEIGHT, LABEL_SIZE = 68.0, 38.0, 14.0
MOST_STEPS = 4  # between the lowest value and the highest
SECOND_STEPS = (1, 2, 5, 10, 15, 30)
DRAW_IN_SECONDS = 0.6


class Chart(NamedTuple):
    values: Sequence[float]
    in_seconds: bool  # then less is better; the better is drawn higher either way
    first: str  # under the two ends
    last: str


def grid(low: float, high: float, in_seconds: bool) -> range:
    """Two or more round values that span these."""
    low *= low < high  # one value alone is measured from zero
    decimal = (digit * 10**power for power in count() for digit in (1, 2, 5))
    steps = chain(SECOND_STEPS, (60 * minutes for minutes in decimal)) if in_seconds else decimal
    step = next(step for step in steps if step * MOST_STEPS >= high - low)
    first = math.floor(low / step) * step
    return range(first, max(math.ceil(high / step) * step, first + step) + 1, step)


def draw_chart(canvas: Canvas, rect: Rect, chart: Chart, accent: Color, age: float) -> None:
    values, lines = chart.values, grid(min(chart.values), max(chart.values), chart.in_seconds)
    plot = Rect(rect.x + AXIS_WIDTH, rect.y + 20, rect.width - AXIS_WIDTH - 18, 0.0)
    plot = plot._replace(height=rect.bottom - AXIS_HEIGHT - plot.y)

    def height_of(value: float) -> float:
        share = (value - lines[0]) / (lines[-1] - lines[0])
        return plot.y + plot.height * (share if chart.in_seconds else 1.0 - share)

    canvas.panel(rect, WHITE, 0.04, radius=12)
    for value in lines:
        x, y = plot.x - 10, height_of(value)
        text = f"{value // 60}:{value % 60:02}" if chart.in_seconds else f"{value:,}"
        canvas.panel(Rect(plot.x, y - 0.5, plot.width, 1.0), WHITE, 0.1)
        canvas.text(text, x, y, LABEL_SIZE, style.MUTED, align=RIGHT, fit=AXIS_WIDTH - 18)
    canvas.text(chart.first, plot.x, rect.bottom - 18, LABEL_SIZE, style.MUTED)
    canvas.text(chart.last, plot.right, rect.bottom - 18, LABEL_SIZE, style.MUTED, align=RIGHT)
    pitch = plot.width / len(values)
    shown = math.ceil(len(values) * ease_out(progress(age, 0.0, DRAW_IN_SECONDS)))
    points = [(plot.x + (n + 0.5) * pitch, height_of(v)) for n, v in enumerate(values[:shown])]
    tops = list(accumulate((y for _, y in points), min))
    for start, end in pairwise(points):
        canvas.line(start, end, 1.5, accent, 0.35)
    for ((x, _), top), ((next_x, _), next_top) in pairwise(zip(points, tops, strict=True)):
        canvas.line((x, top), (next_x, top), 2.0, style.GOLD)
        canvas.line((next_x, top), (next_x, next_top), 2.0, style.GOLD)
    for (x, y), top in zip(points, tops, strict=True):
        best = y == top
        canvas.disc(x, y, 5.0 if best else 3.2, style.GOLD if best else blend(accent, WHITE, 0.35))
