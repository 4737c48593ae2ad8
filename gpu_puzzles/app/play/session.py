"""A person's game in progress: their inputs, the clock, and the worker's hints and opponents."""

import math
from collections import deque
from typing import Any

from gpu_puzzles.base.worker import Job, Worker
from gpu_puzzles.bots.autopilot import OUTRO_TICKS, hint
from gpu_puzzles.bots.live import LiveBot
from gpu_puzzles.fx.cues import Sound
from gpu_puzzles.present.frame_builder import FrameBuilder
from gpu_puzzles.sim.clock import TICK_RATE, Clock
from gpu_puzzles.sim.game import Input, Inputs
from gpu_puzzles.sim.notes import Note
from gpu_puzzles.sim.replay import MAX_TICKS
from gpu_puzzles.sim.versus.match import move_in_play


class Session:
    def __init__(self, builder: FrameBuilder, worker: Worker) -> None:
        self.builder = builder
        self.run = builder.run
        self.clock = Clock(self.run.tick / TICK_RATE)
        self.hint: Note | None = None
        self.begun = self.run.tick > 0  # there is something worth saving
        self.for_fun = False  # it was taken over from the show
        self.last_tick = MAX_TICKS  # it ends there, however it stands
        self._over_ticks = 0
        self._worker = worker
        self._waiting: deque[tuple[float, Input]] = deque()  # each with its delay
        self._hint_job: Job[Note | None] | None = None
        self._hinted_move = (-1, -1)
        self._background_job: Job[Inputs] | None = None
        self._heard = self.clock.seconds
        header = self.run.replay.header
        self._people = header.people
        others = (side for side in range(len(header.players)) if side not in header.people)
        self.bots = [LiveBot(self.run, side, worker) for side in others]

    @property
    def over(self) -> bool:
        return self.run.replay.ended

    @property
    def awaits_bot(self) -> bool:
        return not all(bot.ready for bot in self.bots)

    @property
    def awaits_hint(self) -> bool:
        return self._hint_job is not None

    def send(self, inputs: Inputs, deliberate: bool = True, delay: float = 0.0) -> None:
        """They apply in this order, on the first tick `delay` seconds after the last advance.

        None waits for a later advance than it must: the last tick of each takes all that is left.
        """
        self._waiting += ((delay, one) for one in inputs)
        self.begun |= deliberate and bool(inputs)

    def let_go(self) -> None:
        self.send(self.run.game.releases, deliberate=False)

    def assist(self, reason: str) -> None:
        if self.run.summary.outcome == "playing" and not self.over:
            self.run.assist(reason)

    def ask_for_hint(self) -> None:
        run = self.run
        if run.summary.outcome != "playing" or self.over or self._hint_job:
            return
        observation = run.game.bots.seen_by(self._people[0], run.state)
        if observation is None or len(self._people) > 1:  # two people play unaided
            return
        self._hinted_move = self._move_in_play()
        self._hint_job = self._worker.call(hint, run.game, run.replay.header.setup, observation)

    def advance(self, elapsed: float, speed: float = 1.0) -> list[Sound]:
        """Plays the ticks that are due, and returns the sounds that start."""
        run, before = self.run, self.clock.seconds
        self.clock.advance(elapsed, speed)
        timed = self.begun and run.game.ranking.timed_in(run.replay.header.setup.mode)
        if self.clock.in_slow_motion and (run.game.real_time or timed):
            self.assist("slow motion")
        if speed != 1.0:
            self.assist("game speed")
        if self.over and self._waiting:
            self._play_on()
        while run.tick < self.clock.tick and not self.over:
            is_last = run.tick + 1 == self.clock.tick
            self._play_tick(math.inf if is_last else ((run.tick + 1) / TICK_RATE - before) / speed)
        # Those that no tick was due for are now in the past.
        self._waiting = deque((0.0, one) for _, one in self._waiting)
        self._follow_hint()
        self._follow_background_step()
        after, self._heard = self._heard, self.clock.seconds
        return self.builder.sounds(after, self._heard)

    def close(self, for_good: bool = False) -> None:
        """Unless the game is decided or given up, its replay stays open, to be continued."""
        run = self.run
        if self._waiting and not self.over:
            self._play_tick()
        if not self.over and (for_good or run.summary.outcome != "playing"):
            run.end()
        elif not self.over:
            run.record_hash()
        job: Job[Any] | None
        for job in (self._hint_job, self._background_job):
            if job:
                job.cancel()
        for bot in self.bots:
            bot.cancel()

    def _move_in_play(self) -> tuple[int, int]:
        return move_in_play(self.run.game, self.run.state, self._people[0])

    def _play_tick(self, longest_delay: float = math.inf) -> None:
        run, inputs = self.run, []
        while self._waiting and self._waiting[0][0] <= longest_delay:
            inputs.append(self._waiting.popleft()[1])
        for bot in self.bots if run.summary.outcome == "playing" else ():
            inputs += bot.inputs()
            if bot.failure:
                self.assist("the opponent stopped")
        run.play(tuple(inputs))
        summary = run.game.summary(run.state)
        self.begun |= summary.moves > 0
        self._over_ticks = 0 if summary.outcome == "playing" else self._over_ticks + 1
        if self._over_ticks >= OUTRO_TICKS or run.tick >= self.last_tick:
            run.end()

    def _play_on(self) -> None:
        """An input that brings a finished game back, such as undo, goes on in a copy."""
        run = self.run
        state, _ = run.game.step(run.state, tuple(one for _, one in self._waiting))
        if run.game.summary(state).outcome == "playing" and run.tick < self.last_tick:
            run.branch()
            self._heard, self.clock.seconds = run.tick / TICK_RATE, (run.tick + 1) / TICK_RATE
        else:
            self._waiting.clear()

    def _follow_hint(self) -> None:
        job = self._hint_job
        if self._move_in_play() != self._hinted_move:
            self.hint = self._hint_job = None
            if job:
                job.cancel()
        elif job and job.done:
            self.hint, self._hint_job = job.results[0] if job.results else None, None
            if self.hint is not None:
                self.assist("hint")

    def _follow_background_step(self) -> None:
        background_step, job = self.run.game.background_step, self._background_job
        if job and job.done:
            self._background_job = None
            assert background_step
            # Without the worker the game must still go on, at the price of a stall.
            self.send(job.results[0] if job.results else background_step.work(self.run.state))
        elif (
            background_step
            and not job
            and not self._waiting
            and background_step.is_due(self.run.state)
        ):
            self._background_job = self._worker.call(background_step.work, self.run.state)
