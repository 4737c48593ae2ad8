"""Where a playlist's demos come from. A recording waits for each, and the window never does."""

from collections import deque
from typing import Protocol

from gpu_puzzles.attract.demo_game import DemoGame
from gpu_puzzles.attract.schedule import ROUND_SECONDS, Schedule, Slot
from gpu_puzzles.base.worker import Worker
from gpu_puzzles.bots.autopilot import OUTRO_TICKS, RecordBatch, perform_round
from gpu_puzzles.bots.choosing import apart_if_compiled
from gpu_puzzles.bots.samples import sample_replay
from gpu_puzzles.sim.clock import ticks
from gpu_puzzles.sim.replay import Replay

DEMOS_AHEAD = 2


class Supply(Protocol):
    def next(self, after: DemoGame | None) -> DemoGame:
        """The one to show now; with None, the first."""

    def prepare(self, on_show: DemoGame) -> None:
        """A slice of a frame's work toward the next."""

    def close(self) -> None: ...


class WaitingSupply:
    """Has the bot play each demo whole, so the show depends on its schedule alone."""

    def __init__(self, schedule: Schedule) -> None:
        self._schedule = schedule

    def next(self, after: DemoGame | None) -> DemoGame:
        slot = after.slot.after(after.seconds) if after else Slot()
        header = self._schedule.header(slot)
        demo = DemoGame(Replay(header), slot)
        for batch in apart_if_compiled(perform_round, header, slot.play_ticks):
            demo.take_in(batch)
        return demo

    def prepare(self, on_show: DemoGame) -> None:
        pass

    def close(self) -> None:
        pass


class Samples:
    """Demos that need no worker. Each is simulated up to its opening once."""

    def __init__(self) -> None:
        self._demos: dict[str, DemoGame] = {}

    def __getitem__(self, name: str) -> DemoGame:
        if name not in self._demos:
            replay = sample_replay(name)
            # It opens on its last round's worth. A short one too skips its empty beginning.
            spare = replay.length - ticks(ROUND_SECONDS)
            opening = spare if spare > 0 else (replay.length - OUTRO_TICKS) // 4
            self._demos[name] = DemoGame(replay, Slot())
            self._demos[name].take_in(RecordBatch(opening, []))
        return self._demos[name]

    def give_up(self, demo: DemoGame) -> None:
        """A person is to play on in it."""
        if self._demos.get(demo.name) is demo:
            del self._demos[demo.name]


class LiveSupply:
    """Bots work ahead in the worker. A sample stands in for the first round, and for a late one."""

    def __init__(self, schedule: Schedule, worker: Worker, samples: Samples) -> None:
        self.coming: deque[DemoGame] = deque()
        self._schedule = schedule
        self._worker = worker
        self._samples = samples
        self._last_stand_in = schedule.names[0]
        self._ordered = self._order(Slot(1))  # the last that the worker was given

    def next(self, after: DemoGame | None) -> DemoGame:
        """A failed bot is tried again once a round, so one that always fails costs little."""
        if self._ordered.failed:
            self.coming = deque(demo for demo in self.coming if not demo.failed)
            self._ordered = self._order(Slot(self._ordered.slot.round + 1))
        if self._next_is_ready:
            return self.coming.popleft()
        if after:
            self._last_stand_in = self._stand_in(after)
        return self._samples[self._last_stand_in]

    def prepare(self, on_show: DemoGame) -> None:
        for demo in (on_show, *self.coming):
            demo.prepare()
        last = self._ordered
        if not (last.growing or last.failed) and len(self.coming) < DEMOS_AHEAD:
            self._ordered = self._order(last.slot.after(last.seconds))
        if not self._next_is_ready:
            self._samples[self._stand_in(on_show)].prepare()

    def close(self) -> None:
        self._ordered.cancel()  # the only one that can still be growing

    @property
    def _next_is_ready(self) -> bool:
        return bool(self.coming) and self.coming[0].ready

    def _order(self, slot: Slot) -> DemoGame:
        header = self._schedule.header(slot)
        job = self._worker.stream(perform_round, header, slot.play_ticks)
        self.coming.append(demo := DemoGame(Replay(header), slot, job))
        return demo

    def _stand_in(self, on_show: DemoGame) -> str:
        """The next game in turn, but if possible not the one on show or the one being awaited."""
        names = list(self._schedule.names)
        after = names.index(self._last_stand_in) + 1
        busy = [demo.name for demo in (on_show, *list(self.coming)[:1]) if not demo.failed]
        return min(names[after:] + names[:after], key=lambda name: name in busy)
