"""What stands over the board while a person's game waits: the pause, and the count-in."""

import math

from gpu_puzzles.fx.easing import ease_out
from gpu_puzzles.gfx.canvas import CENTER
from gpu_puzzles.gfx.frame import Frame
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.ui import style, widgets

DIMMING = 0.35


def draw_paused(frame: Frame, ways_on: widgets.Legend, studying: bool) -> None:
    """For someone `studying` the board, it keeps to the foot of the screen."""
    canvas, x, y = frame.canvas, frame.board.center_x, frame.board.center_y
    width = widgets.legend_width(ways_on)
    if studying:
        y = canvas.screen.bottom - 21
        widgets.card(canvas, Rect.around(x, y, width + 160, 36), 1.0)
        widgets.caption(canvas, "paused", x - width / 2 - 60, y, style.GOLD)
        widgets.legend(canvas, ways_on, x - width / 2 + 60, y)
        return
    frame.dimming = DIMMING
    widgets.card(canvas, Rect.around(x, y, max(width, 230.0) + 56, 132), 0.9)
    canvas.text("PAUSED", x, y - 20, 54, style.TEXT, align=CENTER, face="heavy")
    widgets.legend(canvas, ways_on, x - width / 2, y + 35)


def draw_count(frame: Frame, beats_left: float) -> None:
    beat, x, y = math.ceil(beats_left), frame.board.center_x, frame.board.center_y
    fresh = 0.0 if frame.look.reduced_motion else 1.0 - ease_out(beat - beats_left)
    frame.dimming = DIMMING * min(beats_left, 1.0)
    size = 110 + 50 * fresh
    frame.canvas.text(str(beat), x, y, size, style.TEXT, align=CENTER, face="heavy", halo=0.9)
