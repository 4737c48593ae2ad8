"""One bot's game on show. Its times are ages: seconds since it opened, which is part-way in."""

import math

from gpu_puzzles import catalog
from gpu_puzzles.attract.schedule import Slot
from gpu_puzzles.base.worker import Job
from gpu_puzzles.bots.autopilot import RecordBatch
from gpu_puzzles.fx.cues import Sound
from gpu_puzzles.present.frame_builder import FrameBuilder
from gpu_puzzles.present.indexer import catch_up
from gpu_puzzles.sim.clock import TICK_RATE, tick_at, ticks
from gpu_puzzles.sim.replay import Header, Replay

HEAD_START_TICKS = ticks(6)  # the bot must be this far past the opening before a demo goes on
BATCHES_AHEAD = 4
CATCH_UP_SECONDS = 0.002  # of a frame, spent on the way to an opening
PAUSE_SECONDS = 1.5  # after a demo breaks off, so that a show in which all do never flashes


class DemoGame:
    builder: FrameBuilder  # not to be used once the demo is broken, when it may be missing

    def __init__(self, name: str, slot: Slot) -> None:
        self.name = name
        self.slot = slot
        self.job: Job[RecordBatch] | None = None  # with one, the replay grows while it plays
        self.opening_tick: int | None = None
        self.broken = False
        self._age = 0.0
        self._header: Header | None = None

    def __str__(self) -> str:
        """What it takes to play it again."""
        if self._header is None:
            return self.name
        setup = self._header.setup
        flags = [f"--mode {setup.mode} --seed {setup.seed} --bot {self._header.player}"]
        flags += (f"--set {key}={value}" for key, value in setup.options.items())
        return f"{self.name} {' '.join(flags)}"

    @property
    def seconds(self) -> float:
        """As far as is known."""
        if self.broken:
            return self._age + PAUSE_SECONDS
        return self.builder.run.replay.length / TICK_RATE - self.builder.opens_at

    @property
    def growing(self) -> bool:
        job = None if self.broken else self.job
        return job is not None and not (job.done and not job.results)

    @property
    def failed(self) -> bool:
        """It is broken, or its bot stopped early. What the bot had played can still be shown."""
        return self.broken or (self.job is not None and self.job.failure is not None)

    @property
    def ready(self) -> bool:
        if self.broken:
            return False
        run, opening = self.builder.run, self.opening_tick
        if opening is None or run.indexed_tick < opening:
            return False
        return not self.growing or run.replay.length >= opening + HEAD_START_TICKS

    def load(self, replay: Replay) -> None:
        self._header = replay.header
        self.builder = catalog.frame_builder(replay)

    def reach(self, age: float) -> None:
        """Is told how far the show has got, which is where it would break off."""
        if not self.broken:
            self._age = age

    def break_off(self) -> None:
        self.broken = True
        self.cancel()

    def take_in(self, batch: RecordBatch) -> None:
        self.builder.run.replay.extend(batch.records)
        self.opening_tick = batch.opening_tick
        self.builder.opens_at = batch.opening_tick / TICK_RATE

    def prepare(self, seconds: float = CATCH_UP_SECONDS) -> None:
        """Takes in what the worker has sent, and works toward the opening for about this long."""
        if self.broken:
            return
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
        if not self.broken:
            self.builder.run.seek(tick_at(self.game_time(age)))

    def sounds(self, after: float, until: float) -> list[Sound]:
        """Those that start in this short stretch, with their births as ages."""
        if self.broken:
            return []
        self.seek(until)
        sounds = self.builder.sounds(self.game_time(after), self.game_time(until))
        return [sound._replace(birth=sound.birth - self.builder.opens_at) for sound in sounds]
