"""Bots playing whole games at full speed, for their results and their think time."""

import math
import multiprocessing
from array import array
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from gpu_puzzles.base.signals import leave_ctrl_c_to_the_parent
from gpu_puzzles.bots.autopilot import Autopilot
from gpu_puzzles.bots.choosing import make_bot
from gpu_puzzles.bots.statistics import mean, percentile, share
from gpu_puzzles.bots.timed_bot import TimedBot
from gpu_puzzles.sim.clock import ticks
from gpu_puzzles.sim.players import FIRST
from gpu_puzzles.sim.replay import Header
from gpu_puzzles.sim.run import Run

# A good bot may never lose a real-time game, so without a limit on moves it stops here.
ENDLESS_GAME_TICKS = ticks(3600)
_MOST_LEVELS = 8  # of a `best_` figure, from the top


class Trial(NamedTuple):
    result: dict[str, object]
    total_ms: float
    think_ms: Sequence[float]  # for each move
    ticks: int


def result_of(run: Run[Any]) -> dict[str, object]:
    summary = run.summary
    return {
        "seed": run.replay.header.setup.seed,
        "score": summary.score,
        "outcome": summary.outcome,
        "moves": summary.moves,
        **run.game.bots.figures(run.state),
    }


def trial(header: Header, max_moves: int | None) -> Trial:
    timed = TimedBot(make_bot(header, FIRST))
    pilot = Autopilot(header, timed)
    run, think_ms, counted = pilot.run, array("d"), 0.0
    last_tick = ENDLESS_GAME_TICKS if header.game.real_time and max_moves is None else math.inf
    with timed.without_compiling():
        while pilot.playing and run.tick < last_tick and len(think_ms) < (max_moves or math.inf):
            pilot.step()
            if (made := run.game.summary(run.state).moves - len(think_ms)) > 0:
                think_ms.extend([1000 * (timed.seconds - counted) / made] * made)
                counted = timed.seconds
    total_ms = 1000 * timed.seconds
    return Trial(result_of(run) | _think_time(total_ms, think_ms), total_ms, think_ms, run.tick)


def _think_time(total_ms: float, think_ms: Sequence[float]) -> dict[str, object]:
    return {
        "ms_per_move": round(total_ms / max(1, len(think_ms)), 3),
        "ms_p99": round(percentile(think_ms, 99), 3),
    }


def trials(headers: Sequence[Header], max_moves: int | None, jobs: int) -> Iterator[Trial]:
    """In the order of the headers."""
    play = partial(trial, max_moves=max_moves)
    if min(jobs, len(headers)) == 1:
        yield from map(play, headers)
        return
    context = multiprocessing.get_context("spawn")
    with context.Pool(min(jobs, len(headers)), leave_ctrl_c_to_the_parent) as pool:
        yield from pool.imap(play, headers)


def summarize(played: Sequence[Trial]) -> dict[str, Any]:
    """The shares won and lost, each number's mean, and how far each `best_` figure got."""
    results, count = [trial.result for trial in played], len(played)
    outcomes = [result["outcome"] for result in results]
    shares = {outcome: share(outcomes.count(outcome), count) for outcome in ("won", "lost")}
    means = {}
    for key in results[0]:
        values = [value for result in results if isinstance(value := result.get(key), int | float)]
        if len(values) < count or key in ("seed", "ms_per_move", "ms_p99"):
            continue
        means[key] = mean(values)
        for level in sorted(set(values))[-_MOST_LEVELS:] if key.startswith("best_") else ():
            shares[f"{key}>={level}"] = share(sum(value >= level for value in values), count)
    total_ms = sum(trial.total_ms for trial in played)
    return {
        "games": count,
        "shares": {key: estimate._asdict() for key, estimate in shares.items()},
        "means": {key: estimate._asdict() for key, estimate in means.items()},
        **_think_time(total_ms, [ms for trial in played for ms in trial.think_ms]),
        "ms_per_tick": round(total_ms / max(1, sum(trial.ticks for trial in played)), 4),
    }
