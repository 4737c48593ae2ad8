"""A round of attract mode: a bot's replay that grows in the worker while the window plays it."""

from collections.abc import Iterator
from itertools import count

from gpu_puzzles import catalog
from gpu_puzzles.fx.cues import Sound
from gpu_puzzles.sim.autopilot import Stretch, perform_round
from gpu_puzzles.sim.clock import TICK_RATE, Clock, ticks
from gpu_puzzles.sim.replay import Header, Replay
from gpu_puzzles.sim.rng import mix
from gpu_puzzles.sim.worker import Job, Worker
from gpu_puzzles.stage import Stage

ROUND_TICKS = ticks(45)
SECONDS_AHEAD = 4
CATCH_UP_TICKS = 150  # simulated in one frame, on the way to a round's opening


def headers(names: list[str], bot: str, seed: int) -> Iterator[Header]:
    """The endless programme: game after game, each on a seed of its own."""
    for index in count():
        game = catalog.game(names[index % len(names)])
        round_seed = mix(seed, index) % 1_000_000_000
        mode, options = game.showcase(round_seed) if game.showcase else (None, {})
        yield Header(game, game.setup(mode, round_seed, options), bot)


class Round:
    def __init__(self, replay: Replay, job: Job[Stretch] | None, opening_tick: int | None) -> None:
        self.stage = Stage(replay)
        self.clock = Clock((opening_tick or 0) / TICK_RATE)
        self._job = job
        self._opening_tick = opening_tick

    @classmethod
    def live(cls, header: Header, worker: Worker) -> "Round":
        return cls(Replay(header), worker.stream(perform_round, header, ROUND_TICKS), None)

    @classmethod
    def bundled(cls, name: str) -> "Round":
        """Needs no worker, so it fills in while that warms up or after it has died."""
        replay = catalog.bundled_replay(name)
        return cls(replay, None, max(0, replay.length - ROUND_TICKS))

    @property
    def age(self) -> float:
        return self.clock.seconds - (self._opening_tick or 0) / TICK_RATE

    @property
    def ready(self) -> bool:
        return self._opening_tick is not None and self.stage.run.tick >= self._opening_tick

    @property
    def failed(self) -> bool:
        return self._opening_tick is None and self._job is not None and self._job.done

    @property
    def seconds_left(self) -> float:
        """Infinite while the bot is still playing."""
        if self._job and not self._job.done:
            return float("inf")
        return self.stage.run.replay.length / TICK_RATE - self.clock.seconds

    def prepare(self) -> None:
        """Takes in what the worker has sent, and works toward the opening a little at a time."""
        run, job = self.stage.run, self._job
        while job and job.results:
            stretch = job.results.popleft()
            run.replay.extend(stretch.records)
            if self._opening_tick is None:
                self._opening_tick = stretch.opening_tick
                self.clock = Clock(stretch.opening_tick / TICK_RATE)
        if job and run.replay.length < self.clock.tick + SECONDS_AHEAD * TICK_RATE:
            job.want(2)
        if self._opening_tick is not None and not self.ready:
            run.seek(min(run.tick + CATCH_UP_TICKS, self._opening_tick))

    def advance(self, elapsed: float) -> list[Sound]:
        """The clock holds where the replay runs dry."""
        self.prepare()
        run, before = self.stage.run, self.clock.seconds
        self.clock.advance(elapsed)
        self.clock.seconds = min(self.clock.seconds, run.replay.length / TICK_RATE)
        run.seek(self.clock.tick)
        return self.stage.sounds(before, self.clock.seconds)

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
