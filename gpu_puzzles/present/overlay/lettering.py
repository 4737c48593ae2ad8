"""The HUD's type: captions, figures and gauges, in inks that read on any shaded ground."""

import math
from functools import lru_cache

from gpu_puzzles.fx.color import WHITE, Color, blend, luminance, rgb
from gpu_puzzles.gfx import font
from gpu_puzzles.gfx.canvas import CENTER, LEFT, OUTLINE, PLAIN, RIGHT, SHADED_LUMINANCE, Canvas
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.overlay.layout import Layout

CONTRAST = 4.7  # WCAG asks for 4.5; the rest is for rounding and thin strokes
INK, SOFT_INK = rgb(0xFFFFFF), rgb(0xE4E7F7)
CAPTION_SIZE, CAPTION_TRACKING = 12.5, 0.18
GAUGE_HEIGHT, WIDEST_GAUGE = 38.0, 236.0
_EDGE = rgb(0x0B0D22)
_LINE_WIDTH = 3.0
_TINT_STEPS = 20


@lru_cache(maxsize=256)
def legible(color: Color, ground: float = SHADED_LUMINANCE) -> Color:
    """The least whitening of a colour that gives it its contrast on a ground of this luminance."""
    least = CONTRAST * (ground + 0.05) - 0.05
    tints = (blend(color, WHITE, step / _TINT_STEPS) for step in range(_TINT_STEPS + 1))
    return next(tint for tint in tints if luminance(tint) >= least)


def caption(
    canvas: Canvas,
    text: str,
    x: float,
    y: float,
    color: Color = SOFT_INK,
    align: float = LEFT,
    fit: float = math.inf,
) -> float:
    size, tracking = CAPTION_SIZE, CAPTION_TRACKING
    return canvas.text(text.upper(), x, y, size, color, align=align, tracking=tracking, fit=fit)


def label(canvas: Canvas, text: str, x: float, y: float, room: float) -> None:
    """A caption on the board itself, where a shade would dim the pieces. It has a dark edge."""
    for ink, finish in ((_EDGE, OUTLINE), (INK, PLAIN)):
        canvas.text(
            text.upper(), x, y, CAPTION_SIZE, ink, align=CENTER, tracking=CAPTION_TRACKING,
            fit=room, finish=finish,
        )  # fmt: skip


def caption_width(text: str) -> float:
    return font.measure(text.upper(), CAPTION_SIZE, tracking=CAPTION_TRACKING)


def figure(
    canvas: Canvas,
    text: str,
    x: float,
    y: float,
    size: float,
    color: Color = INK,
    align: float = LEFT,
    fit: float = math.inf,
) -> float:
    return canvas.text(text, x, y, size, color, align=align, face="heavy", tabular=True, fit=fit)


def meter(canvas: Canvas, x: float, y: float, width: float, share: float, color: Color) -> None:
    """A fine line, filled from the left."""
    line = Rect(x, y - _LINE_WIDTH / 2, width, _LINE_WIDTH)
    canvas.panel(line, WHITE, 0.22, radius=_LINE_WIDTH)
    if share > 0.0:
        filled = line._replace(width=max(_LINE_WIDTH, width * min(share, 1.0)))
        canvas.panel(filled, blend(color, WHITE, 0.25), radius=_LINE_WIDTH)


def gauge_width(area: Rect) -> float:
    return min(area.width - 2, WIDEST_GAUGE)


@lru_cache(maxsize=16)
def gauge_cells(layout: Layout, count: int) -> list[Rect]:
    """As many of them as the layout's panel has room for."""
    area = layout.panel
    if layout.banded:
        return area._replace(width=min(area.width, count * WIDEST_GAUGE)).columns(count, 20)
    count = min(count, max(1, int(area.height // GAUGE_HEIGHT)))
    return Rect(area.x + 2, area.y, gauge_width(area), count * GAUGE_HEIGHT).rows(count)


def gauge(canvas: Canvas, cell: Rect, name: str, value: str, share: float, color: Color) -> None:
    """A name, as it was written, and a figure, over a meter."""
    y = cell.y + 10
    used = canvas.text(value, cell.right, y, 15.0, SOFT_INK, align=RIGHT, tabular=True)
    canvas.text(name, cell.x, y, 17.0, INK, fit=cell.width - used - 8 * bool(value))
    meter(canvas, cell.x, y + 17, cell.width, share, color)
