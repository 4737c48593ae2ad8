"""Draws a page's rows as buttons: wide ones, and tiles with a sign over a word."""

from collections.abc import Sequence

from gpu_puzzles.fx.color import WHITE, Color, blend
from gpu_puzzles.gfx import font
from gpu_puzzles.gfx.canvas import CENTER, Canvas
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.ui import style, widgets
from gpu_puzzles.ui.menus.pages import Page, Row
from gpu_puzzles.ui.menus.row_view import INK, draw_stepper

GAP, RADIUS = 10.0, 14.0
TILE_FROM_HEIGHT = 66.0
FOCUS_GROWTH = 2.0  # HUD units on each side


def draw_button(canvas: Canvas, rect: Rect, row: Row, accent: Color, lit: float, name: str) -> None:
    """`lit` grows from above 0 to 1 as it takes the focus, and `name` is its hotspot's."""
    canvas.hotspots.append((rect, name))
    ink, x, y = INK if lit else style.TEXT, rect.center_x, rect.center_y
    if lit:
        canvas.panel(rect.inset(-2), accent, 0.4 * lit, radius=RADIUS + 4, softness=18)
        canvas.panel(rect.inset(-FOCUS_GROWTH * lit), blend(accent, WHITE, 0.25), radius=RADIUS)
    else:
        canvas.panel(rect, blend(style.PANEL, WHITE, 0.13), 0.9, radius=RADIUS, edge=0.16)
    icon = ("★" if row.switch else "○") if row.switch is not None else row.icon
    tint = INK if lit else style.GOLD if row.switch else blend(accent, WHITE, 0.4)
    if rect.height >= TILE_FROM_HEIGHT:
        canvas.text(icon, x, y - 13, 22, tint, align=CENTER)
        canvas.text(row.short or row.label, x, y + 18, 14, ink, align=CENTER, fit=rect.width - 10)
        return
    if row.adjust:
        draw_stepper(canvas, rect, row, ink, ink, name.removeprefix("accept "))
        return
    size, key = min(21.0, 0.4 * rect.height), next(iter(row.keys), "")
    before = size + 10 if icon else 0.0
    after = widgets.keycap_width(key) + 12 if key else 0.0
    width = min(font.measure(row.label, size, "heavy"), rect.width - before - after - 24)
    x -= (before + width + after) / 2
    canvas.text(icon, x + size / 2, y, 0.85 * size, tint, align=CENTER)
    canvas.text(row.label, x + before, y, size, ink, face="heavy", fit=width)
    if key:
        x += before + width + 12
        canvas.panel(Rect(x, y - 12, widgets.keycap_width(key), 24), INK, radius=6)
        widgets.keycap(canvas, key, x, y)


def draw_buttons(
    canvas: Canvas, rects: Sequence[Rect], page: Page, first: int, accent: Color
) -> None:
    """The page's rows from `first` on, one in each rectangle."""
    for index, rect in enumerate(rects, first):
        draw_button(canvas, rect, page.rows[index], accent, page.lit(index), f"accept row {index}")


def tiles(line: Rect, count: int) -> list[Rect]:
    return line.columns(count, GAP - 2) if count else []
