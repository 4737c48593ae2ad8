"""The casual bot: expectimax, a few moves deep, over a simple idea of a tidy board."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise

from gpu_puzzles.base.errors import WrongCallError
from gpu_puzzles.games.twenty48.bots import steering
from gpu_puzzles.games.twenty48.bots.observation import Observation
from gpu_puzzles.games.twenty48.rules.logic import DIRECTIONS, Cells, fold
from gpu_puzzles.sim.abilities import Plan
from gpu_puzzles.sim.game import Setup

EMPTY_WEIGHT = 2.7
SMOOTHNESS_WEIGHT = 0.1
SPAWNS = ((1, 0.9), (2, 0.1))
LEAF_BUDGET = 150_000  # in play, a search that would pass this is made shallower
MOST_ANALYZED_LEAVES = 30_000_000  # `analyze` keeps its depth, and refuses past this
_BRANCHES_PER_EMPTY_CELL = len(DIRECTIONS) * len(SPAWNS)

Rows = tuple[Cells, ...]


@lru_cache(maxsize=1 << 16)
def _line_worth(line: Cells) -> float:
    """Each cell is in two lines, so an empty one counts half here."""
    steps = [b - a for a, b in pairwise(line)]
    rise, fall = sum(s for s in steps if s > 0), -sum(s for s in steps if s < 0)
    roughness = sum(abs(a - b) for a, b in pairwise(line) if a and b)
    return EMPTY_WEIGHT / 2 * line.count(0) - min(rise, fall) - SMOOTHNESS_WEIGHT * roughness


@lru_cache(maxsize=1 << 16)
def _spawn_effect(line: Cells) -> tuple[float, float, int]:
    """A line's worth, the expected change summed over its empty cells, and their number."""
    before, change = _line_worth(line), 0.0
    for x in (x for x, rank in enumerate(line) if not rank):
        for rank, chance in SPAWNS:
            change += chance * (_line_worth((*line[:x], rank, *line[x + 1 :])) - before)
    return before, change, line.count(0)


def worth(rows: Rows) -> float:
    total = 0.0
    for line in (*rows, *zip(*rows, strict=True)):
        total += _line_worth(line)
    return total


@lru_cache(maxsize=1 << 16)
def _folded(line: Cells, backward: bool) -> Cells:
    return fold(line[::-1]).cells[::-1] if backward else fold(line).cells


def _after(rows: Rows, direction: str) -> Rows:
    backward = direction in ("right", "down")
    if direction in ("left", "right"):
        return tuple([_folded(row, backward) for row in rows])
    return tuple(zip(*[_folded(line, backward) for line in zip(*rows, strict=True)], strict=True))


def as_rows(observation: Observation) -> Rows:
    return tuple(
        observation.cells[i : i + observation.size]
        for i in range(0, len(observation.cells), observation.size)
    )


class TooManyLeavesError(Exception):
    pass


class Search:
    def __init__(self, most_leaves: int) -> None:
        self.leaves = 0
        self._most_leaves = most_leaves

    def values(self, rows: Rows, depth: int) -> dict[str, float]:
        """The expected worth of each legal move."""
        moves = ((direction, _after(rows, direction)) for direction in DIRECTIONS)
        return {name: self._chance(after, depth) for name, after in moves if after != rows}

    def _chance(self, rows: Rows, depth: int) -> float:
        if self.leaves > self._most_leaves:
            raise TooManyLeavesError
        if depth == 1:
            return self._last_chance(rows)
        total, empty = 0.0, 0
        for y, row in enumerate(rows):
            for x in (x for x, rank in enumerate(row) if not rank):
                empty += 1
                for rank, chance in SPAWNS:
                    spawned = (*rows[:y], (*row[:x], rank, *row[x + 1 :]), *rows[y + 1 :])
                    total += chance * self._best(spawned, depth - 1)
        return total / empty

    def _last_chance(self, rows: Rows) -> float:
        """The same sum over the leaves, a line at a time: a spawn changes just two lines."""
        total, change, empty = 0.0, 0.0, 0
        for line in (*rows, *zip(*rows, strict=True)):
            line_worth, line_change, line_empty = _spawn_effect(line)
            total, change, empty = total + line_worth, change + line_change, empty + line_empty
        empty //= 2
        self.leaves += len(SPAWNS) * empty
        return total + change / empty

    def _best(self, rows: Rows, depth: int) -> float:
        if values := self.values(rows, depth):
            return max(values.values())
        self.leaves += 1
        return worth(rows)


def affordable_values(observation: Observation, depth: int) -> dict[str, float]:
    """The empty cells give a first guess at the depth. Merges may free many more, so it counts."""
    branches = _BRANCHES_PER_EMPTY_CELL * (observation.cells.count(0) + 2)
    for tried in range(depth, 1, -1):
        if branches**tried <= LEAF_BUDGET:
            with suppress(TooManyLeavesError):
                return Search(LEAF_BUDGET).values(as_rows(observation), tried)
    return Search(LEAF_BUDGET).values(as_rows(observation), 1)


def analyze(observation: Observation, depth: int) -> Mapping[str, object]:
    """It deepens a move at a time, so that the growth so far tells of a search too large."""
    leaves, growth = 0, 1.0
    with suppress(TooManyLeavesError):
        for tried in range(1, depth + 1):
            if leaves * growth ** (depth + 1 - tried) > MOST_ANALYZED_LEAVES:
                break
            search = Search(MOST_ANALYZED_LEAVES)
            values = search.values(as_rows(observation), tried)
            leaves, growth = search.leaves, search.leaves / leaves if leaves else 1.0
        else:
            return {"values": values, "best": steering.best_move(values), "leaves": leaves}
    raise WrongCallError(
        f"searching this board {depth} moves deep would pass {MOST_ANALYZED_LEAVES:,} leaves; "
        "lower depth"
    )


class CasualBot:
    def __init__(self, setup: Setup) -> None:
        self._depth: int = setup.options["depth"]
        self._seed = setup.seed

    def plan(self, observation: Observation) -> Plan:
        values = affordable_values(observation, self._depth)
        return steering.swipe(observation, values, self._seed)
