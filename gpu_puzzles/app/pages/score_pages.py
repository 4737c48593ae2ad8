"""A game's score tables."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from itertools import groupby

from gpu_puzzles import catalog
from gpu_puzzles.app.pages.library_pages import TABLE_WIDTH, open_replay, when_text
from gpu_puzzles.app.pages.new_game import chosen_header
from gpu_puzzles.app.pages.progress_page import ProgressPage
from gpu_puzzles.app.pages.result_pages import InitialsPage
from gpu_puzzles.app.scoreboard import Standing
from gpu_puzzles.app.screens.base import Host
from gpu_puzzles.fx.color import rgb
from gpu_puzzles.storage import daily, library
from gpu_puzzles.storage.scores import UNSIGNED, Score
from gpu_puzzles.storage.tables import Table
from gpu_puzzles.ui import style
from gpu_puzzles.ui.pages import Page, Pages, Row

MEDALS = {1: style.GOLD, 2: style.TEXT, 3: rgb(0xF0A070)}
HEADINGS = {"unassisted": "Best", "assisted": "Assisted", "earlier": "From an earlier version"}


class ScoresPage(Page):
    width = TABLE_WIDTH

    def __init__(
        self, host: Host, pages: Pages, name: str, race: Callable[[Table], object]
    ) -> None:
        game = catalog.game(name)
        super().__init__("High scores", game.title, self._rows)
        self._host, self._pages, self._race = host, pages, race
        chosen, played = Table.of(chosen_header(host.settings, game)), host.scores.tables(name)
        usual, today = [Table(name, mode) for mode in game.modes], Table.of_day(name, daily.today())
        others = [table for table in played if not table.day]
        self._tables = list(dict.fromkeys([*usual, today, chosen, *others]))
        self._days = sorted({today, *(table for table in played if table.day)})
        self._index, self._day = self._tables.index(chosen), self._days.index(today)

    def _rows(self) -> list[Row]:
        host, pages, table = self._host, self._pages, self._tables[self._index]
        name = "Daily game" if table.day else table.name
        rows = [Row("Table", None, name, self._turn, wide=True)]
        if table.day:
            table = self._days[self._day]
            rows.append(Row("Day", None, table.name.rpartition(", ")[2], self._turn_day, wide=True))
        progress = Row("Progress", lambda: pages.open(ProgressPage(host, pages, table)))
        rows.append(progress._replace(leads_on=True))
        lines = host.scores.listed(table)
        if lines and lines[0].group == "unassisted":
            rows.append(Row("Race the best", partial(self._race, table), "Beside its ghost"))
        self.remark = f"{table.name}: {'wins, by time' if table.timed else 'by score'}."
        if table.day and (streak := host.scores.streak(table.game)):
            self.remark += f" A {streak}-day streak."
        self.remark += " Nothing here yet." * (not lines)
        for group, members in groupby(lines, lambda line: line.group):
            rows += [Row(HEADINGS[str(group)], heading=True), *map(self._line_row, members)]
        return rows

    def _turn(self, way: int) -> None:
        self._index = (self._index + way) % len(self._tables)

    def _turn_day(self, way: int) -> None:
        self._day = (self._day + way) % len(self._days)

    def _line_row(self, line: Score) -> Row:
        result, timed = line.result, line.table.timed
        pace = f"{result.pace:.2f} {timed.pace_unit}" if timed and result.pace else ""
        help_given = result.assists or "assisted" * result.assisted
        medal = MEDALS.get(line.place or 0) if line.group == "unassisted" else None
        return Row(
            line.initials,
            None if self._host.kiosk else partial(self._open, line),
            result.text,
            badge=(str(line.place or "–"), medal or style.MUTED),
            note=when_text(datetime.fromisoformat(line.played)),
            aside=help_given or pace or "no time" * bool(timed),
        )

    def _open(self, line: Score) -> None:
        host, pages = self._host, self._pages

        def sign() -> None:
            pages.back()
            standing = Standing(line.result, line.place)
            pages.open(InitialsPage(host, pages, standing, line.replay, deaf=False))

        more = [Row("Sign it", sign)] if line.initials == UNSIGNED else []
        title, path = f"{line.initials} · {line.result.text}", library.folder() / line.replay
        open_replay(host, pages, path, title, self.kicker, more)
