"""A table's best game, played back beside a person's game and in step with it."""

from dataclasses import replace
from typing import Any

from gpu_puzzles import catalog
from gpu_puzzles.app.screens.base import Host
from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.gfx.canvas import Canvas
from gpu_puzzles.gfx.frame import Frame, Inset
from gpu_puzzles.gfx.look import HudPart, Look
from gpu_puzzles.present.frame_builder import Composition
from gpu_puzzles.sim.clock import TICK_RATE
from gpu_puzzles.sim.replay import Replay
from gpu_puzzles.sim.run import DesyncError, Run
from gpu_puzzles.storage import library
from gpu_puzzles.storage.scores import UNSIGNED, Score
from gpu_puzzles.storage.tables import Table
from gpu_puzzles.ui.views import ghost_view
from gpu_puzzles.ui.words import counted

MOST_TICKS_A_FRAME = 2 * TICK_RATE  # for skipping its wait before the first move


class Ghost:
    def __init__(self, best: Score, replay: Replay) -> None:
        self.builder = catalog.frame_builder(replay)
        self._best, self._timed = best, best.table.timed
        self._last_tick = replay.length

    @classmethod
    def of_best(cls, host: Host, table: Table) -> "Ghost | None":
        best = host.scores.best(table)
        try:
            return cls(best, catalog.load_replay(library.folder() / best.replay)) if best else None
        except RefusalError as error:
            host.notify(f"There is no ghost to race. {error}")
            return None

    def follow(self, player: Run[Any]) -> None:
        """In a timed mode it keeps to the game's own clock, which may start at the first move."""
        run, timed = self.builder.run, self._timed
        limit = min(run.tick + MOST_TICKS_A_FRAME, self._last_tick)
        try:
            if not timed:
                run.seek(min(player.tick, limit))
            while timed and run.tick < limit and timed.ticks(run.state) < timed.ticks(player.state):
                run.seek(run.tick + 1)
        except DesyncError:  # it stops where its replay goes wrong
            self._last_tick = run.tick - 1
            run.seek(self._last_tick)

    def making_room(self, composition: Composition, size: tuple[int, int]) -> Composition:
        if ghost_view.at_side(*size):
            return composition._replace(side_share=ghost_view.SHARE)
        return composition._replace(footer_share=ghost_view.SHARE)

    def beside(self, frame: Frame, player: Run[Any], look: Look) -> Frame:
        run, best, canvas = self.builder.run, self._best, Canvas(frame.screen)
        name = f"{best.initials} · " * (best.initials != UNSIGNED) + best.result.text
        rect = ghost_view.draw_card(canvas, name, *self._standing(player))
        scale = frame.view.size[1] / frame.screen.height
        size = max(1, round(rect.width * scale)), max(1, round(rect.height * scale))
        content = self.builder.frame(run.tick / TICK_RATE, size, replace(look, hud=HudPart.NONE))
        board = Inset("ghost", content, rect, ghost_view.RADIUS, ghost_view.OPACITY)
        return frame.under(canvas, board)

    def _standing(self, player: Run[Any]) -> tuple[str, int]:
        """How far it has got, and by how much the player leads it."""
        run, timed = self.builder.run, self._timed
        if not timed:
            return f"{run.summary.score:,}", player.summary.score - run.summary.score
        done = timed.done(run.state)
        status = "Finished" if run.summary.outcome == "won" else counted(done, timed.done_noun)
        return status, timed.done(player.state) - done
