"""What Bricks shows beside the court: the level's name, and the time left of each power."""

from gpu_puzzles.fx.color import Color
from gpu_puzzles.games.bricks.rules.logic import POWER_TICKS
from gpu_puzzles.games.bricks.rules.state import Power
from gpu_puzzles.games.bricks.view import palette
from gpu_puzzles.games.bricks.view.animation import Context
from gpu_puzzles.gfx.canvas import Canvas, remembered
from gpu_puzzles.gfx.look import HudPart
from gpu_puzzles.present.overlay import lettering
from gpu_puzzles.present.overlay.layout import Layout
from gpu_puzzles.present.presentation import Hud

Gauge = tuple[str, str, float, Color]


def _draw_panel(hud: Hud, ctx: Context) -> None:
    state = ctx.state
    level = state.course.level(state.level)
    cleared = 1.0 - state.grid.bricks / max(1, level.grid.bricks)
    best = ctx.user.part_bests.get(level.name)
    gauges = [(level.name, "" if best is None else f"best {best:,}", cleared, palette.ACCENT)]
    for power, (ends, full) in enumerate(zip(state.powers, POWER_TICKS, strict=True)):
        if ends > state.tick and state.outcome == "playing":
            name, color = palette.POWERS[Power(power)]
            gauges.append((name.capitalize(), "", round((ends - state.tick) / full, 3), color))
    _draw_gauges(hud.canvas, hud.layout, tuple(gauges))


@remembered
def _draw_gauges(canvas: Canvas, layout: Layout, gauges: tuple[Gauge, ...]) -> None:
    with canvas.shaded(layout.board):
        for cell, gauge in zip(lettering.gauge_cells(layout, len(gauges)), gauges, strict=False):
            lettering.gauge(canvas, cell, *gauge)


PARTS = {HudPart.PANEL: _draw_panel}
