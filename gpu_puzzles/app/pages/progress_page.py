"""How the games on one table have gone over time."""

from datetime import datetime
from statistics import median_low

from gpu_puzzles import catalog
from gpu_puzzles.app.input.menu_legend import menu_legend
from gpu_puzzles.app.pages.replay_pages import when_text
from gpu_puzzles.app.screens.base import Host
from gpu_puzzles.fx.color import Color
from gpu_puzzles.gfx.canvas import Canvas
from gpu_puzzles.sim.clock import TICK_RATE
from gpu_puzzles.storage.results import Result
from gpu_puzzles.storage.tables import Table
from gpu_puzzles.ui import widgets
from gpu_puzzles.ui.menus import chrome
from gpu_puzzles.ui.menus.pages import FullPage, Pages, Row
from gpu_puzzles.ui.views import chart, gallery_view
from gpu_puzzles.ui.words import counted

MOST_GAMES, RECENT_GAMES = 100, 10
FIGURES_HEIGHT, PAD = 62.0, 24.0


class ProgressPage(FullPage):
    def __init__(self, host: Host, pages: Pages, table: Table) -> None:
        name = "Daily games" if table.day else table.name
        kicker = f"{catalog.game(table.game).title} · {name}"
        super().__init__("Progress", kicker, lambda: [Row("Back", pages.back)])
        self._host = host
        games, timed = host.scores.history(table, MOST_GAMES), bool(table.timed)
        if timed:  # an old score whose replay is gone may have been a win or not
            games = [game for game in games if game.result.outcome]
        shown = [game for game in games if game.result.ticks is not None or not timed]
        self._chart: chart.Chart | None = None
        if not shown:
            self.remark = f"{'Win' if timed else 'Finish'} a game unassisted, and it is drawn here."
            return
        results = [game.result for game in shown]
        best = min(results, key=lambda result: result.order)
        self.remark = f"{counted(len(games), 'unassisted game')}. Gold is the best so far."
        self._figures = [
            ("latest", results[-1].text),
            (f"median of {len(results[-RECENT_GAMES:])}", _median(results[-RECENT_GAMES:]).text),
            ("best of these", best.text),
            *[("won", f"{len(shown) / len(games):.0%}")] * timed,
        ]
        first, last = (when_text(datetime.fromisoformat(shown[n].played)) for n in (0, -1))
        values = [one.score if one.ticks is None else one.ticks / TICK_RATE for one in results]
        self._chart = chart.Chart(values, timed, first, last)

    def spoken(self) -> str:
        figures = map(" ".join, self._figures) if self._chart else ()
        return " · ".join((super().spoken(), *figures))

    def draw(self, canvas: Canvas, accent: Color, age: float) -> None:
        chrome.header(canvas, self, accent, age)
        if not self._chart:
            gallery_view.draw_empty(canvas, self, accent)
            return
        plate = chrome.body(canvas.screen)
        chrome.plate(canvas, plate, accent)
        inner = plate.inset(PAD)
        widgets.figures(canvas, inner._replace(height=FIGURES_HEIGHT), self._figures)
        top = inner.y + FIGURES_HEIGHT + PAD
        plot = inner._replace(y=top, height=inner.bottom - top)
        chart.draw_chart(canvas, plot, self._chart, accent, age)
        chrome.footer(canvas, menu_legend(self._host.on_pad, back="Back"), self.remark)


def _median(results: list[Result]) -> Result:
    return median_low((result.order, n, result) for n, result in enumerate(results))[2]
