"""Bots playing whole games at full speed, for their results and their think time."""

import multiprocessing
import signal
import sys
import time
from array import array
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import Any, NamedTuple

from gpu_puzzles.sim.autopilot import Autopilot, bot_setup
from gpu_puzzles.sim.game import Bot, Plan
from gpu_puzzles.sim.replay import Header
from gpu_puzzles.sim.statistics import percentile


class Trial(NamedTuple):
    result: dict[str, object]
    think_ms: Sequence[float]  # for each move
    ticks: int


class _TimedBot:
    """Adds up the CPU time that a bot spends in `plan`, less any that goes to compiling."""

    def __init__(self, bot: Bot) -> None:
        self.seconds = 0.0
        self._bot = bot

    def plan(self, sight: Any) -> Plan:
        started = time.thread_time()
        plan = self._bot.plan(sight)
        self.seconds += time.thread_time() - started
        return plan

    def without_compiling(self) -> AbstractContextManager[object]:
        if "numba" not in sys.modules:
            return nullcontext()
        from numba.core import event

        timed = self

        class Discount(event.Listener):  # type: ignore[misc]
            nesting = 0

            def on_start(self, _: object) -> None:
                self.nesting += 1
                if self.nesting == 1:
                    timed.seconds += time.thread_time()

            def on_end(self, _: object) -> None:
                self.nesting -= 1
                if self.nesting == 0:
                    timed.seconds -= time.thread_time()

        # The lock is held both to compile and to load from the cache.
        listening: AbstractContextManager[object]
        listening = event.install_listener("numba:compiler_lock", Discount())
        return listening


def trial(header: Header, max_moves: int | None, bot: Bot | None = None) -> Trial:
    timed = _TimedBot(bot or header.game.bot_maker(header.player)(bot_setup(header.setup)))
    pilot = Autopilot(header, timed)
    run, think_ms, counted = pilot.run, array("d"), 0.0
    with timed.without_compiling():
        while pilot.playing and (max_moves is None or len(think_ms) < max_moves):
            pilot.step()
            if (made := run.summary.moves - len(think_ms)) > 0:
                think_ms.extend([1000 * (timed.seconds - counted) / made] * made)
                counted = timed.seconds
    summary = run.summary
    result = {
        "seed": header.setup.seed,
        "score": summary.score,
        "outcome": summary.outcome,
        "moves": summary.moves,
        "ms_per_move": round(1000 * timed.seconds / max(1, summary.moves), 3),
        "ms_p99": round(percentile(think_ms, 99), 3),
        **header.game.figures(run.state),
    }
    return Trial(result, think_ms, run.tick)


def trials(headers: Sequence[Header], max_moves: int | None, jobs: int) -> Iterator[Trial]:
    """In the order of the headers."""
    play = partial(trial, max_moves=max_moves)
    if min(jobs, len(headers)) == 1:
        yield from map(play, headers)
        return
    leave_ctrl_c_to_the_parent = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
    context = multiprocessing.get_context("spawn")
    with context.Pool(min(jobs, len(headers)), leave_ctrl_c_to_the_parent) as pool:
        yield from pool.imap(play, headers)
