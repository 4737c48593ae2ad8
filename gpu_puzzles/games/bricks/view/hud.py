"""What Bricks shows beside the court: the level's name and gauges."""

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
    if hud.layout.banded:
        area = area._replace(height=min(area.height, 76.0))
        widgets.card(canvas, area)
        inner = Rect.around(area.center_x, area.center_y + 4, area.width - 36, GAUGE_HEIGHT)
        head, *cells = inner.columns(len(gauges) + 1, 20)
    else:
        gauges = gauges[: int((area.height - 78) // GAUGE_HEIGHT)]
        area = area._replace(height=78 + GAUGE_HEIGHT * len(gauges))
        widgets.card(canvas, area)
        inner = area.inset(18, 14)
        head = inner._replace(height=GAUGE_HEIGHT)
        cells = Rect(inner.x, inner.y + 58, inner.width, GAUGE_HEIGHT * len(gauges)).rows(
            len(gauges)
        )
    caption = "this level" if best is None else f"level best {best:,}"
    widgets.caption(canvas, caption, head.x, head.y + 8, fit=head.width)
    canvas.text(level.name, head.x, head.y + 31, 23, style.TEXT, face="heavy", fit=head.width)
    for cell, gauge in zip(cells, gauges, strict=True):
        _draw_gauge(canvas, cell, *gauge)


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
