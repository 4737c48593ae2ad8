"""A bot that plays against a person. It thinks in the worker, and the game never waits for it."""

from typing import Any

from gpu_puzzles.base.worker import Job, Worker
from gpu_puzzles.bots.choosing import choose_bot
from gpu_puzzles.bots.driver import Driver, bot_setup
from gpu_puzzles.sim.abilities import BotMaker, Plan
from gpu_puzzles.sim.game import Inputs, Setup
from gpu_puzzles.sim.run import Run
from gpu_puzzles.sim.versus.match import move_in_play

MOST_FAILURES = 3  # in a row, after which it is not asked again


def think(maker: BotMaker, setup: Setup, observation: object) -> Plan:
    """Each plan has a fresh bot, so a bot of a match may keep nothing from its last."""
    return maker(setup).plan(observation)


class LiveBot:
    def __init__(self, run: Run[Any], side: int, worker: Worker) -> None:
        game, header = run.game, run.replay.header
        self.failure: str | None = None  # why it has stopped playing
        self._run, self._worker, self._driver = run, worker, Driver(game, side)
        self._maker = game.bots.maker(choose_bot(game, header.players[side]))
        self._setup = bot_setup(header.setup, side)
        self._asked_at, self._move, self._failures = 0, (0, 0), 0
        # The first answer takes seconds, for starting the worker and compiling, and is not used.
        opening = game.bots.seen_by(side, game.start(game.setup(header.setup.mode)))
        self._warming: Job[Plan] = worker.call(think, self._maker, self._setup, opening)
        self._job: Job[Plan] | None = None

    @property
    def ready(self) -> bool:
        return self._warming.done

    def inputs(self) -> Inputs:
        """Those of the run's next tick."""
        run, driver = self._run, self._driver
        if self._job and self._job.done:
            self._take(self._job)
        seen = None if self._job or self.failure else driver.question(run.state, run.tick)
        if seen is not None:
            self._asked_at, self._move = run.tick, self._current_move()
            self._job = self._worker.call(think, self._maker, self._setup, seen)
        return driver.inputs(run.tick + 1)

    def cancel(self) -> None:
        for job in (self._warming, self._job):
            if job:
                job.cancel()

    def _take(self, job: Job[Plan]) -> None:
        self._job, self._failures = None, 0 if job.results else self._failures + 1
        if self._failures >= MOST_FAILURES:
            self.failure = job.failure
        # A plan for a piece that has locked meanwhile would steer the next one.
        if job.results and self._move == self._current_move():
            self._driver.follow(job.results[0], self._asked_at, self._run.tick)

    def _current_move(self) -> tuple[int, int]:
        return move_in_play(self._run.game, self._run.state, self._driver.side)
