"""Looks back on a finished game: how well it was played, and whether the loss was deserved."""

import math
from functools import lru_cache
from typing import NamedTuple

from gpu_puzzles.games.mines.bots import odds
from gpu_puzzles.games.mines.bots.observation import Observation
from gpu_puzzles.games.mines.rules import grid
from gpu_puzzles.games.mines.rules.deduction import Knowledge
from gpu_puzzles.games.mines.rules.grid import COVERED
from gpu_puzzles.games.mines.rules.logic import State
from gpu_puzzles.sim.clock import TICK_RATE


class Result(NamedTuple):
    seconds: float
    bbbv: int
    solved: int  # the part of the 3BV that was cleared
    per_second: float
    efficiency: float  # cleared 3BV for each click


class LossAnalysis(NamedTuple):
    safe: tuple[int, ...]  # provably safe before the fatal click, the nearest to it first
    risk: float  # of the mine that was hit
    exact: bool


@lru_cache(maxsize=4)
def result(state: State) -> Result:
    needed = grid.least_clicks(state.layout, state.width) if state.layout else ()
    solved, seconds = sum(state.cells[cell] < COVERED for cell in needed), state.ticks / TICK_RATE
    rate = solved / seconds if seconds else 0.0
    return Result(seconds, len(needed), solved, rate, solved / max(1, state.clicks))


@lru_cache(maxsize=4)
def analyze_loss(state: State) -> LossAnalysis:
    assert state.hit is not None
    known = Knowledge.of(Observation(state.width, state.height, state.mines, state.before_hit))
    chances = odds.work_out(known)
    safe = [*known.safe, *odds.certainties(known, chances)[0]]
    hit = divmod(state.hit, state.width)
    safe.sort(key=lambda cell: (math.dist(divmod(cell, state.width), hit), cell))
    return LossAnalysis(tuple(safe), chances.of(state.hit), chances.exact)
