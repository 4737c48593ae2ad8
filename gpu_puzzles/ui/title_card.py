"""A game's name in lights, beside its board: for title cards and the menu."""

from gpu_puzzles.fx.color import WHITE, Color, blend, rgb
from gpu_puzzles.fx.easing import ease_out, progress
from gpu_puzzles.gfx.canvas import LEFT, RIGHT, Canvas
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.ui import style, widgets

PRODUCT = "GPU Puzzles"
LOGO_CODES = (0x4FD8FF, 0xFFC94A, 0x9B7BFF, 0xFF5FA2)
TITLE_SIZE = 104.0
HEADING_HEIGHT = 172.0
NAME_SIZE, NAME_SECONDS = 54.0, 4.5
ARRIVE_SECONDS, STAGGER_SECONDS, ARRIVE_UNITS = 0.35, 0.05, 36.0


Best = int | str  # a score, or a time as it is shown


def arrival(canvas: Canvas, age: float, order: int, opacity: float = 1.0) -> float:
    """Fades in what is drawn next, after `order` others. Returns how far it has left to slide."""
    arrived = ease_out(progress(age, order * STAGGER_SECONDS, ARRIVE_SECONDS))
    canvas.opacity = opacity * arrived
    return ARRIVE_UNITS * (1.0 - arrived) ** 2


def logo(canvas: Canvas, x: float, y: float, size: float) -> None:
    """Four tiles, one of them tipping, and the product's name."""
    side = 0.6 * size
    for index, color in enumerate(map(rgb, LOGO_CODES)):
        row, column = divmod(index, 2)
        out = 0.07 * size * (index == 1)
        left, top = x + 1.16 * side * column + out, y + side * (1.16 * row - 1.08) - out
        angle = 0.3 * (index == 1)
        canvas.panel(Rect(left, top, side, side), color, radius=0.28 * side, angle=angle)
    canvas.text(PRODUCT.upper(), x + 1.85 * size, y, size, style.TEXT, face="heavy", tracking=0.05)


def shade(canvas: Canvas, rect: Rect, alpha: float = 0.5) -> None:
    """A soft pool of dark, on which words can be read over any backdrop."""
    canvas.panel(rect, style.PANEL, alpha, radius=120.0, softness=130.0)


def heading(
    canvas: Canvas, area: Rect, kicker: str, title: str, line: str, accent: Color, age: float
) -> None:
    opacity = canvas.opacity
    x = area.x - arrival(canvas, age, 0, opacity)
    canvas.panel(Rect(x + 3, area.y + 6, 30, 5), accent, radius=3)
    widgets.caption(canvas, kicker, x + 45, area.y + 8, blend(accent, WHITE, 0.5), fit=area.width)
    x = area.x - arrival(canvas, age, 1, opacity)
    canvas.text(title, x, area.y + 73, TITLE_SIZE, style.TEXT, face="heavy", fit=area.width)
    x = area.x - arrival(canvas, age, 2, opacity)
    canvas.text(line, x + 3, area.y + 146, 23, style.TEXT, fit=area.width)
    canvas.opacity = opacity


def name(
    canvas: Canvas, kicker: str, title: str, accent: Color, age: float, still: bool, match: bool
) -> None:
    """In a top corner, for the first seconds of a round of the show."""
    screen, leaving = canvas.screen, progress(age, NAME_SECONDS - ARRIVE_SECONDS, ARRIVE_SECONDS)
    x, top, align, room = screen.right - 44, 40.0, RIGHT, min(0.42 * screen.width, 400.0)
    if match:  # its scoreboard has the top, and its boards most of the width
        x, top, align, room = 36.0, 124.0, LEFT, 0.3 * min(screen[2:])
    with canvas.shaded(Rect(screen.x, screen.bottom, 0.0, 0.0)):
        slid = (not still) * arrival(canvas, age, 8, 1.0 - leaving)
        tint = blend(accent, WHITE, 0.6)
        canvas.text(kicker.upper(), x + slid, top, 17, tint, align=align, tracking=0.12, fit=room)
        slid = (not still) * arrival(canvas, age, 9, 1.0 - leaving)
        canvas.text(
            title, x + slid, top + 42, NAME_SIZE, style.TEXT, align=align, face="heavy", fit=room
        )
    canvas.opacity = 1.0
