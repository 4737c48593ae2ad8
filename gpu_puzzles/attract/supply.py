"""Where a playlist's demos come from. A recording waits for each, and the window never does."""

from collections import deque
from typing import Protocol

from gpu_puzzles.attract.demo_game import DemoGame
from gpu_puzzles.attract.faults import Faults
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

    def __init__(self, schedule: Schedule, faults: Faults) -> None:
        self._schedule = schedule
        self._faults = faults

    def next(self, after: DemoGame | None) -> DemoGame:
        slot = _slot_after(after) if after else Slot()
        demo = DemoGame(self._schedule.name(slot), slot)
        with self._faults.guarding(demo):
            header = self._schedule.header(slot)
            demo.load(Replay(header))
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
            demo = DemoGame(name, Slot())
            demo.load(replay)
            demo.take_in(RecordBatch(opening, []))
            self._demos[name] = demo
        return self._demos[name]

    def give_up(self, demo: DemoGame) -> None:
        """A person is to play on in it, or it is broken."""
        if self._demos.get(demo.name) is demo:
            del self._demos[demo.name]


class LiveSupply:
    """Bots work ahead in the worker. A sample stands in for the first round, and for a late one."""

    def __init__(
        self, schedule: Schedule, faults: Faults, worker: Worker, samples: Samples
    ) -> None:
        self.coming: deque[DemoGame] = deque()
        self._schedule = schedule
        self._faults = faults
        self._worker = worker
        self._samples = samples
        self._stand_ins: dict[str, DemoGame] = {}
        self._last_logged: DemoGame | None = None
        self._last_stand_in = schedule.names[0]
        self._ordered = self._order(Slot(1))  # the last that the worker was given

    def next(self, after: DemoGame | None) -> DemoGame:
        """What has failed is tried again once a round, so what always fails costs little."""
        self._log_bot_failure()
        self.coming = deque(demo for demo in self.coming if not demo.failed)
        if self._ordered.failed:
            self._ordered = self._order(_slot_after(self._ordered))
        if self._next_is_ready:
            self._drop_broken_samples()
            return self.coming.popleft()
        if after:
            self._last_stand_in = self._stand_in(after)
        self._drop_broken_samples()
        return self._sample(self._last_stand_in)

    def prepare(self, on_show: DemoGame) -> None:
        self._log_bot_failure()
        for demo in (on_show, *self.coming):
            self._prepare(demo)
        last = self._ordered
        if not (last.growing or last.failed) and len(self.coming) < DEMOS_AHEAD:
            self._ordered = self._order(_slot_after(last))
        if not self._next_is_ready:
            self._prepare(self._sample(self._stand_in(on_show)))

    def close(self) -> None:
        self._ordered.cancel()  # the only one that can still be growing
        self._drop_broken_samples()

    @property
    def _next_is_ready(self) -> bool:
        return bool(self.coming) and self.coming[0].ready

    def _order(self, slot: Slot) -> DemoGame:
        self.coming.append(demo := DemoGame(self._schedule.name(slot), slot))
        with self._faults.guarding(demo):
            header = self._schedule.header(slot)
            demo.load(Replay(header))
            demo.job = self._worker.stream(perform_round, header, slot.play_ticks)
        return demo

    def _prepare(self, demo: DemoGame) -> None:
        with self._faults.guarding(demo):
            demo.prepare()

    def _log_bot_failure(self) -> None:
        demo = self._ordered
        if demo.job and demo.job.failure and demo is not self._last_logged:
            self._last_logged = demo
            self._faults.log_bot_failure(demo, demo.job.failure)

    def _sample(self, name: str) -> DemoGame:
        if name not in self._stand_ins:
            self._stand_ins[name] = unread = DemoGame(name, Slot())
            with self._faults.guarding(unread):
                self._stand_ins[name] = self._samples[name]
        return self._stand_ins[name]

    def _drop_broken_samples(self) -> None:
        for demo in [demo for demo in self._stand_ins.values() if demo.broken]:
            self._samples.give_up(self._stand_ins.pop(demo.name))

    def _stand_in(self, on_show: DemoGame) -> str:
        """The next game in turn, but if possible not a broken one, nor one on show or awaited."""
        names = list(self._schedule.names)
        after = names.index(self._last_stand_in) + 1
        busy = [demo.name for demo in (on_show, *list(self.coming)[:1]) if not demo.failed]
        broken = [name for name, demo in self._stand_ins.items() if demo.broken]
        return min(names[after:] + names[:after], key=lambda name: (name in broken, name in busy))


def _slot_after(demo: DemoGame) -> Slot:
    """A failure ends the round, since the same game may well fail again."""
    return Slot(demo.slot.round + 1) if demo.failed else demo.slot.after(demo.seconds)
