"""Keeps a person's game on disk as it is played, and its result once it is over."""

from typing import Any, NamedTuple

from gpu_puzzles.app.screens.base import Host
from gpu_puzzles.sim.run import Run
from gpu_puzzles.storage.autosave import Autosave
from gpu_puzzles.storage.results import Result
from gpu_puzzles.storage.scores import Score
from gpu_puzzles.storage.tables import Table
from gpu_puzzles.ui.title_card import Best

TAKEN_OVER = "took over"  # the assist of a game that was begun by a bot, or in another replay
SAME_SEED = "same seed"  # and of one whose pieces or mines have been seen before


def as_best(score: Score | None) -> Best | None:
    if score is None:
        return None
    return score.result.score if score.result.ticks is None else score.result.text


class Standing(NamedTuple):
    result: Result
    place: int | None = None  # among the unassisted, or the assisted; None if it has none
    record: bool = False
    previous_best: Result | None = None
    remark: str = ""  # why it ranks apart, or not at all


class Scorekeeper:
    def __init__(self, host: Host, run: Run[Any], lineage: str | None) -> None:
        """`lineage` is that of the save being continued."""
        header = run.replay.header
        self._host = host
        self._run = run
        self.table, self._parts_table = Table.of(header), Table.of(header, for_parts=True)
        self.best = as_best(host.scores.best(self.table))
        self.part_bests = host.scores.part_bests(self._parts_table) if run.game.part_scores else {}
        self.standing = Standing(Result(0))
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
            self._entered, self.standing = True, self._enter()
            self.best = as_best(self._host.scores.best(self.table))

    def close(self, begun: bool) -> None:
        self.follow(begun)
        if begun:
            self.save.write(durably=True)

    def _enter(self) -> Standing:
        """It is stored at once, so a crash cannot lose it, and unsigned until someone signs it."""
        scores, result, name = self._host.scores, Result.of(self._run), self.save.path.name
        best = scores.best(self.table)
        unplaced = Standing(result, previous_best=best.result if best else None)
        if TAKEN_OVER in self._run.replay.assists:
            return unplaced._replace(remark="A game that was taken over is not ranked.")
        if len(self._run.replay.header.people) > 1:
            return Standing(result, remark="A match between two people is not ranked.")
        if result.score > 0 or result.outcome != "playing":
            scores.add(self.table, result, name)
        line = scores.line_of_game(self.table, name)
        if self.table.timed and result.ticks is None:
            return unplaced._replace(remark="Only a win has a time to rank.")
        if line and line.replay != name:
            remark = f"This game keeps its {line.group} {line.result.text} on the table."
            return unplaced._replace(remark=remark)
        place = line.place if line else None
        remark = f"Ranked with the assisted games ({result.assists})." * result.assisted
        return unplaced._replace(place=place, record=place == 1 and not remark, remark=remark)
