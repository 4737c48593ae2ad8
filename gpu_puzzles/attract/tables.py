"""The round that shows a score table, with its game playing beside it."""

from collections.abc import Iterator

from gpu_puzzles import catalog
from gpu_puzzles.attract.demo_game import DemoGame
from gpu_puzzles.attract.faults import Faults
from gpu_puzzles.attract.rounds import Round, Staging
from gpu_puzzles.base.textfile import printable
from gpu_puzzles.gfx.canvas import Canvas, screen_for
from gpu_puzzles.gfx.frame import Frame
from gpu_puzzles.present.frame_builder import Composition
from gpu_puzzles.storage.scores import ALWAYS, Period, Scores
from gpu_puzzles.storage.tables import Table
from gpu_puzzles.ui.show import leaderboard
from gpu_puzzles.ui.show.leaderboard import Leaderboard, Line

TABLE_SECONDS = 8.0
SETTLED_SECONDS = 60.0  # by then its lines have made their entrance


def played_tables(scores: Scores, period: Period) -> Iterator[Table]:
    """The last to be played first."""
    return (table for table in scores.latest(period) if table.game in catalog.PACKAGES)


def leaderboard_of(scores: Scores | None, table: Table, period: Period) -> Leaderboard:
    """The last game to be played is always among its lines, if it has a place at all."""
    latest = scores.latest(period).get(table) if scores else None
    lines = [
        Line(
            score.place, printable(score.initials, 3), score.result.text,
            score.result.assisted, score.replay == latest,
        )
        for score in (scores.listed(table, period) if scores else ())
        if score.place
    ]  # fmt: skip
    below = [line for line in lines[leaderboard.MOST_LINES :] if line.latest]
    title = "All-time best" if period == ALWAYS else "Today's best"
    shown = lines[: leaderboard.MOST_LINES - len(below)] + below
    return Leaderboard(f"{catalog.game(table.game).title} · {table.name}", title, shown)


class TableRound(Round):
    def __init__(self, demo: DemoGame, table: Leaderboard, faults: Faults) -> None:
        super().__init__([demo], TABLE_SECONDS, faults)
        self.table = table

    @property
    def spoken(self) -> str:
        lines = (f"{line.initials} {line.result}" for line in self.table.lines)
        return " · ".join((self.table.title, self.table.kicker, *lines))

    def cut(self) -> None:
        super().cut()
        self.seconds = TABLE_SECONDS

    def reach(self, age: float) -> None:
        """A table outlasts the game beside it."""

    def frame(self, age: float, staging: Staging) -> Frame:
        size, look, _, clear, mirrored = staging
        top = Canvas(screen_for(*size))
        rect, window = leaderboard.arrange(clear, len(self.table.lines), mirrored)
        beside = Composition(hud_opacity=0.0, windows=(window,))
        frame = self._game_frame(self.demo, age, size, look, beside)
        accent = catalog.presentation(self.demo.name).accent
        shown = SETTLED_SECONDS if look.reduced_motion else age
        leaderboard.draw_leaderboard(top, rect, self.table, accent, shown)
        return frame.under(top)
