"""How to play: a game's few rules, and its keys as they are bound now."""

import math
from collections.abc import Sequence

from gpu_puzzles import catalog
from gpu_puzzles.app.input.keymap import Keymap
from gpu_puzzles.app.screens.base import Host
from gpu_puzzles.fx.color import WHITE, Color
from gpu_puzzles.gfx import font
from gpu_puzzles.gfx.canvas import Canvas
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.ui import style, widgets
from gpu_puzzles.ui.pages import Page, Pages, Row

TEXT_SIZE, LINE_HEIGHT, PARAGRAPH_GAP, INDENT = 16.0, 22.0, 8.0, 18.0
SHORTEST_LAST_LINE = 16  # characters
KEY_ROW_HEIGHT, KEY_COLUMNS = 29.0, 2
SHARED_KEYS_SHOWN = ("hint", "pause", "restart", "menu")

Keys = Sequence[tuple[str, Sequence[str]]]  # each action with its keys, as they are shown


def _lines(rule: str, width: float) -> list[str]:
    """Wrapped no wider than it must be, so that no word is left alone on the last line."""
    room = width - INDENT
    lines = font.wrap(rule, TEXT_SIZE, room)
    while len(lines) > 1 and len(lines[-1]) < SHORTEST_LAST_LINE and room > width / 2:
        room -= 2 * TEXT_SIZE
        lines = font.wrap(rule, TEXT_SIZE, room)
    return list(lines)


class HelpPage(Page):
    width = 640.0

    def __init__(
        self, pages: Pages, title: str, kicker: str, rules: Sequence[str], keys: Keys = ()
    ) -> None:
        super().__init__(title, kicker, lambda: [Row("Got it", pages.back)])
        self._rules = rules
        self._keys = keys

    @classmethod
    def of_game(cls, host: Host, pages: Pages, name: str) -> "HelpPage":
        keymap = Keymap.stored(host.settings, name)
        keys = [
            (binding.label, labels[:2])
            for binding in keymap.bindings
            if binding.command in (*keymap.game_commands, *SHARED_KEYS_SHOWN)
            and (labels := keymap.labels(binding.command, host.on_pad))
        ]
        rules = catalog.presentation(name).how_to_play
        return cls(pages, "How to play", catalog.game(name).title, rules, keys)

    def spoken(self) -> str:
        return " ".join((f"{self.title} ·", *self._rules))

    def body_height(self, width: float) -> float:
        lines = sum(len(_lines(rule, width)) for rule in self._rules)
        keys = KEY_ROW_HEIGHT * math.ceil(len(self._keys) / KEY_COLUMNS)
        return LINE_HEIGHT * lines + PARAGRAPH_GAP * len(self._rules) + keys + 28

    def draw_body(self, canvas: Canvas, rect: Rect, accent: Color, age: float) -> None:
        y = rect.y
        for rule in self._rules:
            canvas.disc(rect.x + 4, y + LINE_HEIGHT / 2, 3, accent)
            for line in _lines(rule, rect.width):
                canvas.text(line, rect.x + INDENT, y + LINE_HEIGHT / 2, TEXT_SIZE, style.TEXT)
                y += LINE_HEIGHT
            y += PARAGRAPH_GAP
        canvas.panel(Rect(rect.x, y + 4, rect.width, 1), WHITE, style.EDGE_ALPHA)
        columns = rect.columns(KEY_COLUMNS, 36)
        for index, (label, keys) in enumerate(self._keys):
            row, column = divmod(index, KEY_COLUMNS)
            cell, middle = columns[column], y + 14 + (row + 0.5) * KEY_ROW_HEIGHT
            right = cell.right
            for key in reversed(keys):
                right -= widgets.keycap(canvas, key, right - widgets.keycap_width(key), middle) + 5
            canvas.text(label, cell.x, middle, 15, style.MUTED, fit=max(30.0, right - cell.x))
