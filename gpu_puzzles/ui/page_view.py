"""Draws the top page of a menu as a card."""

import math

from gpu_puzzles.fx.color import WHITE, Color, blend
from gpu_puzzles.fx.easing import ease_out, progress
from gpu_puzzles.gfx import font
from gpu_puzzles.gfx.canvas import CENTER, RIGHT, Canvas
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.ui import style, widgets
from gpu_puzzles.ui.pages import Page, Pages, Row

PAD = 28.0
HEAD_HEIGHT, ROW_HEIGHT, FOOT_HEIGHT, BARE_FOOT_HEIGHT = 104.0, 44.0, 66.0, 22.0
ENTER_SECONDS, ENTER_UNITS = 0.2, 22.0
STEPPER_WIDTH, ARROW_WIDTH = 212.0, 36.0
INK = style.PANEL  # on a lit row


def draw_pages(canvas: Canvas, pages: Pages, area: Rect, accent: Color, still: bool) -> None:
    """The card is centred in `area`. With `still` it does not slide in."""
    page, first_hotspot = pages.page, len(canvas.hotspots)
    width = min(page.width, area.width)
    body = page.body_height(width - 2 * PAD)
    explained = page.message or any(row.detail for row in page.rows)
    fixed = HEAD_HEIGHT + body + (FOOT_HEIGHT if explained else BARE_FOOT_HEIGHT)
    shown = max(1, min(len(page.rows), int((area.height - fixed) // ROW_HEIGHT)))
    entered = 1.0 if still else ease_out(progress(pages.age, 0.0, ENTER_SECONDS))
    y = area.center_y + ENTER_UNITS * (1.0 - entered)
    card = Rect.around(area.center_x, y, width, fixed + shown * ROW_HEIGHT)

    canvas.opacity = 0.35 + 0.65 * entered
    canvas.panel(card, accent, 0.16, radius=26, softness=26)
    canvas.panel(card, style.PANEL, 0.95, radius=22)
    canvas.panel(card, blend(accent, WHITE, 0.5), 0.3, radius=22, stroke=1.0)
    inner = card.inset(PAD, 0)
    _draw_head(canvas, inner, page, accent)
    page.draw_body(canvas, Rect(inner.x, card.y + HEAD_HEIGHT, inner.width, body), accent)
    rows = Rect(card.x + 14, card.y + HEAD_HEIGHT + body, width - 28, shown * ROW_HEIGHT)
    _draw_rows(canvas, rows, page, shown, accent)
    if explained:
        _draw_foot(canvas, Rect(inner.x, rows.bottom + 10, inner.width, FOOT_HEIGHT - 10), page)
    canvas.opacity = 1.0
    pages.hotspots = canvas.hotspots[first_hotspot:]


def draw_row(canvas: Canvas, rect: Rect, row: Row, accent: Color | None, name: str) -> None:
    """An `accent` lights the row as the one in focus. `name` ends the names of its hotspots."""
    canvas.hotspots.append((rect, f"accept {name}"))
    ink, faint = (INK, INK) if accent else (style.TEXT, style.MUTED)
    if accent:
        canvas.panel(rect.inset(0, 2), accent, 0.35, radius=14, softness=12)
        canvas.panel(rect.inset(0, 2), blend(accent, WHITE, 0.25), radius=12)
    right, y = rect.right - 14, rect.center_y
    if row.adjust:
        stepper = Rect(rect.right - STEPPER_WIDTH - 2, rect.y, STEPPER_WIDTH, rect.height)
        _draw_stepper(canvas, stepper, row, ink, faint, name)
        right = stepper.x
    elif row.value:
        room = 0.56 * rect.width
        right -= canvas.text(row.value, right, y, 17, faint, align=RIGHT, tabular=True, fit=room)
    for key in reversed(row.keys):
        cap = Rect(right - widgets.keycap_width(key), y - 12, widgets.keycap_width(key), 24)
        if accent:
            canvas.panel(cap, INK, radius=6)
        right -= widgets.keycap(canvas, key, cap.x, y) + 6
    canvas.text(row.label, rect.x + 14, y, 20, ink, fit=max(40.0, right - rect.x - 24))


def _draw_head(canvas: Canvas, inner: Rect, page: Page, accent: Color) -> None:
    canvas.panel(Rect(inner.x + 1, inner.y + 31, 20, 4), accent, radius=2)
    tint, room = blend(accent, WHITE, 0.45), inner.width - 50
    widgets.caption(canvas, page.kicker, inner.x + 30, inner.y + 33, tint, fit=room - 30)
    canvas.text(page.title, inner.x, inner.y + 69, 36, style.TEXT, face="heavy", fit=room)
    x, y = inner.right - 12, inner.y + 40
    canvas.hotspots.append((Rect.around(x, y, 56, 56), "back"))
    canvas.disc(x, y, 18, WHITE, 0.09)
    for lean in (-5.5, 5.5):
        canvas.line((x - 5.5, y - lean), (x + 5.5, y + lean), 2.0, style.TEXT)


def _draw_rows(canvas: Canvas, area: Rect, page: Page, shown: int, accent: Color) -> None:
    count = len(page.rows)
    page.top = max(min(page.top, page.focus, count - shown), page.focus - shown + 1)
    for index, rect in enumerate(area.rows(shown), page.top):
        lit = accent if index == page.focus else None
        draw_row(canvas, rect, page.rows[index], lit, f"row {index}")
    if shown == count:
        return
    thumb = Rect(area.right + 5, area.y + area.height * page.top / count, 4, 0.0)
    canvas.panel(thumb._replace(height=area.height * shown / count), WHITE, 0.4, radius=2)
    ends = (
        ("up", "▲", area.y - 8, page.top),
        ("down", "▼", area.bottom + 9, count - shown - page.top),
    )
    for move, arrow, y, hidden in ends:
        if hidden:
            canvas.text(arrow, area.right - 20, y, 12, style.MUTED, align=CENTER)
            canvas.hotspots.append((Rect.around(area.right - 20, y, 60, 18), move))


def _draw_stepper(
    canvas: Canvas, rect: Rect, row: Row, ink: Color, faint: Color, name: str
) -> None:
    y, middle = rect.center_y, rect.inset(ARROW_WIDTH, 0)
    for half, move, way in zip(rect.columns(2), ("left", "right"), (-1, 1), strict=True):
        canvas.hotspots.append((half, f"{move} {name}"))
        tip = rect.center_x + way * (rect.width / 2 - 15)
        for lean in (-5, 5):
            canvas.line((tip - 5 * way, y + lean), (tip, y), 2.2, faint)
    if row.share is None:
        canvas.text(row.value, middle.center_x, y, 18, ink, align=CENTER, fit=middle.width)
        return
    bar = Rect(middle.x, y - 3, middle.width - 54, 6)
    canvas.panel(bar, ink, 0.22, radius=3)
    canvas.panel(bar._replace(width=bar.width * row.share), ink, math.ceil(row.share), radius=3)
    canvas.text(row.value, middle.right, y, 17, ink, align=RIGHT, tabular=True)


def _draw_foot(canvas: Canvas, rect: Rect, page: Page) -> None:
    text = page.message or page.rows[page.focus].detail
    lines = font.wrap(text, 15, rect.width - 30)
    lines[1:] = [" ".join(lines[1:])] if lines[1:] else []
    for index, line in enumerate(lines):
        y = rect.center_y - 3 + 20 * (index - (len(lines) - 1) / 2)
        color = style.GOLD if page.message else style.MUTED
        canvas.text(line, rect.x, y, 15, color, fit=rect.width)
