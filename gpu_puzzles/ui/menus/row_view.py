"""Draws one row of a menu: its label, and its switch, stepper, keys or value."""

import math

from gpu_puzzles.fx.color import WHITE, Color, blend
from gpu_puzzles.gfx.canvas import CENTER, RIGHT, Canvas
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.ui import style, widgets
from gpu_puzzles.ui.menus.pages import Row

ROW_HEIGHT, PAD = 44.0, 14.0
STEPPER_WIDTH, ARROW_WIDTH = 212.0, 36.0
SWITCH_WIDTH, SWITCH_HEIGHT = 46.0, 24.0
SWATCH_SIZE = 28.0
INK = style.PANEL  # on a lit row


def draw_light(canvas: Canvas, rect: Rect, accent: Color) -> None:
    """What lies under the row in focus."""
    canvas.panel(rect.inset(0, 2), accent, 0.35, radius=14, softness=12)
    canvas.panel(rect.inset(0, 2), blend(accent, WHITE, 0.25), radius=12)


def draw_row(canvas: Canvas, rect: Rect, row: Row, accent: Color, lit: bool, name: str) -> None:
    """`name` ends the names of its hotspots."""
    if row.heading:
        x, y = rect.x + PAD, rect.center_y + 6
        used = widgets.caption(canvas, row.label, x, y, blend(accent, WHITE, 0.45)) + 12
        canvas.panel(Rect(x + used, y, rect.width - 2 * PAD - used, 1.0), WHITE, 0.13)
        return
    canvas.hotspots.append((rect, f"accept {name}"))
    ink, faint = (INK, INK) if lit else (style.TEXT, style.MUTED)
    left, right, y = rect.x + PAD, rect.right - PAD, rect.center_y
    if row.switch is not None:
        right -= _draw_switch(canvas, right, y, row, accent, lit)
    elif row.adjust:
        width = min(STEPPER_WIDTH, rect.width / 2)
        stepper = Rect(rect.right - width - 2, rect.y, width, rect.height)
        draw_stepper(canvas, stepper, row, ink, faint, name)
        right = stepper.x
        if row.swatch:
            swatch = Rect.around(right - SWATCH_SIZE / 2, y, SWATCH_SIZE, SWATCH_SIZE)
            canvas.panel(swatch, INK, radius=9)
            canvas.panel(swatch.inset(2), row.swatch, radius=7)
            right = swatch.x
    elif row.leads_on:
        draw_chevron(canvas, right - 3, y, 1, faint)
    elif row.value:
        right -= canvas.text(row.value, right, y, 17, faint, align=RIGHT, fit=0.56 * rect.width)
    for key in reversed(row.keys):
        cap = Rect(right - widgets.keycap_width(key), y - 12, widgets.keycap_width(key), 24)
        if lit:
            canvas.panel(cap, INK, radius=6)
        right -= widgets.keycap(canvas, key, cap.x, y) + 6
    canvas.text(row.label, left, y, 20, ink, fit=max(40.0, right - left - 10))


def _draw_switch(
    canvas: Canvas, right: float, y: float, row: Row, accent: Color, lit: bool
) -> float:
    """Returns its width."""
    track = Rect(right - SWITCH_WIDTH, y - SWITCH_HEIGHT / 2, SWITCH_WIDTH, SWITCH_HEIGHT)
    faint, radius = INK if lit else style.MUTED, SWITCH_HEIGHT / 2
    if row.switch:
        canvas.panel(track, INK if lit else accent, radius=radius)
        canvas.disc(track.right - radius, y, radius - 3.5, WHITE if lit else INK)
    else:
        canvas.panel(track, faint, 0.7, radius=radius, stroke=1.5)
        canvas.disc(track.x + radius, y, radius - 5.5, faint)
    return SWITCH_WIDTH + 12 + canvas.text(row.value, track.x - 12, y, 17, faint, align=RIGHT)


def draw_chevron(canvas: Canvas, tip: float, y: float, way: int, color: Color) -> None:
    for lean in (-5, 5):
        canvas.line((tip - 5 * way, y + lean), (tip, y), 2.2, color)


def draw_stepper(canvas: Canvas, rect: Rect, row: Row, ink: Color, faint: Color, name: str) -> None:
    y, middle = rect.center_y, rect.inset(ARROW_WIDTH, 0)
    for half, move, way in zip(rect.columns(2), ("left", "right"), (-1, 1), strict=True):
        canvas.hotspots.append((half, f"{move} {name}"))
        draw_chevron(canvas, rect.center_x + way * (rect.width / 2 - 15), y, way, faint)
    if row.share is None:
        canvas.text(row.value, middle.center_x, y, 18, ink, align=CENTER, fit=middle.width)
        return
    bar = Rect(middle.x, y - 3, middle.width - 58, 6)
    canvas.panel(bar, ink, 0.22, radius=3)
    canvas.panel(bar._replace(width=bar.width * row.share), ink, math.ceil(row.share), radius=3)
    canvas.text(row.value, middle.right, y, 17, ink, align=RIGHT, tabular=True)
