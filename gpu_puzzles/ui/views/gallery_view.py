"""How the gallery of replays is laid out and drawn."""

from functools import lru_cache

from gpu_puzzles.fx.color import WHITE, Color, blend
from gpu_puzzles.gfx.canvas import CENTER, RIGHT, Canvas
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.ui import style, widgets
from gpu_puzzles.ui.menus import buttons, cards, chrome
from gpu_puzzles.ui.menus.pages import Page, Row
from gpu_puzzles.ui.menus.row_view import draw_chevron

USUAL_GRID = (4, 2)  # columns and lines
CARD_WIDTH, CARD_HEIGHT, WORDS_HEIGHT = 270.0, 270.0, 68.0  # about


@lru_cache(maxsize=4)
def arrange(screen: Rect) -> tuple[int, int, list[cards.Card]]:
    """The columns, the lines and the cards."""
    area = chrome.body(screen).inset(0, 4)
    columns, lines = max(2, round(area.width / CARD_WIDTH)), round(area.height / CARD_HEIGHT)
    cells = (c for line in area.rows(lines, cards.GAP) for c in line.columns(columns, cards.GAP))
    return columns, lines, [cards.upright(cell, WORDS_HEIGHT) for cell in cells]


def draw_replay(
    canvas: Canvas, card: cards.Card, row: Row, accent: Color, share: float | None
) -> None:
    """`share` is how far its picture has been worked out, or None if it cannot be."""
    x, y, area = card.picture.center_x, card.picture.center_y, card.words
    if share is None:
        canvas.text("No picture", x, y, 15, style.MUTED, align=CENTER)
    else:
        widgets.meter(canvas, Rect.around(x, y, 90, 5), share, accent)
    first, second, half = area.y + 10, area.y + 35, area.width / 2
    if row.value[:1].isdigit():
        ink = blend(accent, WHITE, 0.5)
        used = canvas.text(
            row.value, area.right, first, 20, ink, align=RIGHT, face="heavy", fit=half
        )
    else:
        used = widgets.caption(canvas, row.value, area.right, first, align=RIGHT, fit=half)
    x = area.x + (canvas.text(row.badge, area.x, first, 17, style.GOLD) + 6) * bool(row.badge)
    canvas.text(row.label, x, first, 20, style.TEXT, face="heavy", fit=area.right - used - x - 8)
    used = canvas.text(row.note, area.right, second, 14, style.MUTED, align=RIGHT, fit=1.15 * half)
    canvas.text(row.aside, area.x, second, 14, style.MUTED, fit=area.width - used - 8)


def draw_pager(canvas: Canvas, shown: range, count: int, accent: Color) -> None:
    """In the header, with buttons that give Page Up and Page Down."""
    x, y = chrome.span(canvas.screen).right, 62.0
    ends = (("PAGEDOWN", 1, shown.stop < count), ("PAGEUP", -1, shown.start > 0))
    for key, way, more in ends if len(shown) < count else ():
        x -= 22
        canvas.disc(x, y, 21, WHITE, 0.3 if more else 0.1, stroke=1.2)
        draw_chevron(
            canvas, x + 3 * way, y, way, style.TEXT if more else blend(accent, style.PANEL, 0.7)
        )
        canvas.hotspots.append((Rect.around(x, y, 50, 56), key))
        x -= 30
    words = f"{shown.start + 1}–{shown.stop} of {count:,}"
    canvas.text(words, x - 4, y, 17, style.MUTED, align=RIGHT, tabular=True)


def draw_empty(canvas: Canvas, page: Page, accent: Color) -> None:
    """The page's remark and its one row, on a plate."""
    area = chrome.body(canvas.screen)
    plate = Rect.around(area.center_x, area.center_y, min(560.0, area.width), 250)
    chrome.plate(canvas, plate, accent)
    x, tint = plate.center_x, blend(accent, WHITE, 0.4)
    canvas.disc(x, plate.y + 62, 30, tint, stroke=2.5)
    canvas.text("▶", x + 2, plate.y + 62, 26, tint, align=CENTER)
    canvas.text(page.remark, x, plate.y + 128, 19, style.TEXT, align=CENTER, fit=plate.width - 48)
    buttons.draw_buttons(canvas, [Rect.around(x, plate.bottom - 54, 200, 48)], page, 0, accent)
