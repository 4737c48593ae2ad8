"""A game's name in lights, beside its board: for title cards and the menu."""

from collections.abc import Sequence
from typing import NamedTuple

from gpu_puzzles.fx.color import WHITE, Color, blend, rgb
from gpu_puzzles.fx.easing import ease_out, progress
from gpu_puzzles.gfx.canvas import RIGHT, Canvas
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.ui import style, widgets

PRODUCT = "GPU Puzzles"
LOGO_CODES = (0x4FD8FF, 0xFFC94A, 0x9B7BFF, 0xFF5FA2)
TITLE_SIZE = 104.0
HEADING_HEIGHT = 172.0
PLACE_HEIGHT = 36.0
ARRIVE_SECONDS, STAGGER_SECONDS, ARRIVE_UNITS = 0.35, 0.05, 36.0


Best = int | str  # a score, or a time as it is shown


class Place(NamedTuple):
    """A line of a high-score table."""

    place: int
    initials: str
    result: Best
    assisted: bool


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


def places(canvas: Canvas, area: Rect, table: Sequence[Place], age: float) -> None:
    """As many of the best as there is room for."""
    opacity = canvas.opacity
    for index, place in enumerate(table[: int(area.height // PLACE_HEIGHT)]):
        x = area.x - arrival(canvas, age, 3 + index, opacity)
        y = area.y + (index + 0.5) * PLACE_HEIGHT
        color = style.TEXT if index or place.assisted else style.GOLD
        canvas.panel(Rect(x, y - PLACE_HEIGHT / 2, area.width, 1), WHITE, 0.14)
        canvas.text(str(place.place), x + 3, y, 16, style.MUTED, tabular=True)
        canvas.text(place.initials, x + 34, y, 20, color, face="heavy", tracking=0.12)
        if place.assisted:
            widgets.caption(canvas, "assisted", x + 108, y, fit=0.26 * area.width)
        text = place.result if isinstance(place.result, str) else f"{place.result:,}"
        canvas.text(text, x + area.width, y, 20, color, align=RIGHT, face="heavy", tabular=True)
    canvas.opacity = opacity
