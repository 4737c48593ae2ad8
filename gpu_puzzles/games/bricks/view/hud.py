"""What Bricks shows beside the court: the level's name and gauges."""

from functools import lru_cache

from gpu_puzzles.fx.color import Color
from gpu_puzzles.games.bricks.rules.logic import POWER_TICKS
from gpu_puzzles.games.bricks.rules.state import BASE_SPEED, TOP_SPEED, Power
from gpu_puzzles.games.bricks.view import palette
from gpu_puzzles.games.bricks.view.animation import Context
from gpu_puzzles.gfx.canvas import RIGHT, Canvas, remembered
from gpu_puzzles.gfx.look import HudPart
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.presentation import Hud
from gpu_puzzles.ui import style, widgets

GAUGE_HEIGHT = 44.0


def _draw_panel(hud: Hud, ctx: Context) -> None:
    state, canvas, area = ctx.state, hud.canvas, hud.layout.aside
    level = state.course.level(state.level)
    cleared = 1.0 - state.grid.bricks / max(1, level.grid.bricks)
    gauges = [
        ("bricks", str(state.grid.bricks), cleared, palette.ACCENT),
        ("speed", f"×{state.speed / BASE_SPEED:.1f}", state.speed / TOP_SPEED, palette.FAST_BALL),
    ]
    for power, (ends, full) in enumerate(zip(state.powers, POWER_TICKS, strict=True)):
        if ends > state.tick and state.outcome == "playing":
            name, color = palette.POWERS[Power(power)]
            gauges.append((name, "", (ends - state.tick) / full, color))
    best = ctx.user.part_bests.get(level.name)
    card, head, cells = _places(area, hud.layout.banded, len(gauges))
    _draw_head(
        canvas, card, head, "this level" if best is None else f"level best {best:,}", level.name
    )
    for cell, gauge in zip(cells, gauges, strict=False):
        _draw_gauge(canvas, cell, *gauge)


@lru_cache(maxsize=16)
def _places(area: Rect, banded: bool, gauges: int) -> tuple[Rect, Rect, list[Rect]]:
    """The card, its head, and a cell for each gauge that it has room for."""
    if banded:
        area = area._replace(height=min(area.height, 76.0))
        inner = Rect.around(area.center_x, area.center_y + 4, area.width - 36, GAUGE_HEIGHT)
        head, *cells = inner.columns(gauges + 1, 20)
        return area, head, cells
    gauges = min(gauges, int((area.height - 78) // GAUGE_HEIGHT))
    area = area._replace(height=78 + GAUGE_HEIGHT * gauges)
    inner = area.inset(18, 14)
    cells = Rect(inner.x, inner.y + 58, inner.width, GAUGE_HEIGHT * gauges).rows(gauges)
    return area, inner._replace(height=GAUGE_HEIGHT), cells


@remembered
def _draw_head(canvas: Canvas, card: Rect, head: Rect, caption: str, name: str) -> None:
    widgets.card(canvas, card)
    widgets.caption(canvas, caption, head.x, head.y + 8, fit=head.width)
    canvas.text(name, head.x, head.y + 31, 23, style.TEXT, face="heavy", fit=head.width)


@remembered
def _draw_gauge(
    canvas: Canvas, cell: Rect, name: str, value: str, share: float, color: Color
) -> None:
    widgets.caption(canvas, name, cell.x, cell.y + 9)
    canvas.text(
        value, cell.right, cell.y + 9, 17, style.TEXT, align=RIGHT, face="heavy", tabular=True
    )
    widgets.meter(canvas, Rect(cell.x, cell.y + 24, cell.width, 6), share, color)


PARTS = {HudPart.PANEL: _draw_panel}
