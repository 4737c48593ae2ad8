"""Cards with a picture and a few words, for modes, lessons and replays."""

import math
from functools import lru_cache
from typing import NamedTuple

from gpu_puzzles.fx.color import Color
from gpu_puzzles.gfx.canvas import Canvas
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.ui import style
from gpu_puzzles.ui.menus import chrome
from gpu_puzzles.ui.title_card import arrival

GAP, BORDER, PAD = 18.0, 7.0, 16.0
PICTURE_RADIUS = chrome.PLATE_RADIUS - BORDER + 1
NARROWEST_WORDS = 176.0
WIDEST_PICTURE_ASPECT, TALLEST_PICTURE_ASPECT = 1.5, 0.8
LYING_PICTURE_SHARE, LYING_WORDS_HEIGHT = 0.72, 150.0  # at the most
UPRIGHT_BONUS = 1.35  # a lying card must have a picture this much larger to be preferred
RISE_UNITS = 6.0  # of the card in focus


class Card(NamedTuple):
    whole: Rect
    picture: Rect
    words: Rect

    def moved(self, down: float) -> "Card":
        return Card(*(rect._replace(y=rect.y + down) for rect in self))


def upright(whole: Rect, words_height: float) -> Card:
    """With its words under its picture."""
    picture = whole._replace(height=whole.height - words_height + BORDER).inset(BORDER)
    words = Rect(whole.x, picture.bottom, whole.width, words_height).inset(PAD, 12)
    return Card(whole, picture, words)


def _lying(whole: Rect) -> Card:
    width = min(whole.width - NARROWEST_WORDS, WIDEST_PICTURE_ASPECT * whole.height)
    picture = whole._replace(width=min(width, LYING_PICTURE_SHARE * whole.width)).inset(BORDER)
    words = whole._replace(x=picture.right, width=whole.right - picture.right)
    return Card(
        whole, picture, words.inset(PAD, max(12.0, (whole.height - LYING_WORDS_HEIGHT) / 2))
    )


@lru_cache(maxsize=16)
def arrange(area: Rect, count: int, words_height: float) -> tuple[Card, ...]:
    """In the grid that gives the largest pictures, centred in the area."""

    def grid(columns: int, lying: bool) -> tuple[Card, ...]:
        lines = math.ceil(count / columns)
        _, _, width, height = area.columns(columns, GAP)[0].rows(lines, GAP)[0]
        if lying:
            width = min(width, WIDEST_PICTURE_ASPECT * height + 1.45 * NARROWEST_WORDS)
            height = min(height, (width - NARROWEST_WORDS) / TALLEST_PICTURE_ASPECT)
        else:
            width = min(width, WIDEST_PICTURE_ASPECT * (height - words_height))
            height = min(height, width / TALLEST_PICTURE_ASPECT + words_height)
        cards = []
        for index in range(count):
            line, column = divmod(index, columns)
            x = area.center_x + (column - (min(columns, count - line * columns) - 1) / 2) * (
                width + GAP
            )
            y = area.center_y + (line - (lines - 1) / 2) * (height + GAP)
            whole = Rect.around(x, y, width, height)
            cards.append(_lying(whole) if lying else upright(whole, words_height))
        return tuple(cards)

    def worth(cards: tuple[Card, ...]) -> tuple[bool, float]:
        whole, picture, words = cards[0]
        legible = words.width >= NARROWEST_WORDS - 2 * PAD and whole.height >= words_height
        standing = words.y >= picture.bottom
        return legible, min(picture.width, picture.height) * (UPRIGHT_BONUS if standing else 1.0)

    grids = (grid(columns, lying) for columns in range(1, count + 1) for lying in (False, True))
    return max(grids, key=worth) if count else ()


def draw_card(
    canvas: Canvas, card: Card, accent: Color, lit: float, age: float, order: int
) -> Card:
    """Draws it empty, as it arrives after `order` others, and returns where it has got to.

    The canvas is left as faint as the card is.
    """
    card = card.moved(arrival(canvas, age, order) - RISE_UNITS * lit)
    chrome.plate(canvas, card.whole, accent, lit)
    canvas.panel(card.picture, style.PANEL, radius=PICTURE_RADIUS)
    return card
