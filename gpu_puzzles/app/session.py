"""A person's game in progress: their inputs, the clock, and help from the worker."""

from typing import Any

from gpu_puzzles.fx.cues import Sound
from gpu_puzzles.sim.autopilot import hint
from gpu_puzzles.sim.clock import TICK_RATE, Clock
from gpu_puzzles.sim.game import Input, Inputs, Note
from gpu_puzzles.sim.replay import MAX_TICKS
from gpu_puzzles.sim.worker import Job, Worker
from gpu_puzzles.stage import Stage


class Session:
    def __init__(self, stage: Stage, worker: Worker) -> None:
        self.stage = stage
        self.run = stage.run
        self.clock = Clock(self.run.tick / TICK_RATE)
        self.hint: Note | None = None
        self._worker = worker
        self._waiting: list[Input] = []
        self._hint_job: Job[Note | None] | None = None
        self._hinted_move = -1
        self._errand_job: Job[Inputs] | None = None
        self._heard = self.clock.seconds

    def send(self, inputs: Inputs) -> None:
        """They apply on the next tick, in this order."""
        self._waiting += inputs

    def ask_for_hint(self) -> None:
        run = self.run
        if run.summary.outcome != "playing" or self._hint_job:
            return
        run.assist("hint")
        self._hinted_move = run.summary.moves
        sight = run.game.observe(run.state)
        self._hint_job = self._worker.call(hint, run.game, run.replay.header.setup, sight)

    def advance(self, elapsed: float, speed: float = 1.0) -> list[Sound]:
        """Plays the ticks that are due, and returns the sounds that start."""
        run = self.run
        self.clock.advance(elapsed, speed)
        if self.clock.in_slow_motion and run.game.real_time:
            run.assist("slow motion")
        while run.tick < min(self.clock.tick, MAX_TICKS):
            run.play(tuple(self._waiting))
            self._waiting.clear()
        self._follow_hint()
        self._follow_errand()
        after, self._heard = self._heard, self.clock.seconds
        return self.stage.sounds(after, self._heard)

    def close(self) -> None:
        job: Job[Any] | None
        for job in (self._hint_job, self._errand_job):
            if job:
                job.cancel()

    def _follow_hint(self) -> None:
        job = self._hint_job
        if self.run.summary.moves != self._hinted_move:
            self.hint = self._hint_job = None
            if job:
                job.cancel()
        elif job and job.done:
            self.hint, self._hint_job = job.results[0] if job.results else None, None

    def _follow_errand(self) -> None:
        errand, job = self.run.game.errand, self._errand_job
        if job and job.done:
            self._errand_job = None
            assert errand
            # Without the worker the game must still go on, at the price of a stall.
            self.send(job.results[0] if job.results else errand.work(self.run.state))
        elif errand and not job and not self._waiting and errand.is_due(self.run.state):
            self._errand_job = self._worker.call(errand.work, self.run.state)
