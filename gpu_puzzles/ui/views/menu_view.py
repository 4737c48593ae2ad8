"""How the main menu is laid out and drawn."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from gpu_puzzles.fx.color import WHITE, Color, blend
from gpu_puzzles.gfx import font
from gpu_puzzles.gfx.canvas import CENTER, Canvas
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.ui import style, title_card, widgets
from gpu_puzzles.ui.menus import chrome
from gpu_puzzles.ui.menus.pages import Row
from gpu_puzzles.ui.menus.row_view import INK, ROW_HEIGHT, draw_light, draw_row

MARGIN, WIDEST = 48.0, 1420.0
WIDEST_WORDS, WIDEST_PAGE = 490.0, 600.0
MOST_ACTIONS, ACTIONS_WIDTH = 5, 320.0
WORDS_HEIGHT = title_card.HEADING_HEIGHT + 14 + MOST_ACTIONS * ROW_HEIGHT
CARD_GAP, CARD_ASPECT, CARD_LABEL_SHARE = 14.0, 0.76, 0.2
LEGEND_HEIGHT = 56.0  # under the cards
CARD_RISE = 14.0
SIDE_BY_SIDE_FROM_WIDTH, STACKED_FROM_HEIGHT = 900.0, 1040.0


class MenuLayout(NamedTuple):
    bar: Rect
    words: Rect  # the chosen game's name and actions
    heroes: tuple[Rect, ...]  # its board takes whichever shows it largest
    cards: list[Rect]
    page: Rect  # where an open page is centred


@lru_cache(maxsize=8)
def arrange(screen: Rect, games: int) -> MenuLayout:
    area = screen.inset(max(MARGIN, (screen.width - WIDEST) / 2), 0)
    bar, whole = Rect(area.x, 24, area.width, 40), screen.inset(24)
    column = area._replace(width=0.54 * area.width)
    strip = column if screen.width >= SIDE_BY_SIDE_FROM_WIDTH else area
    width = min(132.0, (strip.width - CARD_GAP * (games - 1)) / games)
    top = screen.bottom - LEGEND_HEIGHT - width / CARD_ASPECT
    cards = [
        Rect(strip.x + index * (width + CARD_GAP), top, width, width / CARD_ASPECT)
        for index in range(games)
    ]
    if screen.height >= STACKED_FROM_HEIGHT:
        words = Rect(area.x, top - 30 - WORDS_HEIGHT, area.width, WORDS_HEIGHT)
        hero = Rect(area.x, bar.bottom + 16, area.width, words.y - bar.bottom - 40)
        below = whole._replace(y=hero.center_y, height=whole.bottom - hero.center_y)
        return MenuLayout(bar, words, (hero,), cards, below)
    words = Rect(area.x, (bar.bottom + top - WORDS_HEIGHT) / 2 - 7, column.width - 20, WORDS_HEIGHT)
    floor = screen.bottom - 26 if strip is column else top - 20
    ceiling, left = bar.bottom + 14, column.right + 12
    tall = Rect(left, ceiling, area.right - left, floor - ceiling)
    left = min(left, words.x + WIDEST_WORDS)
    wide = Rect(left, ceiling, area.right - left, top - ceiling - 10)
    if column.width < WIDEST_PAGE:
        return MenuLayout(bar, words, (tall,), cards, whole)
    return MenuLayout(
        bar, words, (tall, wide), cards, Rect(area.x, whole.y, column.width, whole.height)
    )


def draw_ground(canvas: Canvas, layout: MenuLayout) -> None:
    """Dark behind the words, which leaves the place bright around the board."""
    screen, words = canvas.screen, layout.words
    if screen.height >= STACKED_FROM_HEIGHT:
        chrome.scrim(canvas, screen._replace(y=words.y), layout.heroes[0])
        chrome.scrim(canvas, screen._replace(height=layout.bar.bottom - 8), layout.heroes[0])
    else:
        right = words.x + min(words.width, WIDEST_WORDS)
        chrome.scrim(canvas, screen._replace(width=right - 24), layout.heroes[0].inset(30))
        if screen.width < SIDE_BY_SIDE_FROM_WIDTH:  # the legend runs on under the board
            chrome.scrim(canvas, screen._replace(y=layout.cards[0].bottom))


def draw_bar(
    canvas: Canvas, layout: MenuLayout, tools: Sequence[Row], focus: int | None, accent: Color
) -> None:
    bar = layout.bar
    title_card.logo(canvas, bar.x + 2, bar.center_y, 21.0)
    right = bar.right
    for index, tool in reversed(list(enumerate(tools))):
        width = font.measure(tool.label, 16) + 30
        pill, lit = Rect(right - width, bar.y + 2, width, bar.height - 4), index == focus
        canvas.hotspots.append((pill, f"tool {index}"))
        fill, alpha = (blend(accent, WHITE, 0.25), 1.0) if lit else (style.PANEL, 0.8)
        canvas.panel(pill, fill, alpha, radius=18)
        canvas.panel(pill, WHITE, style.EDGE_ALPHA, radius=18, stroke=1.0)
        ink = INK if lit else style.TEXT
        canvas.text(tool.label, pill.center_x, pill.center_y, 16, ink, align=CENTER)
        right = pill.x - 8


def draw_words(
    canvas: Canvas,
    layout: MenuLayout,
    kicker: str,
    title: str,
    tagline: str,
    accent: Color,
    actions: Sequence[Row],
    light: float | None,
    age: float,
) -> None:
    area = layout.words
    title_card.heading(
        canvas,
        area._replace(width=min(area.width, WIDEST_WORDS)),
        kicker,
        title,
        tagline,
        accent,
        age,
    )

    def arriving(place: float) -> Rect:
        x = area.x - title_card.arrival(canvas, age, 2 + round(place))
        y = area.bottom - (MOST_ACTIONS - place) * ROW_HEIGHT
        return Rect(x, y, min(ACTIONS_WIDTH, area.width), ROW_HEIGHT)

    if light is not None:
        draw_light(canvas, arriving(light), accent)
    for index, action in enumerate(actions):
        lit = light is not None and index == round(light)
        draw_row(canvas, arriving(index), action, accent, lit, f"row {index}")
    canvas.opacity = 1.0


def draw_legend(canvas: Canvas, layout: MenuLayout, entries: widgets.Legend) -> None:
    widgets.legend(canvas, entries, layout.bar.x, layout.cards[0].bottom + 0.5 * LEGEND_HEIGHT)


def card_windows(screen: Rect) -> tuple[Rect, ...]:
    """Where the board may stand in a card's own picture. A very wide one is cropped."""
    room = screen._replace(height=screen.height * (1.0 - CARD_LABEL_SHARE) + 30).inset(26, 22)
    return room, Rect.around(room.center_x, room.center_y, 2 * room.width, 0.76 * room.height)


