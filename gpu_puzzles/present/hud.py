"""The HUD that every game gets: title, score, figures, prompts and the status line."""

import math
from functools import lru_cache
from typing import NamedTuple

from gpu_puzzles.fx.color import WHITE, Color, blend
from gpu_puzzles.gfx import font
from gpu_puzzles.gfx.canvas import CENTER, RIGHT, Canvas, remembered
from gpu_puzzles.gfx.look import HudPart
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.layout import Layout
from gpu_puzzles.present.presentation import Stat, UserState
from gpu_puzzles.ui import style, widgets
from gpu_puzzles.ui.title_card import Best

_PAD = 18.0
_STATUS_SIZE = 15.0
_PROMPT_HEIGHT, _PROMPT_GAP = 36.0, 6.0
_FIGURE_WIDTH, _CELL_GAP = 64.0, 12.0


class Readout(NamedTuple):
    title: str
    subtitle: str
    accent: Color
    score: int  # as far as it has rolled
    swell: float  # from 0 to 1, while the score is rising
    stats: tuple[Stat, ...]
    status: str


class _Places(NamedTuple):
    title: Rect
    title_size: float
    score: Rect
    table: Rect


def draw_hud(
    canvas: Canvas, layout: Layout, readout: Readout, user: UserState, parts: HudPart
) -> None:
    places = _places(layout.info, layout.banded, len(readout.stats))
    if HudPart.TITLE in parts:
        _draw_title(canvas, places, readout.title, readout.subtitle, readout.accent)
    if HudPart.SCORE in parts:
        swell = round(readout.swell, 2)
        _draw_score(canvas, places.score, readout.score, swell, readout.accent, user.best)
    if HudPart.STATS in parts and readout.stats:
        draw_stats = _draw_stat_cells if layout.banded else _draw_stat_rows
        draw_stats(canvas, places.table, readout.stats)
    if HudPart.PROMPTS in parts and user.prompts:
        _draw_prompts(canvas, layout, user)
    if HudPart.STATUS in parts:
        _draw_status(canvas, layout.status, readout.status)


def _draw_prompts(canvas: Canvas, layout: Layout, user: UserState) -> None:
    slots = _prompt_slots(layout.prompts, layout.banded, len(user.prompts))
    for slot, prompt in zip(slots, user.prompts, strict=False):
        if not prompt.clickable:
            _draw_reminder(canvas, slot, prompt.label, prompt.key)
            continue
        hovered = user.pointer is not None and slot.contains(*user.pointer)
        glow = 1.0 if prompt.command in user.held else 0.5 * hovered
        _draw_button(canvas, slot, prompt.command, prompt.label, prompt.key, glow)


@lru_cache(maxsize=32)
def _places(info: Rect, banded: bool, stats: int) -> _Places:
    if not banded:
        roomy = info.height > 420
        score = Rect(info.x, info.y + (100 if roomy else 74), info.width, 112 if roomy else 88)
        top = score.bottom + style.GAP
        table = Rect(info.x, top, info.width, min(52.0 * stats, info.bottom - top))
        return _Places(info, 58.0 if roomy else 42.0, score, table)
    if info.height > 160:
        title, score = info._replace(height=108.0).columns(2, style.GAP)
        top = score.bottom + style.GAP
        return _Places(
            title.inset(4, 8), 68.0, score, info._replace(y=top, height=info.bottom - top)
        )
    title = Rect(info.x, info.bottom - 92, 0.24 * info.width, 92.0)
    score = title._replace(x=title.right + 8, width=0.3 * info.width)
    table = title._replace(x=score.right + 8, width=info.right - score.right - 8)
    return _Places(title.inset(4, 14), 42.0, score, table)


@lru_cache(maxsize=32)
def _prompt_slots(area: Rect, banded: bool, count: int) -> list[Rect]:
    if banded:
        return area.columns(count, _PROMPT_GAP)
    pitch = _PROMPT_HEIGHT + _PROMPT_GAP
    across = 1 if count * pitch <= area.height + _PROMPT_GAP else 2
    down = math.ceil(count / across)
    height = min(area.height, down * pitch - _PROMPT_GAP)
    rows = Rect(area.x, area.bottom - height, area.width, height).rows(down, _PROMPT_GAP)
    return [slot for row in rows for slot in row.columns(across, _PROMPT_GAP)]


