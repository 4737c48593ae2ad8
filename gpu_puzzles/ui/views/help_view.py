"""How lessons, rules and keys are laid out and drawn."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from gpu_puzzles.fx.color import WHITE, Color, blend
from gpu_puzzles.gfx.canvas import CENTER, Canvas
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.ui import style, widgets
from gpu_puzzles.ui.menus import cards, chrome
from gpu_puzzles.ui.title_card import arrival

WORDS_HEIGHT = 122.0
RULE_SIZE, RULE_HEIGHT, RULES_GAP, INDENT = 15.0, 22.0, 8.0, 16.0
KEY_LINE_HEIGHT, KEY_HEIGHT, KEY_WIDTH, KEY_GAP = 28.0, 22.0, 168.0, 22.0
PLATE_PAD, PLATE_PAD_DOWN = 20.0, 12.0

Keys = Sequence[tuple[str, Sequence[str]]]  # each action with its keys, as they are shown


class HelpLayout(NamedTuple):
    cards: tuple[cards.Card, ...]
    notes: Rect


@lru_cache(maxsize=4)
def arrange(screen: Rect, lessons: int, rules: tuple[str, ...], keys: int) -> HelpLayout:
    area = chrome.body(screen)
    height = notes_height(area.width - 2 * PLATE_PAD, rules, keys) + 2 * PLATE_PAD_DOWN
    slots = cards.arrange(
        area._replace(height=area.height - height - cards.GAP), lessons, WORDS_HEIGHT
    )
    top = slots[-1].whole.bottom + cards.GAP if slots else area.center_y - height / 2
    return HelpLayout(slots, Rect(area.x, top, area.width, height))


def draw_lesson(
    canvas: Canvas, card: cards.Card, title: str, text: str, keys: Mapping[str, bool], accent: Color
) -> None:
    """`keys` are those that it uses, and whether each is down."""
    area, narrow = card.words, card.words.x > card.picture.right
    y, right = area.bottom - KEY_HEIGHT / 2 if narrow else area.y + 12, area.right
    for key, down in reversed(list(keys.items())):
        width = widgets.keycap_width(key, KEY_HEIGHT)
        right -= width
        if not down:
            widgets.keycap(canvas, key, right, y, KEY_HEIGHT)
        else:
            cap = Rect(right, y - KEY_HEIGHT / 2, width, KEY_HEIGHT)
            canvas.panel(cap.inset(-1), blend(accent, WHITE, 0.25), radius=6)
            canvas.text(key, cap.center_x, y, 0.54 * KEY_HEIGHT, style.PANEL, align=CENTER)
        right -= 4
    room = area.width if narrow else right - area.x - 4
    canvas.text(title, area.x, area.y + 12, 23, style.TEXT, face="heavy", fit=room)
    words = area._replace(y=area.y + 30, height=area.height - 26 - narrow * (KEY_HEIGHT + 6))
    chrome.paragraph(canvas, text, words, 16, style.MUTED)


def draw_plate(
    canvas: Canvas, rect: Rect, rules: Sequence[str], keys: Keys, accent: Color, age: float
) -> None:
    rect = rect._replace(y=rect.y + arrival(canvas, age, 4))
    chrome.plate(canvas, rect, accent)
    draw_notes(canvas, rect.inset(PLATE_PAD, PLATE_PAD_DOWN), rules, keys, accent)
    canvas.opacity = 1.0


def _key_columns(width: float, keys: int) -> int:
    """As few as fill the fewest lines."""
    lines = math.ceil(keys / max(1, int((width + KEY_GAP) // (KEY_WIDTH + KEY_GAP))))
    return math.ceil(keys / lines) if keys else 1


def notes_height(width: float, rules: Sequence[str], keys: int) -> float:
    lines = sum(len(chrome.lines_of(rule, RULE_SIZE, width - INDENT)) for rule in rules)
    key_lines = math.ceil(keys / _key_columns(width, keys))
    return RULE_HEIGHT * lines + 2 * RULES_GAP + KEY_LINE_HEIGHT * key_lines


def draw_notes(canvas: Canvas, rect: Rect, rules: Sequence[str], keys: Keys, accent: Color) -> None:
    y = rect.y
    for rule in rules:
        canvas.disc(rect.x + 4, y + RULE_HEIGHT / 2, 3, accent)
        for line in chrome.lines_of(rule, RULE_SIZE, rect.width - INDENT):
            canvas.text(line, rect.x + INDENT, y + RULE_HEIGHT / 2, RULE_SIZE, style.TEXT)
            y += RULE_HEIGHT
    canvas.panel(Rect(rect.x, y + RULES_GAP, rect.width, 1), WHITE, style.EDGE_ALPHA)
    columns = rect.columns(_key_columns(rect.width, len(keys)), KEY_GAP)
    for index, (label, caps) in enumerate(keys):
        line_number, column = divmod(index, len(columns))
        cell, middle = columns[column], y + 2 * RULES_GAP + (line_number + 0.5) * KEY_LINE_HEIGHT
        x = cell.x
        for cap in caps:
            x += widgets.keycap(canvas, cap, x, middle, KEY_HEIGHT) + 4
        canvas.text(label, x + 5, middle, 15, style.MUTED, fit=max(30.0, cell.right - x + 8))
