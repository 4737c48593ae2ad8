"""What a visitor's game says of itself: that it is for fun, or that its time is running out."""

import math

from gpu_puzzles.app.play.session import Session
from gpu_puzzles.base.durations import clock_text
from gpu_puzzles.fx.easing import lerp, progress, smooth
from gpu_puzzles.gfx import font
from gpu_puzzles.gfx.canvas import CENTER, Canvas
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.sim.clock import TICK_RATE
from gpu_puzzles.ui import style, widgets

FOR_FUN = "This one is for fun"
WARNING_SECONDS, URGENT_SECONDS = 60, 10
LARGE_SECONDS, SHRINK_SECONDS = 4.0, 0.5
LARGE_SIZE, SIZE, MARGIN = 28.0, 19.0, 14.0  # in HUD units
HEIGHT_EMS, PADDING_EMS, CARD_ALPHA = 2.0, 1.4, 0.92


def draw_badge(canvas: Canvas, session: Session, age: float) -> None:
    """In a corner that the HUD leaves free. `age` counts from the start of the visit."""
    left = math.ceil((session.last_tick - session.run.tick) / TICK_RATE)
    if left <= WARNING_SECONDS:
        text = f"{clock_text(left)} left"
        ink, size = style.DANGER if left <= URGENT_SECONDS else style.GOLD, LARGE_SIZE
    elif session.for_fun:
        text, ink = FOR_FUN, style.GOLD
        size = lerp(LARGE_SIZE, SIZE, smooth(progress(age, LARGE_SECONDS, SHRINK_SECONDS)))
    else:
        return
    screen = canvas.screen
    upright = screen.height > screen.width
    size = min(size, SIZE) if upright else size  # the figures are just below
    height = HEIGHT_EMS * size
    width = font.lay_out(text, "heavy").width * size + PADDING_EMS * size
    top = MARGIN / 2 if upright else screen.bottom - height - MARGIN
    card = Rect(screen.right - width - MARGIN, top, width, height)
    widgets.card(canvas, card, CARD_ALPHA)
    canvas.text(text, card.center_x, card.center_y, size, ink, align=CENTER, face="heavy")
