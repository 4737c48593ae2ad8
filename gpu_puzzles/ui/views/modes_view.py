"""How the cards of a game's modes, and the options under them, are laid out and drawn."""

import math
from functools import lru_cache
from typing import NamedTuple

from gpu_puzzles.fx.color import WHITE, Color, blend
from gpu_puzzles.fx.easing import ease_out, lerp, progress
from gpu_puzzles.gfx.canvas import CENTER, Canvas
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.ui import style, widgets
from gpu_puzzles.ui.menus import cards, chrome
from gpu_puzzles.ui.menus.pages import FIRST_LIGHT, LIGHT_UP_SECONDS, Page
from gpu_puzzles.ui.menus.row_view import INK, ROW_HEIGHT, draw_light, draw_row
from gpu_puzzles.ui.title_card import arrival

WORDS_HEIGHT, START_WIDTH, START_HEIGHT = 138.0, 92.0, 32.0
OPTION_WIDTH, OPTIONS_PAD, OPTION_COLUMNS = 430.0, 8.0, 2


class ModesLayout(NamedTuple):
    cards: tuple[cards.Card, ...]
    options: Rect


@lru_cache(maxsize=4)
def arrange(screen: Rect, modes: int, most_options: int) -> ModesLayout:
    """There is room for any mode's options, so that nothing moves as the mode changes."""
    area = chrome.body(screen)
    height = math.ceil(most_options / OPTION_COLUMNS) * ROW_HEIGHT + 2 * OPTIONS_PAD
    above = area._replace(y=area.y + 8, height=area.height - 8 - height - cards.GAP)
    slots = cards.arrange(above, modes, WORDS_HEIGHT)
    return ModesLayout(slots, Rect(area.x, slots[-1].whole.bottom + cards.GAP, area.width, height))


def lift(age: float) -> float:
    return lerp(FIRST_LIGHT, 1.0, ease_out(progress(age, 0.0, LIGHT_UP_SECONDS)))


def draw_words(
    canvas: Canvas, card: cards.Card, name: str, about: str, best: str, accent: Color
) -> None:
    area = card.words
    canvas.text(name, area.x, area.y + 14, 28, style.TEXT, face="heavy", fit=area.width)
    room = area._replace(y=area.y + 33, height=area.height - 37 - START_HEIGHT)
    chrome.paragraph(canvas, about, room, 16, style.MUTED)
    y, width = area.bottom - START_HEIGHT / 2, area.width - _start_width(area) - 8
    if best:
        used = canvas.text("★", area.x, y, 15, style.GOLD) + 7
        canvas.text(best, area.x + used, y, 18, style.GOLD, face="heavy", fit=width - used)


def draw_start(canvas: Canvas, card: cards.Card, accent: Color, lit: float) -> None:
    area, tint = card.words, blend(accent, WHITE, 0.25)
    width, ink = _start_width(area), INK if lit else style.TEXT
    pill = Rect(area.right - width, area.bottom - START_HEIGHT, width, START_HEIGHT)
    canvas.panel(pill, tint, radius=START_HEIGHT, stroke=0.0 if lit else 1.5)
    words = "▶ play" if width == START_WIDTH else "▶"
    widgets.caption(canvas, words, pill.center_x, pill.center_y, ink, CENTER)


def _start_width(words: Rect) -> float:
    """On a narrow card it is a disc, which leaves room for the best."""
    return START_WIDTH if words.width >= 2.2 * START_WIDTH else START_HEIGHT


def draw_options(canvas: Canvas, area: Rect, page: Page, accent: Color, age: float) -> None:
    """The page's rows after the first, down each column in turn."""
    if not (count := len(page.rows) - 1):
        return
    lines = min(count, round((area.height - 2 * OPTIONS_PAD) / ROW_HEIGHT))
    columns = math.ceil(count / lines)
    width, y = min(area.width, OPTION_WIDTH * columns), area.y + arrival(canvas, age, 3)
    plate = Rect(area.center_x - width / 2, y, width, lines * ROW_HEIGHT + 2 * OPTIONS_PAD)
    chrome.plate(canvas, plate, accent)
    rects = (r for c in plate.inset(OPTIONS_PAD).columns(columns, 8) for r in c.rows(lines))
    for index, rect in zip(range(1, count + 1), rects, strict=False):
        if lit := index == page.focus:
            draw_light(canvas, rect, accent)
        draw_row(canvas, rect, page.rows[index], accent, lit, f"row {index}")
    canvas.opacity = 1.0
