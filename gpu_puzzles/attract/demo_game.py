"""One bot's game on show. Its times are ages: seconds since it opened, which is part-way in."""

import math

from gpu_puzzles import catalog
from gpu_puzzles.attract.schedule import Slot
from gpu_puzzles.base.worker import Job
from gpu_puzzles.bots.autopilot import RecordBatch
from gpu_puzzles.fx.cues import Sound
from gpu_puzzles.present.indexer import catch_up
from gpu_puzzles.sim.clock import TICK_RATE, tick_at, ticks
from gpu_puzzles.sim.replay import Replay

HEAD_START_TICKS = ticks(6)  # the bot must be this far past the opening before a demo goes on
BATCHES_AHEAD = 4
CATCH_UP_SECONDS = 0.002  # of a frame, spent on the way to an opening


class DemoGame:
    def __init__(self, replay: Replay, slot: Slot, job: Job[RecordBatch] | None = None) -> None:
        """With a job, the replay grows in the worker while it plays."""
        self.builder = catalog.frame_builder(replay)
        self.slot = slot
        self.job = job
        self.opening_tick: int | None = None

    @property
    def name(self) -> str:
        return self.builder.run.game.name

    @property
    def seconds(self) -> float:
        """As far as is known."""
        return self.builder.run.replay.length / TICK_RATE - self.builder.opens_at

    @property
    def growing(self) -> bool:
        return self.job is not None and not (self.job.done and not self.job.results)

    @property
    def failed(self) -> bool:
        return self.job is not None and self.job.failure is not None

    @property
    def ready(self) -> bool:
        run, opening = self.builder.run, self.opening_tick
        if opening is None or run.indexed_tick < opening:
            return False
        return not self.growing or run.replay.length >= opening + HEAD_START_TICKS

    def take_in(self, batch: RecordBatch) -> None:
        self.builder.run.replay.extend(batch.records)
        self.opening_tick = batch.opening_tick
        self.builder.opens_at = batch.opening_tick / TICK_RATE

    def prepare(self, seconds: float = CATCH_UP_SECONDS) -> None:
        """Takes in what the worker has sent, and works toward the opening for about this long."""
        while self.job and self.job.results:
            self.take_in(self.job.results.popleft())
        if self.job:
            self.job.want(BATCHES_AHEAD)
        catch_up(self.builder.run, self.opening_tick or 0, seconds)

    def cancel(self) -> None:
        if self.job:
            self.job.cancel()

    def game_time(self, age: float) -> float:
        return self.builder.opens_at + age

    def seconds_left(self, age: float) -> float:
        return math.inf if self.growing else self.seconds - age

    def seek(self, age: float) -> None:
        self.builder.run.seek(tick_at(self.game_time(age)))

    def sounds(self, after: float, until: float) -> list[Sound]:
        """Those that start in this short stretch, with their births as ages."""
        self.seek(until)
        sounds = self.builder.sounds(self.game_time(after), self.game_time(until))
        return [sound._replace(birth=sound.birth - self.builder.opens_at) for sound in sounds]
