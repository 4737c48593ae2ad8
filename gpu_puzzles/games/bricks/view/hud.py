"""What Bricks shows beside the court, and the path that its bot predicts."""

import math
from itertools import pairwise

from gpu_puzzles.fx.color import WHITE, Color
from gpu_puzzles.games.bricks.bots import casual
from gpu_puzzles.games.bricks.rules.field import HEIGHT, WIDTH
from gpu_puzzles.games.bricks.rules.logic import POWER_TICKS
from gpu_puzzles.games.bricks.rules.state import BASE_SPEED, TOP_SPEED, Power, State
from gpu_puzzles.games.bricks.view import palette
from gpu_puzzles.games.bricks.view.animation import Animation
from gpu_puzzles.games.bricks.view.palette import world
from gpu_puzzles.gfx.canvas import RIGHT, Canvas, remembered
from gpu_puzzles.gfx.frame import Frame
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.presentation import DrawContext
from gpu_puzzles.sim.game import Note
from gpu_puzzles.ui import style, widgets

DOT_SPACING = 13.0  # field units
MOST_DOTS = 70
GAUGE_HEIGHT = 44.0


def draw(frame: Frame, ctx: DrawContext[State, Animation]) -> None:
    if ctx.note is not None:
        _draw_prediction(frame, _predicted_path(ctx.note, ctx.state))
    state, canvas, area = ctx.state, frame.canvas, ctx.layout.aside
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
    if ctx.layout.banded:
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


def _predicted_path(note: Note, state: State) -> list[tuple[float, float]]:
    """What is left of the route that the expert has called, or else the casual bot's guess."""
    route = note.get("route")
    if not isinstance(route, list | tuple):
        ball = casual.first_to_land(state.balls)
        return casual.predicted_path(ball) if ball else []
    start = [(ball.x, ball.y) for ball in state.balls if ball.serial == note.get("ball")]
    ahead = [(x, y) for tick, x, y in filter(_is_corner, route) if tick > state.tick]
    return start + ahead if start and ahead else []


def _is_corner(corner: object) -> bool:
    """Notes come from files, and may hold anything."""
    if not isinstance(corner, list | tuple) or [type(part) for part in corner] != [int] * 3:
        return False
    return bool(0 <= corner[1] <= WIDTH and 0 <= corner[2] <= HEIGHT)


def _draw_prediction(frame: Frame, path: list[tuple[float, float]]) -> None:
    """Dots are counted back from the end, so they stand still as the ball eats them."""
    if not path:
        return
    corners = path[::-1]
    frame.halo(world(*corners[0], 0.05), 0.3, palette.ACCENT, 2.2, ring=0.5)
    along, dots = DOT_SPACING, 0
    for (x0, y0), (x1, y1) in pairwise(corners):
        length = math.dist((x0, y0), (x1, y1))
        while along < length and dots < MOST_DOTS:
            at = world(x0 + (x1 - x0) * along / length, y0 + (y1 - y0) * along / length, 0.05)
            frame.halo(at, 0.11, WHITE, 0.9 * (1.0 - dots / MOST_DOTS))
            along, dots = along + DOT_SPACING, dots + 1
        along -= length
