"""Looks back on a finished game: how well it was played, and whether the loss was deserved."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gpu_puzzles.games.mines.bots import odds
from gpu_puzzles.games.mines.rules.clicks import least_clicks
from gpu_puzzles.games.mines.rules.deduction import Knowledge
from gpu_puzzles.games.mines.rules.grid import COVERED
from gpu_puzzles.games.mines.rules.logic import State
from gpu_puzzles.sim.clock import TICK_RATE

NEAREST_NUMBERS = 480  # as many as an expert board has cells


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
    needed = least_clicks(state.layout, state.width)
    solved, seconds = sum(state.cells[cell] < COVERED for cell in needed), state.ticks / TICK_RATE
    rate = solved / seconds if seconds else 0.0
    return Result(seconds, len(needed), solved, rate, solved / max(1, state.clicks))


@lru_cache(maxsize=4)
def analyze_loss(state: State) -> LossAnalysis:
    """On a large board, a safe move that one number near the mine shows is answer enough."""
    assert state.hit is not None
    seen = np.frombuffer(state.before_hit, np.uint8).reshape(state.height, state.width)
    covered = seen >= COVERED
    frontier = _nearest_first(np.flatnonzero(_touching(covered) & ~covered), state)
    known = Knowledge(state.around, state.mines)
    known.undecided = set(np.flatnonzero(covered).tolist())
    known.see({cell: state.before_hit[cell] for cell in frontier[:NEAREST_NUMBERS]})
    if known.safe and len(frontier) > NEAREST_NUMBERS:
        risk = 1.0 if state.hit in known.mines else known.mines_left / len(known.undecided)
        return LossAnalysis(_nearest_first(sorted(known.safe), state), risk, exact=False)
    known.see({cell: state.before_hit[cell] for cell in frontier[NEAREST_NUMBERS:]})
    chances = odds.work_out(known)
    safe = sorted((*known.safe, *odds.certainties(known, chances)[0]))
    return LossAnalysis(_nearest_first(safe, state), chances.of(state.hit), chances.exact)


def _nearest_first(cells: ArrayLike, state: State) -> tuple[int, ...]:
    """To the mine that was hit."""
    (row, column), cells = divmod(state.hit or 0, state.width), np.asarray(cells, np.intp)
    rows, columns = np.divmod(cells, state.width)
    order = ((rows - row) ** 2 + (columns - column) ** 2).argsort(kind="stable")
    return tuple(cells[order].tolist())


def _touching(mask: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Its cells and their neighbours."""
    padded = np.pad(mask, 1)
    across = padded[:, :-2] | padded[:, 1:-1] | padded[:, 2:]
    return across[:-2] | across[1:-1] | across[2:]
