"""Short messages over every screen."""

import sys

from gpu_puzzles.fx.easing import clamp
from gpu_puzzles.gfx import font
from gpu_puzzles.gfx.canvas import CENTER, Canvas
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.ui import style, widgets

READING_SECONDS, SECONDS_PER_CHARACTER, FADE_SECONDS = 2.5, 0.04, 0.2
MOST_SHOWN = 3
WIDEST, TEXT_SIZE, LINE_HEIGHT = 660.0, 16.0, 22.0


class Notices:
    def __init__(self) -> None:
        self.ages: dict[str, float] = {}

    def add(self, message: str) -> None:
        print(message, file=sys.stderr)
        self.ages[message] = min(self.ages.get(message, 0.0), FADE_SECONDS)

    def update(self, elapsed: float) -> None:
        for message in list(self.ages)[:MOST_SHOWN]:
            self.ages[message] += elapsed
            if self.ages[message] > _life(message):
                del self.ages[message]

    def draw(self, canvas: Canvas, lasting: str = "") -> None:
        """`lasting` is a line that stays for as long as it is given."""
        top, shown = 14.0, list(self.ages.items())[:MOST_SHOWN]
        for message, age in [(lasting, FADE_SECONDS)] * bool(lasting) + shown:
            lines = font.wrap(message, TEXT_SIZE, WIDEST)
            width = min(WIDEST, max(font.measure(line, TEXT_SIZE) for line in lines))
            x = canvas.screen.center_x
            card = Rect(x - width / 2 - 20, top, width + 40, LINE_HEIGHT * len(lines) + 20)
            canvas.opacity = clamp(min(age, _life(message) - age) / FADE_SECONDS)
            widgets.card(canvas, card, 0.94)
            for line, row in zip(lines, card.inset(10).rows(len(lines)), strict=True):
                canvas.text(line, x, row.center_y, TEXT_SIZE, style.TEXT, align=CENTER, fit=WIDEST)
            top = card.bottom + 8
        canvas.opacity = 1.0


def _life(message: str) -> float:
    return READING_SECONDS + SECONDS_PER_CHARACTER * len(message)
