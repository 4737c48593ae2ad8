"""The pages after a game: initials for the table, and the result."""

import string
from collections.abc import Callable, Sequence

from gpu_puzzles.app.scoreboard import Standing
from gpu_puzzles.app.screens.base import Host
from gpu_puzzles.fx.color import WHITE, Color, blend
from gpu_puzzles.fx.easing import ease_out, progress
from gpu_puzzles.gfx import font
from gpu_puzzles.gfx.canvas import CENTER, RIGHT, Canvas
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.frame_builder import FrameBuilder
from gpu_puzzles.present.presentation import Stat
from gpu_puzzles.storage.results import Result
from gpu_puzzles.storage.tables import Table
from gpu_puzzles.ui import style, widgets
from gpu_puzzles.ui.pages import MOVES, STEPS, Page, Pages, Row
from gpu_puzzles.ui.words import counted

LETTERS = string.ascii_uppercase + string.digits
BLANK_INITIALS = "AAA"
DEAF_SECONDS = 0.5  # keys that were meant for the game must not answer the page
COUNT_UP_SECONDS = 0.6
SCORE_HEIGHT, LINE_SIZE, LINE_HEIGHT = 82.0, 17.0, 28.0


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
        table: Table,
        standing: Standing,
        streak: int,
        rows: Callable[[], Sequence[Row]],
    ) -> None:
        """`streak` is 0 but for a daily game."""
        run, result = builder.run, standing.result
        headline, line = builder.presentation.verdict(run.state)
        title = "Finished" if headline == result.text else headline.capitalize()
        super().__init__(title, f"{run.game.title} · {table.name}", rows)
        self._standing, self._unranked = standing, bool(table.timed) and result.ticks is None
        stats = builder.presentation.stats(run.state)
        self._stats = [stat for stat in stats if result.ticks is None or stat.label != "time"]
        # A line that gives the score or the time says nothing that the figures do not.
        repeats = result.ticks is not None or line.startswith(f"{result.score:,} points")
        self._remarks = ("" if repeats else line, standing.remark)
        if streak:
            self._stats.append(Stat("streak", counted(streak, "day")))

    def spoken(self) -> str:
        result = self._standing.result
        figure = f"{'score' if result.ticks is None else 'time'} {result.text}"
        return " · ".join(filter(None, (super().spoken(), self._standing.remark, figure)))

    def take(self, key: str) -> bool:
        """The key that restarts is never meant for anything else."""
        return (key in MOVES or key in MOVES.values()) and super().take(key)

    def body_height(self, width: float) -> float:
        lines = LINE_HEIGHT * len(self._lines(width))
        return SCORE_HEIGHT * (not self._unranked) + lines + widgets.FIGURES_HEIGHT + 14

    def draw_body(self, canvas: Canvas, rect: Rect, accent: Color, age: float) -> None:
        y = rect.y
        if not self._unranked:
            self._draw_result(canvas, rect, accent, age)
            y += SCORE_HEIGHT
        for line in self._lines(rect.width):
            canvas.text(line, rect.x, y + 7, LINE_SIZE, style.MUTED)
            y += LINE_HEIGHT
        widgets.figures(canvas, Rect(rect.x, y, rect.width, widgets.FIGURES_HEIGHT), self._stats)

    def _draw_result(self, canvas: Canvas, rect: Rect, accent: Color, age: float) -> None:
        result, place, record, best, _ = self._standing
        color, y = style.GOLD if record else blend(accent, WHITE, 0.45), rect.y + 32
        share = ease_out(progress(age, 0.0, COUNT_UP_SECONDS))
        ticks = None if result.ticks is None else round(result.ticks * share)
        text = Result(round(result.score * share), ticks=ticks).text
        canvas.text(text, rect.x, y, 76, color, face="heavy", fit=rect.width - 140)
        caption = "new best" if record else f"best {best.text}" if best else ""
        widgets.caption(canvas, caption, rect.right, y + 22, style.GOLD, RIGHT, 130)
        rank, ink = f"#{place}" if place else "", style.MUTED if result.assisted else WHITE
        canvas.text(rank, rect.right, y - 12, 34, ink, align=RIGHT, face="heavy")

    def _lines(self, width: float) -> Sequence[str]:
        return [line for one in self._remarks if one for line in font.wrap(one, LINE_SIZE, width)]


class InitialsPage(AfterGamePage):
    width = 440.0

    def __init__(
        self, host: Host, pages: Pages, standing: Standing, replay: str, deaf: bool = True
    ) -> None:
        """It offers the last initials that were signed, except to a kiosk's visitors."""

        def sign() -> None:
            host.scores.sign(replay, initials := "".join(self._letters))
            if not host.kiosk:
                host.settings.change(("initials",), initials)
            pages.back()

        detail = "Type your initials, or turn them with the arrows. Going back leaves it unsigned."
        result, rows = standing.result, [Row("Done", sign, detail=detail)]
        title = "New best" if standing.record else "High score"
        rank = f"#{standing.place}" + " assisted" * result.assisted
        kicker = f"{rank} · {result.text}" + " points" * (result.ticks is None)
        super().__init__(title, kicker, lambda: rows)
        self._age = 0.0 if deaf else DEAF_SECONDS
        self._letters = list(BLANK_INITIALS if host.kiosk else host.settings["initials"])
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
