"""Draws the top page of a menu: as a card, unless it fills the screen."""

import math

from gpu_puzzles.fx.color import WHITE, Color, blend
from gpu_puzzles.fx.easing import clamp, ease_out, progress
from gpu_puzzles.gfx import font
from gpu_puzzles.gfx.canvas import CENTER, Canvas
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.ui import style, widgets
from gpu_puzzles.ui.menus.pages import Page, Pages
from gpu_puzzles.ui.menus.row_view import ROW_HEIGHT, draw_light, draw_row

PAD = 28.0
HEAD_HEIGHT, REMARK_HEIGHT, FOOT_HEIGHT, BARE_FOOT_HEIGHT = 104.0, 34.0, 66.0, 22.0
ENTER_SECONDS, ENTER_UNITS = 0.2, 22.0
PREVIEW_WIDTH, PREVIEW_HEIGHT = 340.0, 450.0  # at the most
PREVIEW_ROWS = 9  # a card is as tall as these, beside a preview
PREVIEW_SHARE = 0.36  # of a narrow screen's width
PREVIEW_ABOVE_FROM_HEIGHT = 1040.0  # of the screen


def draw_pages(canvas: Canvas, pages: Pages, area: Rect, accent: Color, still: bool) -> None:
    """A card is centred in `area`. With `still` nothing slides."""
    first_hotspot, age = len(canvas.hotspots), math.inf if still else pages.age
    if still:
        pages.page.light, pages.page.focus_age = pages.page.focus, math.inf
    if page := pages.full_page:
        page.draw(canvas, accent, age)
    else:
        _draw_card(canvas, pages.page, area, accent, age)
    canvas.opacity = 1.0
    pages.hotspots = canvas.hotspots[first_hotspot:]


def _draw_card(canvas: Canvas, page: Page, area: Rect, accent: Color, age: float) -> None:
    above = beside = 0.0  # the room that a preview takes
    if page.preview:
        area = canvas.screen.inset(24)
        if canvas.screen.height >= PREVIEW_ABOVE_FROM_HEIGHT:
            above = PREVIEW_HEIGHT
        else:
            beside = min(PREVIEW_WIDTH, PREVIEW_SHARE * area.width)
    width = min(page.width + beside, area.width)
    head, body = HEAD_HEIGHT + REMARK_HEIGHT * bool(page.remark), page.body_height(width - 2 * PAD)
    body += above
    explained = page.message or any(row.detail for row in page.rows)
    fixed = head + body + (FOOT_HEIGHT if explained else BARE_FOOT_HEIGHT)
    most = max(1, int((area.height - fixed) // ROW_HEIGHT))
    shown, fewest = min(len(page.rows), most), PREVIEW_ROWS if beside else 0
    height, opening_height = (
        fixed + ROW_HEIGHT * min(max(n, fewest), most) for n in (shown, page.opening_rows)
    )
    entered = ease_out(progress(age, 0.0, ENTER_SECONDS))
    top = min(area.center_y - opening_height / 2, area.bottom - height)
    card = Rect(area.center_x - width / 2, top + ENTER_UNITS * (1.0 - entered), width, height)

    canvas.opacity = 0.35 + 0.65 * entered
    canvas.panel(card, accent, 0.16, radius=26, softness=26)
    canvas.panel(card, style.PANEL, 0.95, radius=22)
    canvas.panel(card, blend(accent, WHITE, 0.5), 0.3, radius=22, stroke=1.0)
    inner = card.inset(PAD, 0)
    _draw_head(canvas, inner, page, accent)
    page.draw_body(canvas, Rect(inner.x, card.y + head, inner.width, body), accent, age)
    rows = Rect(card.x + 14, card.y + head + body, width - 28 - beside, shown * ROW_HEIGHT)
    if page.preview and above:
        place = Rect.around(card.center_x, rows.y - above / 2 - 8, PREVIEW_WIDTH, above - 16)
        page.preview.draw(canvas, place, accent)
    elif page.preview:
        place = Rect(
            rows.right + PAD,
            rows.y,
            beside + 14 - 2 * PAD,
            min(PREVIEW_HEIGHT, card.bottom - rows.y - 20),
        )
        page.preview.draw(canvas, place, accent)
    _draw_rows(canvas, rows, page, shown, accent, page.light)
    if explained:
        _draw_foot(
            canvas,
            Rect(inner.x, card.bottom - FOOT_HEIGHT + 10, inner.width - beside, FOOT_HEIGHT - 10),
            page,
        )


def _draw_head(canvas: Canvas, inner: Rect, page: Page, accent: Color) -> None:
    canvas.panel(Rect(inner.x + 1, inner.y + 31, 20, 4), accent, radius=2)
    tint, room = blend(accent, WHITE, 0.45), inner.width - 50
    widgets.caption(canvas, page.kicker, inner.x + 30, inner.y + 33, tint, fit=room - 30)
    canvas.text(page.title, inner.x, inner.y + 69, 36, style.TEXT, face="heavy", fit=room)
    canvas.text(page.remark, inner.x, inner.y + 110, 17, style.MUTED, fit=inner.width)
    x, y = inner.right - 12, inner.y + 40
    canvas.hotspots.append((Rect.around(x, y, 56, 56), "back"))
    canvas.disc(x, y, 18, WHITE, 0.09)
    for lean in (-5.5, 5.5):
        canvas.line((x - 5.5, y - lean), (x + 5.5, y + lean), 2.0, style.TEXT)


def _draw_rows(
    canvas: Canvas, area: Rect, page: Page, shown: int, accent: Color, light: float
) -> None:
    count = len(page.rows)
    page.top = max(min(page.top, page.focus, count - shown), page.focus - shown + 1)
    light, rects = clamp(light, page.top, page.top + shown - 1), area.rows(shown)
    draw_light(canvas, rects[0]._replace(y=area.y + (light - page.top) * ROW_HEIGHT), accent)
    for index, rect in enumerate(rects, page.top):
        row = page.rows[index]
        if row.starts_group and index > page.top:
            canvas.panel(rect.inset(14, 0)._replace(y=rect.y - 0.5, height=1.0), WHITE, 0.13)
        draw_row(canvas, rect, row, accent, index == round(light), f"row {index}")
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


def _draw_foot(canvas: Canvas, rect: Rect, page: Page) -> None:
    text = page.message or page.rows[page.focus].detail
    lines = font.wrap(text, 15, rect.width - 30)
    lines[1:] = [" ".join(lines[1:])] if lines[1:] else []
    for index, line in enumerate(lines):
        y = rect.center_y - 3 + 20 * (index - (len(lines) - 1) / 2)
        color = style.GOLD if page.message else style.MUTED
        canvas.text(line, rect.x, y, 15, color, fit=rect.width)