_draw_button, _draw_reminder = remembered(widgets.button), remembered(widgets.reminder)


@remembered
def _draw_status(canvas: Canvas, rect: Rect, status: str) -> None:
    if status:
        x, y, width = rect.center_x, rect.center_y, font.measure(status, _STATUS_SIZE)
        shade = Rect.around(x, y, min(width, rect.width) + 24, 22.0)
        canvas.panel(shade, style.PANEL, 0.8, radius=11.0, softness=5.0)
        canvas.text(status, x, y, _STATUS_SIZE, style.MUTED, align=CENTER, fit=rect.width)


@remembered
def _draw_title(canvas: Canvas, places: _Places, title: str, subtitle: str, accent: Color) -> None:
    rect, size = places.title, places.title_size
    y = rect.y + 0.42 * size
    # A shade keeps it readable when a shock ring or the board passes behind.
    shade = rect._replace(height=0.94 * size + 26)
    canvas.panel(shade, style.PANEL, 0.62, radius=24.0, softness=22.0)
    canvas.text(title, rect.x, y, size, style.TEXT, face="heavy", fit=rect.width)
    y += 0.52 * size + 16
    canvas.panel(Rect(rect.x + 1, y - 2, 20, 4), accent, radius=2)
    widgets.caption(
        canvas, subtitle, rect.x + 30, y, blend(accent, WHITE, 0.55), fit=rect.width - 30
    )


@remembered
def _draw_score(
    canvas: Canvas, rect: Rect, score: int, swell: float, accent: Color, best: Best | None
) -> None:
    widgets.card(canvas, rect)
    inner = rect.inset(_PAD, min(_PAD, 0.15 * rect.height))
    used = widgets.caption(canvas, "score", inner.x, inner.y + 6)
    if best is not None:
        color = style.GOLD if isinstance(best, int) and score > best else style.MUTED
        text = f"best {max(best, score):,}" if isinstance(best, int) else f"best {best}"
        widgets.caption(
            canvas, text, inner.right, inner.y + 6, color, RIGHT, inner.width - used - 10
        )
    size = min(56.0, 0.95 * (inner.height - 14)) * (1.0 + 0.07 * swell)
    tint, y = blend(style.TEXT, blend(accent, WHITE, 0.5), swell), (inner.y + 19 + inner.bottom) / 2
    canvas.text(f"{score:,}", inner.x, y, size, tint, face="heavy", tabular=True, fit=inner.width)


def _draw_figure(
    canvas: Canvas, text: str, x: float, y: float, size: float, align: float, room: float
) -> None:
    canvas.text(text, x, y, size, style.TEXT, align=align, face="heavy", tabular=True, fit=room)


@remembered
def _draw_stat_rows(canvas: Canvas, table: Rect, stats: tuple[Stat, ...]) -> None:
    widgets.card(canvas, table)
    for index, (row, stat) in enumerate(
        zip(table.inset(_PAD, 0).rows(len(stats)), stats, strict=True)
    ):
        if index:
            canvas.panel(row._replace(height=1.0), WHITE, 0.08)
        used = widgets.caption(canvas, stat.label, row.x, row.center_y, fit=0.6 * row.width)
        size, room = min(25.0, 0.55 * row.height), row.width - used - 8
        _draw_figure(canvas, stat.value, row.right, row.center_y, size, RIGHT, room)


@remembered
def _draw_stat_cells(canvas: Canvas, table: Rect, stats: tuple[Stat, ...]) -> None:
    """Cells are as wide as their captions need, so that in a narrow band all shrink alike."""
    widgets.card(canvas, table)
    needs = [max(widgets.caption_width(stat.label), _FIGURE_WIDTH) for stat in stats]
    scale = (table.width - _CELL_GAP * (len(stats) + 1)) / sum(needs)
    left, y = table.x + _CELL_GAP, table.center_y
    for stat, need in zip(stats, needs, strict=True):
        room = need * scale
        x, left = left + room / 2, left + room + _CELL_GAP
        fit = widgets.caption_width(stat.label) * scale
        widgets.caption(canvas, stat.label, x, y - 16, align=CENTER, fit=fit)
        _draw_figure(canvas, stat.value, x, y + 11, 26.0, CENTER, room)
