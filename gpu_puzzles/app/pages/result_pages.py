"""The pages after a game: initials for the table, and the result."""

import string
from collections.abc import Callable, Sequence

from gpu_puzzles import catalog
from gpu_puzzles.app.play.scorekeeper import Standing
from gpu_puzzles.app.screens.base import Host
from gpu_puzzles.fx.color import Color
from gpu_puzzles.gfx.canvas import Canvas
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.frame_builder import FrameBuilder
from gpu_puzzles.present.overlay import result_view
from gpu_puzzles.present.overlay.initials_view import draw_initials
from gpu_puzzles.present.overlay.result_view import Report
from gpu_puzzles.present.presentation import Stat
from gpu_puzzles.storage.results import Result
from gpu_puzzles.storage.scores import UNSIGNED
from gpu_puzzles.storage.tables import Table
from gpu_puzzles.ui.menus.pages import MOVES, STEPS, FullPage, Pages, Row
from gpu_puzzles.ui.words import counted, stopwatch

LETTERS = string.ascii_uppercase + string.digits
DEAF_SECONDS = 0.5  # keys that were meant for the game must not answer the page
PLAYED_OUT_SECONDS = 60.0  # by then a report has made its entrance


def report_of(standing: Standing, table: Table, headline: str) -> Report:
    """What is known from a score alone."""
    result, place, record, best, remark = standing
    report = Report(
        f"{catalog.game(table.game).title} · {table.name}",
        headline,
        won=result.outcome == "won",
        place=place,
        assisted=result.assisted,
        record=record,
        remarks=(remark,),
    )
    if table.timed and result.ticks is None:
        return report

    def figure(share: float) -> str:
        ticks = None if result.ticks is None else round(result.ticks * share)
        return Result(round(result.score * share), ticks=ticks).text

    report = report._replace(label="score" if result.ticks is None else "time", figure=figure)
    if best is None:
        return report
    comparison, share = _compared(result, best)
    return report._replace(comparison=comparison, share_of_best=share)


def _compared(result: Result, best: Result) -> tuple[str, float]:
    if result.ticks is not None and best.ticks is not None:
        lead, share = best.ticks - result.ticks, best.ticks / max(1, result.ticks)
        gap = f"{stopwatch(abs(lead))} {'faster' if lead > 0 else 'slower'} than"
    else:
        lead, share = result.score - best.score, result.score / max(1, best.score)
        gap = f"{abs(lead):,} {'more than' if lead > 0 else 'short of'}"
    return f"{gap if lead else 'Level with'} your best of {best.text}", share


def game_report(builder: FrameBuilder, table: Table, standing: Standing, streak: int) -> Report:
    """`streak` is 0 but for a daily game."""
    state, result = builder.run.state, standing.result
    headline, line = builder.presentation.verdict(state)
    title = "Finished" if headline == result.text else headline.capitalize()
    title = "Time's up" if result.outcome == "playing" else title
    stats = [s for s in builder.presentation.stats(state) if not result.ticks or s.label != "time"]
    stats += [Stat("streak", counted(streak, "day"))] * bool(streak)
    # A line that gives the score, the time or the rounds says nothing that the figures do not.
    repeats = result.ticks is not None or line.startswith(f"{result.score:,} points")
    repeats |= builder.run.game.board is not None
    remarks = ("" if repeats else line, standing.remark)
    return report_of(standing, table, title)._replace(remarks=remarks, stats=stats)


class AfterGamePage(FullPage):
    def __init__(self, title: str, report: Report, rows: Callable[[], Sequence[Row]]) -> None:
        super().__init__(title, report.kicker, rows)
        self.report = report
        self._age = 0.0

    def update(self, elapsed: float) -> None:
        self._age += elapsed

    def take(self, key: str) -> bool:
        return self._age < DEAF_SECONDS

    def window(self, screen: Rect) -> Rect:
        return result_view.arrange(screen, self.report).board


class ResultPage(AfterGamePage):
    def __init__(self, report: Report, rows: Callable[[], Sequence[Row]]) -> None:
        super().__init__(report.headline, report, rows)

    def spoken(self) -> str:
        report = self.report
        figure = f"{report.label} {report.figure(1.0)}" if report.figure else ""
        return " · ".join(filter(None, (super().spoken(), *report.remarks, figure)))

    def take(self, key: str) -> bool:
        """The key that restarts is never meant for the game, and after initials nor are arrows."""
        if self.report.place and MOVES.get(key) in STEPS:
            return False
        return (key in MOVES or key in MOVES.values()) and super().take(key)

    def draw(self, canvas: Canvas, accent: Color, age: float) -> None:
        # A report with a place has made its entrance over the initials.
        shown = age + PLAYED_OUT_SECONDS * bool(self.report.place)
        layout = result_view.draw_report(canvas, self.report, accent, shown)
        result_view.draw_actions(canvas, layout.actions, self, accent, age)


class InitialsPage(AfterGamePage):
    def __init__(
        self, host: Host, pages: Pages, report: Report, replay: str, deaf: bool = True
    ) -> None:
        """It offers the last initials that were signed, except to a kiosk's visitors."""

        def sign() -> None:
            host.scores.sign(replay, initials := "".join(self._letters))
            if not host.kiosk:
                host.settings.change(("initials",), initials)
            pages.back()

        detail = "Type your initials, or turn them with the arrows."
        rows = [Row("Done", sign, detail=detail, icon="✓")]
        super().__init__("New best" if report.record else "High score", report, lambda: rows)
        self._age = 0.0 if deaf else DEAF_SECONDS
        self._letters = list(UNSIGNED if host.kiosk else host.settings["initials"])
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
            letter = self._letters[self._slot]
            index = LETTERS.index(letter) - STEPS[move] if letter in LETTERS else 0
            self._letters[self._slot] = LETTERS[index % len(LETTERS)]
        return move in STEPS

    def draw(self, canvas: Canvas, accent: Color, age: float) -> None:
        layout = result_view.draw_report(canvas, self.report, accent, age)
        draw_initials(canvas, layout.actions, self._letters, self._slot, self.rows[0], accent, age)
