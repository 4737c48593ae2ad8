"""Keeps a person's game on disk as it is played, and its score once it is over."""

from typing import Any, NamedTuple

from gpu_puzzles.app.screens.base import Host
from gpu_puzzles.sim.game import Game
from gpu_puzzles.sim.run import Run
from gpu_puzzles.storage.library import Autosave
from gpu_puzzles.storage.scores import Scores, Table
from gpu_puzzles.ui.title_card import Place

TAKEN_OVER = "took over"  # the assist of a game that was begun by a bot, or in another replay


def best_places(scores: Scores, game: Game[Any], mode: str) -> list[Place]:
    """The mode's table, as it is with its usual options."""
    listed = scores.listed(Table(game.name, mode))
    return [Place(score.initials, score.score, score.assisted) for score in listed]


class Standing(NamedTuple):
    rank: int | None  # None if the score is on no table
    record: bool


class Scorekeeper:
    def __init__(self, host: Host, run: Run[Any], lineage: str | None) -> None:
        """`lineage` is that of the save being continued."""
        header = run.replay.header
        self._host = host
        self._run = run
        self._table, self._parts_table = Table.of(header), Table.of(header, for_parts=True)
        self.best = host.scores.best(self._table)
        self.part_bests = host.scores.part_bests(self._parts_table) if run.game.part_scores else {}
        self.standing = Standing(None, False)
        self.save = Autosave(run.replay, host.notify, lineage)
        self._entered = False

    def follow(self, begun: bool) -> None:
        """Call it every frame. A game that no one has begun to play leaves no file."""
        run = self._run
        if run.replay is not self.save.replay:  # it has been played on from its end
            self.save = Autosave(run.replay, self._host.notify, self.save.lineage)
            self._entered = False
        if not begun or self._entered:
            return
        self.save.write(durably=run.replay.ended)
        if run.game.part_scores and not run.summary.assisted:
            parts = run.game.part_scores(run.state).items()
            if raised := {part: n for part, n in parts if n > self.part_bests.get(part, -1)}:
                self.part_bests = self.part_bests | raised
                self._host.scores.raise_part_bests(self._parts_table, raised)
        if run.replay.ended:
            self._enter()

    def close(self, begun: bool) -> None:
        self.follow(begun)
        if begun:
            self.save.write(durably=True)

    def sign(self, initials: str) -> None:
        self._host.scores.sign(self.save.path.name, initials)
        self._host.settings.change(("initials",), initials)

    def _enter(self) -> None:
        """The score is stored at once, under the last initials, so a crash cannot lose it."""
        host, summary, name = self._host, self._run.summary, self.save.path.name
        self._entered, self.standing = True, Standing(None, False)
        if summary.score <= 0 or TAKEN_OVER in self._run.replay.assists:
            return
        host.scores.add(
            self._table, summary.score, host.settings["initials"], summary.assisted, name
        )
        names = [score.replay for score in host.scores.listed(self._table)]
        record = not summary.assisted and summary.score > (self.best or 0)
        self.best = host.scores.best(self._table)
        self.standing = Standing(names.index(name) + 1 if name in names else None, record)
