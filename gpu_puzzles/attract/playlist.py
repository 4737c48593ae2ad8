"""Bots' games on show: live ones, which grow in the worker as they play, and bundled ones."""

import time
from collections import deque

from gpu_puzzles import catalog
from gpu_puzzles.attract.schedule import ROUND_SECONDS, Schedule, Slot
from gpu_puzzles.base.worker import Job, Worker
from gpu_puzzles.bots.autopilot import RecordBatch, perform_round
from gpu_puzzles.fx.cues import Sound
from gpu_puzzles.present.frame_builder import FrameBuilder
from gpu_puzzles.sim.clock import TICK_RATE, Clock, ticks
from gpu_puzzles.sim.replay import Replay

HEAD_START_TICKS = ticks(6)  # the bot must be this far past the opening before a bout goes on
STRETCHES_AHEAD = 4
DEMOS_AHEAD = 2
CATCH_UP_SECONDS = 0.002  # of a frame, spent on the way to an opening
CATCH_UP_TICKS = 12  # between looks at the clock


def catch_up(builder: FrameBuilder, tick: int, seconds: float) -> bool:
    """Simulates toward a tick for about this long. True once it is there."""
    run, deadline = builder.run, time.perf_counter() + seconds
    tick = min(tick, run.replay.length)
    while run.indexed_tick < tick:
        run.seek(min(run.indexed_tick + CATCH_UP_TICKS, tick))
        if time.perf_counter() > deadline:
            break
    return run.indexed_tick >= tick


def _last_part(replay: Replay) -> int:
    """Where a bundled replay opens. A short one too skips its empty beginning."""
    spare = replay.length - ticks(ROUND_SECONDS)
    return spare if spare > 0 else replay.length // 4


class DemoGame:
    def __init__(self, replay: Replay, slot: Slot, job: Job[RecordBatch] | None = None) -> None:
        self.builder = catalog.frame_builder(replay)
        self.slot = slot
        self.job = job
        self.opening_tick = None if job else _last_part(replay)
        self.clock = Clock(self._opening)

    @property
    def name(self) -> str:
        return self.builder.run.game.name

    @property
    def age(self) -> float:
        return self.clock.seconds - self._opening

    @property
    def seconds(self) -> float:
        """As far as is known."""
        return self.builder.run.replay.length / TICK_RATE - self._opening

    @property
    def growing(self) -> bool:
        return self.job is not None and not (self.job.done and not self.job.results)

    @property
    def seconds_left(self) -> float:
        return float("inf") if self.growing else self.seconds - self.age

    @property
    def failed(self) -> bool:
        return self.job is not None and self.job.failure is not None

    @property
    def ready(self) -> bool:
        run, opening = self.builder.run, self.opening_tick
        if opening is None or run.indexed_tick < opening:
            return False
        return not self.growing or run.replay.length >= opening + HEAD_START_TICKS

    def prepare(self, seconds: float = CATCH_UP_SECONDS) -> None:
        """Takes in what the worker has sent, and works toward the opening for about this long."""
        while self.job and self.job.results:
            stretch = self.job.results.popleft()
            self.builder.run.replay.extend(stretch.records)
            self.opening_tick = stretch.opening_tick
        if self.job:
            self.job.want(STRETCHES_AHEAD)
        catch_up(self.builder, self.opening_tick or 0, seconds)

    def rewind(self) -> "DemoGame":
        self.clock = Clock(self._opening)
        self.builder.run.seek(self.clock.tick)
        self.builder.opens_at = self._opening
        return self

    def advance(self, elapsed: float) -> list[Sound]:
        """The clock holds where the replay runs dry."""
        run, before = self.builder.run, self.clock.seconds
        self.clock.advance(elapsed)
        self.clock.seconds = min(self.clock.seconds, run.replay.length / TICK_RATE)
        run.seek(self.clock.tick)
        return self.builder.sounds(before, self.clock.seconds)

    def cancel(self) -> None:
        if self.job:
            self.job.cancel()

    @property
    def _opening(self) -> float:
        return (self.opening_tick or 0) / TICK_RATE


class Demos:
    """The bundled replays, which need no worker. Each is simulated up to its opening once."""

    def __init__(self) -> None:
        self._demos: dict[str, DemoGame] = {}

    def __getitem__(self, name: str) -> DemoGame:
        if name not in self._demos:
            self._demos[name] = DemoGame(catalog.bundled_replay(name), Slot())
        return self._demos[name]

    def give_up(self, demo: DemoGame) -> None:
        """A person is to play on in it."""
        if self._demos.get(demo.name) is demo:
            del self._demos[demo.name]


class Playlist:
    """Always has a bout on show: the programme's next if it is ready, or else a bundled one."""

    def __init__(self, schedule: Schedule, worker: Worker, demos: Demos) -> None:
        self._schedule = schedule
        self._worker = worker
        self._demos = demos
        self.coming: deque[DemoGame] = deque()
        self._engaged: DemoGame | None = None  # the last that the worker was given
        self._stand_in = schedule.names[0]
        self._engage(Slot(1))
        self.demo = demos[self._stand_in].rewind()

    def advance(self, elapsed: float) -> list[Sound]:
        if self.demo.seconds_left <= 0.0:
            self.demo = self._next().rewind()
        for demo in (self.demo, *self.coming):
            demo.prepare()
        last = self._engaged
        if last and not (last.growing or last.failed) and len(self.coming) < DEMOS_AHEAD:
            self._engage(last.slot.after(last.seconds))
        if not (self.coming and self.coming[0].ready):
            self._demos[self._understudy()].prepare()
        return self.demo.advance(elapsed)

    def close(self) -> None:
        for demo in (self.demo, *self.coming):
            demo.cancel()

    def _engage(self, slot: Slot) -> None:
        header = self._schedule.header(slot)
        job = self._worker.stream(perform_round, header, slot.play_ticks)
        self._engaged = DemoGame(Replay(header), slot, job)
        self.coming.append(self._engaged)

    def _next(self) -> DemoGame:
        """A failed bot is tried again once a round, so one that always fails costs little."""
        if self._engaged and self._engaged.failed:
            self.coming = deque(demo for demo in self.coming if not demo.failed)
            self._engage(Slot(self._engaged.slot.round + 1))
        if self.coming and self.coming[0].ready:
            return self.coming.popleft()
        self._stand_in = self._understudy()
        return self._demos[self._stand_in]

    def _understudy(self) -> str:
        """The next game in turn, but if possible not the one on show or the one being awaited."""
        names = list(self._schedule.names)
        after = names.index(self._stand_in) + 1
        busy = [demo.name for demo in (self.demo, *list(self.coming)[:1]) if not demo.failed]
        return min(names[after:] + names[:after], key=lambda name: name in busy)
