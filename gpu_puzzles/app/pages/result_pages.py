"""The pages after a game: initials for the table, and the result."""

import string
from collections.abc import Callable, Sequence

from gpu_puzzles.app.scoreboard import Standing
from gpu_puzzles.fx.color import WHITE, Color, blend
from gpu_puzzles.fx.easing import ease_out, progress
from gpu_puzzles.gfx import font
from gpu_puzzles.gfx.canvas import CENTER, RIGHT, Canvas
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.frame_builder import FrameBuilder
from gpu_puzzles.ui import style, widgets
from gpu_puzzles.ui.pages import MOVES, STEPS, Page, Row

LETTERS = string.ascii_uppercase + string.digits
DEAF_SECONDS = 0.5  # keys that were meant for the game must not answer the page
COUNT_UP_SECONDS = 0.6
SCORE_HEIGHT, STATS_HEIGHT, LINE_SIZE, LINE_HEIGHT = 82.0, 64.0, 17.0, 32.0


class AfterGamePage(Page):
    _age = 0.0

    def update(self, elapsed: float) -> None:
        self._age += elapsed

    def take(self, key: str) -> bool:
        return self._age < DEAF_SECONDS


class ResultPage(AfterGamePage):
    def __init__(
        self,
        builder: FrameBuilder,
        standing: Standing,
        best: int | None,
        rows: Callable[[], Sequence[Row]],
    ) -> None:
        run = builder.run
        summary, (headline, line) = run.summary, builder.presentation.verdict(run.state)
        words = (run.game.title, run.replay.header.setup.mode, "assisted" * summary.assisted)
        super().__init__(headline.capitalize(), " · ".join(filter(None, words)), rows)
        self._score, self._standing, self._best = summary.score, standing, best
        self._stats = builder.presentation.stats(run.state)
        # A line that gives the score says nothing that the figures do not.
        self._line = "" if line.startswith(f"{summary.score:,} points") else line

    def spoken(self) -> str:
        return f"{super().spoken()} · score {self._score:,}"

    def body_height(self, width: float) -> float:
        return SCORE_HEIGHT + STATS_HEIGHT + 14 + LINE_HEIGHT * len(self._lines(width))

    def draw_body(self, canvas: Canvas, rect: Rect, accent: Color, age: float) -> None:
        rank, record = self._standing
        color, y = style.GOLD if record else blend(accent, WHITE, 0.45), rect.y + 32
        score = f"{round(self._score * ease_out(progress(age, 0.0, COUNT_UP_SECONDS))):,}"
        canvas.text(score, rect.x, y, 76, color, face="heavy", fit=rect.width - 140)
        best = "new best" if record else f"best {self._best:,}" if self._best else ""
        widgets.caption(canvas, best, rect.right, y + 22, style.GOLD, RIGHT, 130)
        canvas.text(f"#{rank}" if rank else "", rect.right, y - 12, 34, align=RIGHT, face="heavy")
        y = rect.y + SCORE_HEIGHT
        for line in self._lines(rect.width):
            canvas.text(line, rect.x, y + 9, LINE_SIZE, style.MUTED)
            y += LINE_HEIGHT
        cells = Rect(rect.x, y, rect.width, STATS_HEIGHT).columns(max(1, len(self._stats)), 8)
        for cell, stat in zip(cells, self._stats, strict=False):
            x, room = cell.center_x, cell.width - 14
            canvas.panel(cell, WHITE, 0.06, radius=12)
            widgets.caption(canvas, stat.label, x, cell.y + 18, align=CENTER, fit=room)
            canvas.text(stat.value, x, cell.y + 42, 23, align=CENTER, face="heavy", fit=room)

    def _lines(self, width: float) -> Sequence[str]:
        return font.wrap(self._line, LINE_SIZE, width) if self._line else ()


class InitialsPage(AfterGamePage):
    width = 440.0

    def __init__(
        self, score: int, standing: Standing, initials: str, sign: Callable[[str], object]
    ) -> None:
        def rows() -> list[Row]:
            detail = "Type your initials, or turn them with the arrows."
            return [Row("Done", lambda: sign("".join(self._letters)), detail=detail)]

        title = "New best" if standing.record else "High score"
        super().__init__(title, f"#{standing.rank} · {score:,} points", rows)
        self._letters = list(initials)
        self._slot = 0

    def spoken(self) -> str:
        return f"{self.title} · initials {''.join(self._letters)}"

    def take(self, key: str) -> bool:
        if super().take(key):
            return True
        last, typed = len(self._letters) - 1, key.removeprefix("NUM").removeprefix("_")
        move = "left" if key == "BACKSPACE" else MOVES.get(key)
        if key.startswith("turn "):
            _, move, slot = key.split()
            self._slot = int(slot)
        if len(typed) == 1 and typed in LETTERS:
            self._letters[self._slot], move = typed, "right"
        if key == "pad:a" and self._slot < last:
            move = "right"
        if move in ("left", "right"):
            self._slot = min(max(self._slot + STEPS[move], 0), last)
        elif move in ("up", "down"):
            index = LETTERS.index(self._letters[self._slot]) - STEPS[move]
            self._letters[self._slot] = LETTERS[index % len(LETTERS)]
        return move in STEPS

    def body_height(self, width: float) -> float:
        return 196.0

    def draw_body(self, canvas: Canvas, rect: Rect, accent: Color, age: float) -> None:
        columns = Rect.around(rect.center_x, rect.y + 90, 316, 180).columns(len(self._letters), 14)
        for slot, (column, letter) in enumerate(zip(columns, self._letters, strict=True)):
            box, x, lit = column.inset(0, 34), column.center_x, slot == self._slot
            canvas.panel(box, accent if lit else WHITE, 0.18 if lit else 0.06, radius=16)
            canvas.panel(box, accent if lit else WHITE, 1.0 if lit else 0.2, radius=16, stroke=2)
            canvas.text(letter, x, box.center_y, 72, style.TEXT, align=CENTER, face="heavy")
            for half, move, arrow in zip(column.rows(2), ("up", "down"), "▲▼", strict=True):
                canvas.hotspots.append((half, f"turn {move} {slot}"))
                y = box.center_y + STEPS[move] * 74
                canvas.text(arrow, x, y, 16, accent if lit else style.MUTED, align=CENTER)
