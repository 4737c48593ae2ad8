"""What stands over the board while a person's game waits: the pause, the count-in, the end."""

import math

from gpu_puzzles.fx.easing import ease_out
from gpu_puzzles.gfx.canvas import CENTER, Canvas
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.ui import style, widgets


def draw_footer(canvas: Canvas, board: Rect, state: str, ways_on: widgets.Legend) -> None:
    """For someone who is studying the board, it keeps to the foot of the screen."""
    x, y, width = board.center_x, canvas.screen.bottom - 21, widgets.legend_width(ways_on)
    widgets.card(canvas, Rect.around(x, y, width + 160, 36), 1.0)
    widgets.caption(canvas, state, x - width / 2 - 60, y, style.GOLD)
    widgets.legend(canvas, ways_on, x - width / 2 + 60, y)


def draw_paused(canvas: Canvas, board: Rect, ways_on: widgets.Legend) -> None:
    x, y, width = board.center_x, board.center_y, widgets.legend_width(ways_on)
    widgets.card(canvas, Rect.around(x, y, max(width, 230.0) + 56, 132), 0.9)
    canvas.text("PAUSED", x, y - 20, 54, style.TEXT, align=CENTER, face="heavy")
    widgets.legend(canvas, ways_on, x - width / 2, y + 35)


def draw_count(canvas: Canvas, board: Rect, beats_left: float, still: bool) -> None:
    beat, x, y = math.ceil(beats_left), board.center_x, board.center_y
    fresh = 0.0 if still else 1.0 - ease_out(beat - beats_left)
    size = 110 + 50 * fresh
    canvas.text(str(beat), x, y, size, style.TEXT, align=CENTER, face="heavy", halo=0.9)
