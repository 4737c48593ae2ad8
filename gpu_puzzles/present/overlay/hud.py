"""The HUD that every game gets: the score, two figures, a small title and the status line."""

from typing import Any, NamedTuple

from gpu_puzzles.fx.color import WHITE, Color, blend
from gpu_puzzles.gfx.canvas import CENTER, LEFT, RIGHT, Canvas, Finish, remembered
from gpu_puzzles.gfx.look import HudPart
from gpu_puzzles.present.overlay import lettering
from gpu_puzzles.present.overlay.layout import FIGURES_ABREAST_WIDTH, Layout
from gpu_puzzles.present.overlay.lettering import INK, SOFT_INK, caption, legible
from gpu_puzzles.present.overlay.prompts import draw_prompts
from gpu_puzzles.present.presentation import DrawContext, Hud, Presentation, Stat
from gpu_puzzles.ui import style
from gpu_puzzles.ui.title_card import Best

FIGURES_SHOWN = 2
FIGURE_PADDING = 10.0  # or a long figure would read as one with the next
LARGEST_SCORE_SIZE, SCORE_SWELL = 78.0, 0.06
SCORE_SHARE = 0.52  # of a band's width
_STATUS_SIZE = 15.0


class Readout(NamedTuple):
    title: str
    subtitle: str
    accent: Color
    score: int  # as far as it has rolled
    swell: float  # from 0 to 1, while the score is rising
    stats: tuple[Stat, ...]
    status: str


def draw_hud(
    hud: Hud,
    presentation: Presentation[Any, Any, Any],
    ctx: DrawContext[Any, Any, Any],
    readout: Readout,
) -> None:
    """All but the call-outs. A hint that a person has asked for shows even with advice off."""
    canvas, layout, user = hud.canvas, hud.layout, ctx.user
    parts = ctx.look.hud | HudPart.ADVICE if user.hint else ctx.look.hud
    for part, draw in presentation.hud.items():
        if part in parts:
            draw(hud, ctx)
    if HudPart.TITLE in parts:
        _draw_title(canvas, layout, readout.title, readout.subtitle)
    if HudPart.SCORE in parts:
        _draw_score(canvas, layout, readout.score, round(readout.swell, 2), hud.accent, user.best)
    if HudPart.STATS in parts and readout.stats:
        _draw_stats(canvas, layout, readout.stats[:FIGURES_SHOWN])
    if HudPart.PROMPTS in parts and user.prompts:
        draw_prompts(canvas, layout, user)
    if HudPart.STATUS in parts and readout.status:
        draw_status(canvas, layout, readout.status)


@remembered
def _draw_title(canvas: Canvas, layout: Layout, title: str, subtitle: str) -> None:
    area = layout.title
    with canvas.shaded(layout.board):
        if layout.banded:
            used = canvas.text(title, area.x, area.center_y, 17.0, INK, face="heavy") + 12
            caption(canvas, subtitle, area.x + used, area.center_y, fit=area.width - used)
            return
        x, room = area.right, area.width
        canvas.text(title, x, area.y + 9, 22.0, INK, align=RIGHT, face="heavy", fit=room)
        narrow = lettering.caption_width(subtitle) > room
        for row, words in enumerate(subtitle.split(" · ") if narrow else [subtitle]):
            caption(canvas, words, x, area.y + 34 + 17 * row, align=RIGHT, fit=room)


def _score_size(layout: Layout) -> float:
    area = layout.info
    return min(LARGEST_SCORE_SIZE, area.height - 20 if layout.banded else 0.31 * area.width)


@remembered
def _draw_score(
    canvas: Canvas, layout: Layout, score: int, swell: float, accent: Color, best: Best | None
) -> None:
    area, size = layout.info, _score_size(layout)
    room = area.width * (SCORE_SHARE if layout.banded else 1.0)
    label, ink = "score", SOFT_INK
    if isinstance(best, int) and score > best:
        label, ink = "new best", legible(style.GOLD)
    elif best is not None:
        label = f"best {best:,}" if isinstance(best, int) else f"best {best}"
    tint = legible(accent)
    with canvas.shaded(layout.board):
        caption(canvas, label, area.x + 2, area.y + 7, ink, fit=room)
        canvas.text(
            f"{score:,}", area.x, area.y + 22 + 0.4 * size, size * (1.0 + SCORE_SWELL * swell),
            blend(WHITE, tint, swell), face="heavy", tabular=True, fit=room,
            finish=Finish(foot=tint),
        )  # fmt: skip


@remembered
def _draw_stats(canvas: Canvas, layout: Layout, stats: tuple[Stat, ...]) -> None:
    area, score_size = layout.info, _score_size(layout)
    size, under_score = max(22.0, 0.42 * score_size), area.y + 42 + 0.8 * score_size
    if layout.banded:
        start = (SCORE_SHARE + 0.03) * area.width
        cells = area._replace(x=area.x + start, width=area.width - start).columns(FIGURES_SHOWN, 12)
    elif area.width >= FIGURES_ABREAST_WIDTH:
        row = area._replace(x=area.x + 2, y=under_score, width=lettering.gauge_width(area))
        cells = row.columns(FIGURES_SHOWN, 12)
    else:
        cells = area._replace(y=under_score, height=area.bottom - under_score).rows(FIGURES_SHOWN)
    with canvas.shaded(layout.board):
        for cell, stat in zip(cells, stats, strict=False):
            x, align = (cell.right, RIGHT) if layout.banded else (cell.x, LEFT)
            caption(canvas, stat.label, x, cell.y + 7, align=align, fit=cell.width)
            y = cell.y + 21 + 0.4 * size
            room = cell.width - FIGURE_PADDING
            lettering.figure(canvas, stat.value, x, y, size, align=align, fit=room)


@remembered
def draw_status(canvas: Canvas, layout: Layout, status: str) -> None:
    area = layout.status
    with canvas.shaded(layout.board):
        x, y = area.center_x, area.center_y
        canvas.text(status, x, y, _STATUS_SIZE, SOFT_INK, align=CENTER, fit=area.width)
