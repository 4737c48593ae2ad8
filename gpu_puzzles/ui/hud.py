"""The HUD that every game gets: title, score, figures, prompts and the status line."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from gpu_puzzles.fx.color import WHITE, Color, blend
from gpu_puzzles.gfx.canvas import CENTER, RIGHT, Canvas
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.ui import style, widgets
from gpu_puzzles.ui.layout import Layout
from gpu_puzzles.ui.presentation import Overlay, Stat

_PAD = 18.0
_PROMPT_HEIGHT = 36.0


class Readout(NamedTuple):
    title: str
    subtitle: str
    accent: Color
    score: int  # as far as it has rolled
    swell: float  # from 0 to 1, while the score is rising
    stats: Sequence[Stat]
    status: str


def draw_hud(canvas: Canvas, layout: Layout, readout: Readout, overlay: Overlay) -> None:
    (_draw_band if layout.banded else _draw_column)(canvas, layout.info, readout, overlay.best)
    _draw_prompts(canvas, layout, overlay)
    line = layout.status
    canvas.text(
        readout.status,
        line.center_x,
        line.center_y,
        15.0,
        style.MUTED,
        align=CENTER,
        fit=line.width,
    )


def _draw_title(canvas: Canvas, rect: Rect, readout: Readout, size: float) -> None:
    y = rect.y + 0.42 * size
    canvas.text(readout.title, rect.x, y, size, style.TEXT, face="heavy", fit=rect.width)
    y += 0.42 * size + 16
    tint = blend(readout.accent, WHITE, 0.45)
    canvas.panel(Rect(rect.x + 1, y - 2, 20, 4), readout.accent, radius=2)
    widgets.caption(canvas, readout.subtitle, rect.x + 30, y, tint, fit=rect.width - 30)


def _draw_score(canvas: Canvas, rect: Rect, readout: Readout, best: int | None) -> None:
    widgets.card(canvas, rect)
    inner = rect.inset(_PAD, min(_PAD, 0.15 * rect.height))
    used = widgets.caption(canvas, "score", inner.x, inner.y + 6)
    if best is not None:
        color = style.GOLD if readout.score > best else style.MUTED
        text = f"best {max(best, readout.score):,}"
        widgets.caption(
            canvas, text, inner.right, inner.y + 6, color, RIGHT, inner.width - used - 10
        )
    size = min(56.0, 0.95 * (inner.height - 14)) * (1.0 + 0.07 * readout.swell)
    tint = blend(style.TEXT, blend(readout.accent, WHITE, 0.5), round(readout.swell, 2))
    y = (inner.y + 19 + inner.bottom) / 2
    text = f"{readout.score:,}"
    canvas.text(text, inner.x, y, size, tint, face="heavy", tabular=True, fit=inner.width)


def _draw_column(canvas: Canvas, rect: Rect, readout: Readout, best: int | None) -> None:
    roomy = rect.height > 420
    _draw_title(canvas, rect, readout, 58.0 if roomy else 42.0)
    score = Rect(rect.x, rect.y + (100 if roomy else 74), rect.width, 112 if roomy else 88)
    _draw_score(canvas, score, readout, best)
    if not readout.stats:
        return
    top = score.bottom + style.GAP
    row_height = min(52.0, (rect.bottom - top) / len(readout.stats))
    table = Rect(rect.x, top, rect.width, row_height * len(readout.stats))
    widgets.card(canvas, table)
    rows = table.inset(_PAD, 0).rows(len(readout.stats))
    for index, (row, stat) in enumerate(zip(rows, readout.stats, strict=True)):
        if index:
            canvas.panel(row._replace(height=1.0), WHITE, 0.08)
        used = widgets.caption(canvas, stat.label, row.x, row.center_y, fit=0.6 * row.width)
        size, room = min(25.0, 0.55 * row_height), row.width - used - 8
        canvas.text(
            stat.value, row.right, row.center_y, size, style.TEXT,
            align=RIGHT, face="heavy", tabular=True, fit=room,
        )  # fmt: skip


def _draw_band(canvas: Canvas, rect: Rect, readout: Readout, best: int | None) -> None:
    if rect.height > 160:
        head = rect._replace(height=108.0)
        title, score = head.columns(2, style.GAP)
        _draw_title(canvas, title.inset(4, 8), readout, 68.0)
        table = Rect(rect.x, head.bottom + style.GAP, rect.width, rect.height - 108 - style.GAP)
    else:
        head = rect._replace(y=rect.bottom - 92, height=92.0)
        title = head._replace(width=0.24 * head.width)
        _draw_title(canvas, title.inset(4, 14), readout, 42.0)
        score = head._replace(x=title.right + 8, width=0.3 * head.width)
        table = head._replace(x=score.right + 8, width=head.right - score.right - 8)
    _draw_score(canvas, score, readout, best)
    if not readout.stats:
        return
    widgets.card(canvas, table)
    cells = table.inset(6, 0).columns(len(readout.stats))
    for cell, stat in zip(cells, readout.stats, strict=True):
        x, y, room = cell.center_x, cell.center_y, cell.width - 10
        widgets.caption(canvas, stat.label, x, y - 16, align=CENTER, fit=room)
        canvas.text(
            stat.value, x, y + 11, 26.0, style.TEXT,
            align=CENTER, face="heavy", tabular=True, fit=room,
        )  # fmt: skip


def _draw_prompts(canvas: Canvas, layout: Layout, overlay: Overlay) -> None:
    area, count = layout.prompts, len(overlay.prompts)
    if not count:
        return
    if layout.banded:
        slots = area.columns(count, 6.0)
    else:
        across = 1 if count * (_PROMPT_HEIGHT + 6) <= area.height + 6 else 2
        down = math.ceil(count / across)
        height = min(area.height, down * (_PROMPT_HEIGHT + 6) - 6)
        rows = Rect(area.x, area.bottom - height, area.width, height).rows(down, 6.0)
        slots = [slot for row in rows for slot in row.columns(across, 6.0)]
    for slot, prompt in zip(slots, overlay.prompts, strict=False):
        hovered = overlay.pointer is not None and slot.contains(*overlay.pointer)
        glow = 1.0 if prompt.command in overlay.held else 0.5 * hovered
        key = prompt.key if slot.width > 96 else ""
        widgets.button(canvas, slot, prompt.command, prompt.label, key, glow)
