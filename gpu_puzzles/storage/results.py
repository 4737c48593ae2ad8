"""What is stored of a game that is over, and how two results compare."""

import json
from typing import Any, NamedTuple

from gpu_puzzles import catalog
from gpu_puzzles.sim.clock import TICK_RATE
from gpu_puzzles.sim.run import Run
from gpu_puzzles.ui.words import stopwatch


class Result(NamedTuple):
    """The defaults stand for what is not known of a score of format 1."""

    score: int
    assisted: bool = False
    assists: str = ""  # why, with commas between
    outcome: str = ""  # "playing" if it was given up
    ticks: int | None = None  # on the game's own clock; only a won game of a timed mode has them
    pace: float | None = None  # a second
    rules: int | None = None
    seed: str = ""  # text, since SQLite's integers are signed
    figures: str = "{}"  # the game's own, as JSON

    @classmethod
    def of(cls, run: Run[Any]) -> "Result":
        game, setup, summary = run.game, run.replay.header.setup, run.summary
        ranking, ticks, pace = catalog.game(game.name).in_mode(setup.mode).ranking, None, None
        if (timed := ranking.timed_in(setup.mode)) and summary.outcome == "won":
            ticks = timed.ticks(run.state)
            pace = timed.work(run.state) * TICK_RATE / max(ticks, 1)
        assists = run.replay.assists + [ranking.assist] * game.summary(run.state).assisted
        return cls(
            summary.score,
            summary.assisted,
            ", ".join(assists),
            summary.outcome,
            ticks,
            pace,
            game.version,
            str(setup.seed),
            json.dumps(game.bots.figures(run.state)),
        )

    @property
    def text(self) -> str:
        """The figure that it ranks by."""
        return f"{self.score:,}" if self.ticks is None else stopwatch(self.ticks)

    @property
    def order(self) -> tuple[int, int]:
        """The least is the best, among results that rank on one table."""
        return self.ticks or 0, -self.score
