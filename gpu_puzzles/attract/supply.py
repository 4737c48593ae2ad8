"""Where the bots' games come from. A recording waits for each, and the window never does."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from gpu_puzzles.attract.demo_game import DemoGame
from gpu_puzzles.attract.faults import Faults
from gpu_puzzles.attract.performing import Batch, perform
from gpu_puzzles.attract.schedule import Order
from gpu_puzzles.base.worker import Job, Worker, in_own_process
from gpu_puzzles.bots.autopilot import OUTRO_TICKS
from gpu_puzzles.bots.samples import sample_replay
from gpu_puzzles.sim.clock import ticks
from gpu_puzzles.sim.replay import Replay

SAMPLE_TICKS = ticks(45)  # at the end of a sample; what comes before only leads up to them
BATCHES_AHEAD = 4


class Samples:
    """The games that ship with the program, which need no bot. Each is simulated once."""

    def __init__(self) -> None:
        self._demos: dict[str, DemoGame] = {}

    def __getitem__(self, name: str) -> DemoGame:
        if name not in self._demos:
            replay, demo = sample_replay(name), DemoGame(name, stands_in=True)
            spare = replay.length - SAMPLE_TICKS  # a short one too skips its empty beginning
            demo.load(replay, spare if spare > 0 else (replay.length - OUTRO_TICKS) // 4)
            self._demos[name] = demo
        return self._demos[name]

    def give_up(self, demo: DemoGame) -> None:
        """A person is to play on in it, or it is broken."""
        if self._demos.get(demo.name) is demo:
            del self._demos[demo.name]


class Supply(Protocol):
    rounds_ahead: int

    def work(self, orders: Sequence[tuple[Order, DemoGame]]) -> None:
        """A frame's work on those that are still to be played, the first due first."""

    def finish(self, order: Order, demo: DemoGame) -> None:
        """It is due. One that is then not loaded gets a stand-in."""

    def close(self) -> None: ...


class WaitingSupply:
    """Has the bot play each game when it is due, so the show depends on its schedule alone."""

    rounds_ahead = 0

    def __init__(self, faults: Faults) -> None:
        self._faults = faults

    def work(self, orders: Sequence[tuple[Order, DemoGame]]) -> None:
        pass

    def finish(self, order: Order, demo: DemoGame) -> None:
        with self._faults.guarding(demo):
            demo.header = header = order.header()
            compiled = any(player in header.game.bots.need_numba for player in header.players)
            load_batches(
                demo, order, in_own_process(perform, order) if compiled else perform(order)
            )

    def close(self) -> None:
        pass


class LiveSupply:
    """The worker plays one game at a time, some rounds ahead."""

    rounds_ahead = 3

    def __init__(self, faults: Faults, worker: Worker) -> None:
        self._faults = faults
        self._worker = worker
        self._playing: tuple[Order, DemoGame, Job[Batch | None]] | None = None
        self._batches: list[Batch | None] = []

    def work(self, orders: Sequence[tuple[Order, DemoGame]]) -> None:
        if orders and not self._playing:
            order, demo = orders[0]
            with self._faults.guarding(demo):
                demo.header = order.header()
                self._playing = (order, demo, self._worker.stream(perform, order))
        if not self._playing:
            return
        order, demo, job = self._playing
        self._batches += job.results
        job.results.clear()
        job.want(BATCHES_AHEAD)
        if job.failure:
            self._faults.log_bot_failure(demo, job.failure)
            demo.break_off()
        elif job.done:
            with self._faults.guarding(demo):
                load_batches(demo, order, self._batches)
        if job.done:
            self.close()

    def finish(self, order: Order, demo: DemoGame) -> None:
        if self._playing and self._playing[1] is demo:
            self.close()

    def close(self) -> None:
        if self._playing:
            self._playing[2].cancel()
        self._playing, self._batches = None, []


def load_batches(demo: DemoGame, order: Order, results: Iterable[Batch | None]) -> None:
    batches = list(filter(None, results))
    records = (record for batch in batches for record in batch.records)
    demo.load(Replay(order.header(batches[0].attempt), records), batches[0].opening_tick)
