"""A game's score tables."""

import math
from collections.abc import Callable
from datetime import datetime
from functools import partial
from itertools import groupby

from gpu_puzzles import catalog
from gpu_puzzles.app.input.menu_legend import menu_legend
from gpu_puzzles.app.pages.new_game import chosen_header
from gpu_puzzles.app.pages.progress_page import ProgressPage
from gpu_puzzles.app.pages.replay_pages import open_replay, when_text
from gpu_puzzles.app.pages.result_pages import InitialsPage, report_of
from gpu_puzzles.app.play.scorekeeper import Standing
from gpu_puzzles.app.screens.base import Host
from gpu_puzzles.fx.color import Color
from gpu_puzzles.gfx.canvas import Canvas
from gpu_puzzles.storage import daily, library
from gpu_puzzles.storage.scores import UNSIGNED, Score
from gpu_puzzles.storage.scores_format import PLACES
from gpu_puzzles.storage.tables import Table
from gpu_puzzles.ui.menus import buttons, chrome
from gpu_puzzles.ui.menus.pages import SHOULDERS, STEPS, FullPage, Pages, Row, in_line
from gpu_puzzles.ui.views import scores_view
from gpu_puzzles.ui.views.scores_view import PODIUM_ORDER

HEADINGS = {"assisted": "Assisted", "earlier": "From an earlier version"}
MOST_TABS = 8  # on either side of the chosen one


def _tab_name(table: Table) -> str:
    return "Daily game" if table.day else table.name


class ScoresPage(FullPage):
    """Its rows are the tabs, the tools, the podium and the ladder, in that order."""

    def __init__(
        self, host: Host, pages: Pages, name: str, race: Callable[[Table], object]
    ) -> None:
        game = catalog.game(name)
        super().__init__("High scores", game.title, self._rows)
        self._host, self._pages, self._race = host, pages, race
        chosen, played = Table.of(chosen_header(host.settings, game)), host.scores.tables(name)
        usual, today = [Table(name, mode) for mode in game.modes], Table.of_day(name, daily.today())
        days = {table for table in played if table.day}
        others = [table for table in played if table not in days]
        self._tables = list(dict.fromkeys([*usual, today, chosen, *others]))
        self._days = sorted({today, *days})
        self._index, self._day = self._tables.index(chosen), self._days.index(today)
        self._podium = self._free = range(0)
        self._table_age = math.inf

    def update(self, elapsed: float) -> None:
        self._table_age += elapsed

    def take(self, key: str) -> bool:
        kind, _, which = key.partition(" ")
        if key in SHOULDERS:
            self._turn(STEPS[SHOULDERS[key]])
        elif kind == "tab":
            self._turn(int(which))
        elif kind == "scroll":
            lines = scores_view.PLACES_ON_LADDER
            self.focus = self._podium.stop + self.top + (lines - 1) * (which == "down")
            self.focus = min(self.focus, len(self.rows) - 1)
            self.scroll(-lines if which == "down" else min(self.top, lines - 1))
        return key in SHOULDERS or kind in ("tab", "scroll")

    def step(self, move: str) -> bool:
        if move in ("up", "down") or self.focus not in self._podium:
            return super().step(move)
        held = [place for place in PODIUM_ORDER if place <= len(self._podium)]
        column = held.index(self._podium.index(self.focus) + 1) + STEPS[move]
        self.focus = self._podium[held[column % len(held)] - 1]
        return True

    def draw(self, canvas: Canvas, accent: Color, age: float) -> None:
        layout, podium = scores_view.arrange(canvas.screen), self._podium
        chrome.header(canvas, self, accent, age)
        first = max(0, self._index - MOST_TABS)
        names = list(map(_tab_name, self._tables[first : self._index + MOST_TABS]))
        scores_view.draw_tabs(canvas, layout.tabs, names, self._index - first, accent, self.lit(0))
        tools = layout.tools.columns(max(2, podium.start - 1), buttons.GAP)
        buttons.draw_buttons(canvas, tools[: podium.start - 1], self, 1, accent)
        age = age if math.isinf(age) else min(age, self._table_age)
        scores_view.draw_podium(canvas, layout.podium, self, podium, accent, age)
        scores_view.draw_ladder(canvas, layout.ladder, self, podium.stop, self._free, accent, age)
        row = self.rows[self.focus]
        keys = menu_legend(
            self._host.on_pad,
            left_right=row.label if row.adjust else "",
            accept=("Replay" if row.badge else "Choose") if row.choose else "",
            back="Back",
        )
        chrome.footer(canvas, keys, row.detail or self.remark)

    def _rows(self) -> list[Row]:
        host, pages, table = self._host, self._pages, self._tables[self._index]
        rows = [Row("Table", None, _tab_name(table), self._turn)]
        if table.day:
            table = self._days[self._day]
            rows.append(Row("Day", None, table.name.rpartition(", ")[2], self._turn_day))
        lines = host.scores.listed(table)
        clean = [line for line in lines if line.group == "unassisted"]
        raceable = bool(clean) and not catalog.game(table.game).in_mode(table.mode).board
        race = Row("Race the best", partial(self._race, table), detail="Play beside its ghost.")
        progress = Row("Progress", lambda: pages.open(ProgressPage(host, pages, table)))
        rows += in_line(progress._replace(icon="↑"), *[race._replace(icon="»")] * raceable)
        self.remark = f"{table.name}: {'wins, by time' if table.timed else 'by score'}."
        if table.day and (streak := host.scores.streak(table.game)):
            self.remark += f" A {streak}-day streak."
        self.remark += " Nothing here yet." * (not lines)
        self._podium = range(len(rows), len(rows) + min(len(PODIUM_ORDER), len(clean)))
        taken = max(len(clean), len(PODIUM_ORDER)) if len(clean) == len(lines) else PLACES
        self._free = range(taken + 1, PLACES + 1)
        rows += map(self._line_row, clean)
        for group, members in groupby(lines[len(clean) :], lambda line: line.group):
            rows += [Row(HEADINGS[str(group)], heading=True), *map(self._line_row, members)]
        return rows

    def _turn(self, way: int) -> None:
        self._index = (self._index + way) % len(self._tables)
        self.focus, self._table_age = 0, 0.0

    def _turn_day(self, way: int) -> None:
        self._day, self._table_age = (self._day + way) % len(self._days), 0.0

    def _line_row(self, line: Score) -> Row:
        result, timed = line.result, line.table.timed
        pace = f"{result.pace:.2f} {timed.pace_unit}" if timed and result.pace else ""
        help_given = result.assists or "assisted" * result.assisted
        return Row(
            line.initials,
            None if self._host.kiosk else partial(self._open, line),
            result.text,
            badge=str(line.place or "–"),
            note=when_text(datetime.fromisoformat(line.played)),
            aside=help_given or pace or "no time" * bool(timed),
        )

    def _open(self, line: Score) -> None:
        host, pages = self._host, self._pages
        when = when_text(datetime.fromisoformat(line.played))

        def sign() -> None:
            pages.back()
            report = report_of(Standing(line.result, line.place), line.table, "High score")
            pages.open(InitialsPage(host, pages, report, line.replay, deaf=False))

        more = [Row("Sign it", sign, icon="✓")] if line.initials == UNSIGNED else []
        title = "Unsigned" if more else line.initials
        path = library.folder() / line.replay
        open_replay(host, pages, path, title, f"{self.kicker} · {when}", more)