def draw_card(
    under: Canvas, over: Canvas, slot: Rect, title: str, accent: Color, lift: float
) -> Rect:
    """Draws what is under and over a card's picture, and returns where the picture goes."""
    lit, rect = round(min(max(lift, 0.0), 1.0), 2), slot._replace(y=slot.y - CARD_RISE * lift)
    under.panel(rect._replace(y=rect.y + 8), style.PANEL, 0.6, radius=20, softness=16)
    under.panel(rect.inset(-3), accent, 0.7 * lit, radius=20, softness=18)
    under.panel(rect, blend(style.PANEL, accent, 0.12), radius=style.RADIUS)
    label = Rect(rect.x, rect.bottom - CARD_LABEL_SHARE * rect.height, rect.width, 0.0)
    label = label._replace(height=rect.bottom - label.y - 2)
    over.panel(label.inset(4, 3), style.PANEL, style.PANEL_ALPHA, radius=style.RADIUS - 4)
    size, room = 0.14 * rect.width, rect.width - 16
    over.text(title, label.center_x, label.center_y, size, align=CENTER, face="heavy", fit=room)
    edge = blend(WHITE, accent, 0.8 * lit)
    over.panel(
        rect.inset(-1), edge, 0.22 + 0.78 * lit, radius=style.RADIUS + 1, stroke=1.5 + 1.5 * lit
    )
    return rect
