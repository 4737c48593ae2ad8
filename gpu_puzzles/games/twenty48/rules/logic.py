"""The rules of 2048. A board is a flat tuple of ranks (log2; 0 is empty), top row first."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from gpu_puzzles.sim.game import Events, Inputs
from gpu_puzzles.sim.rng import Rng

DIRECTIONS = ("left", "up", "right", "down")
GOAL_RANK = 11

Cells = tuple[int, ...]


class Shift(NamedTuple):
    source: int
    target: int


class Merge(NamedTuple):
    front: int  # the source nearer the wall
    back: int
    target: int
    rank: int  # of the tile that is made


class Slide(NamedTuple):
    cells: Cells
    gain: int
    shifts: tuple[Shift, ...]  # tiles that move without merging
    merges: tuple[Merge, ...]


class Moved(NamedTuple):
    direction: str
    slide: Slide
    spawn: int
    spawn_rank: int
    new_best: int  # the rank of a tile that is larger than any before it, or 0


class Undone(NamedTuple):
    move: Moved


class Blocked(NamedTuple):
    direction: str


class Lost(NamedTuple):
    pass


@dataclass(frozen=True, slots=True)
class State:
    size: int
    four_chance: float
    cells: Cells
    rng: Rng
    score: int = 0
    moves: int = 0
    undos: int = 0
    lost: bool = False
    # A linked list, which comparing or printing would recurse through.
    before: "tuple[State, Moved] | None" = field(default=None, compare=False, repr=False)


@cache
def lines(size: int, direction: str) -> tuple[Cells, ...]:
    """The cells of each line, starting at the wall that a move folds toward."""
    across, along = (size, 1) if direction in ("left", "right") else (1, size)
    order = range(size) if direction in ("left", "up") else range(size - 1, -1, -1)
    return tuple(tuple(line * across + i * along for i in order) for line in range(size))


@lru_cache(maxsize=1 << 16)
def fold(line: Cells) -> Slide:
    """Folds one line toward its start. Sources and targets are places in the line."""
    tiles = [(place, rank) for place, rank in enumerate(line) if rank]
    folded: list[int] = []
    shifts, merges = [], []
    while tiles:
        place, rank = tiles.pop(0)
        if tiles and tiles[0][1] == rank:
            rank += 1
            merges.append(Merge(place, tiles.pop(0)[0], len(folded), rank))
        elif place != len(folded):
            shifts.append(Shift(place, len(folded)))
        folded.append(rank)
    gain = sum(1 << merge.rank for merge in merges)
    return Slide((*folded, *[0] * (len(line) - len(folded))), gain, tuple(shifts), tuple(merges))


def slide(cells: Cells, size: int, direction: str) -> Slide:
    result, gain = list(cells), 0
    shifts: list[Shift] = []
    merges: list[Merge] = []
    for line in lines(size, direction):
        folded = fold(tuple(cells[cell] for cell in line))
        for cell, rank in zip(line, folded.cells, strict=True):
            result[cell] = rank
        gain += folded.gain
        shifts += (Shift(line[source], line[target]) for source, target in folded.shifts)
        merges += (Merge(line[a], line[b], line[c], rank) for a, b, c, rank in folded.merges)
    return Slide(tuple(result), gain, tuple(shifts), tuple(merges))


@lru_cache(maxsize=64)
def pairs(cells: Cells, size: int) -> tuple[tuple[int, int], ...]:
    """The equal neighbours."""
    return tuple(
        (a, b)
        for line in lines(size, "left") + lines(size, "up")
        for a, b in pairwise(line)
        if cells[a] and cells[a] == cells[b]
    )


def is_stuck(cells: Cells, size: int) -> bool:
    return all(cells) and not pairs(cells, size)


def spawn(cells: Cells, rng: Rng, four_chance: float) -> tuple[Cells, Rng, int]:
    """Adds a tile, and also returns its cell."""
    empty = [cell for cell, rank in enumerate(cells) if not rank]
    pick, rng = rng.below(len(empty))
    four, rng = rng.chance(four_chance)
    cell = empty[pick]
    return (*cells[:cell], 2 if four else 1, *cells[cell + 1 :]), rng, cell


def new_game(size: int, four_chance: float, seed: int, given: Sequence[int] = ()) -> State:
    cells, rng = tuple(given) or (0,) * (size * size), Rng(seed)
    if not any(cells):
        for _ in range(2):
            cells, rng, _cell = spawn(cells, rng, four_chance)
    return State(size, four_chance, cells, rng, lost=is_stuck(cells, size))


def step(state: State, inputs: Inputs) -> tuple[State, Events]:
    events: list[object] = []
    for action, _ in inputs:
        if action == "undo":
            if state.before:
                earlier, move = state.before
                state = replace(earlier, undos=state.undos + 1)
                events.append(Undone(move))
        elif state.lost:
            continue
        elif action == "resign":
            state = replace(state, lost=True)
            events.append(Lost())
        else:
            state = _move(state, action, events)
    return state, events


def _move(state: State, direction: str, events: list[object]) -> State:
    slid = slide(state.cells, state.size, direction)
    if slid.cells == state.cells:
        events.append(Blocked(direction))
        return state
    cells, rng, cell = spawn(slid.cells, state.rng, state.four_chance)
    best = max(slid.cells)
    move = Moved(direction, slid, cell, cells[cell], best if best > max(state.cells) else 0)
    lost = is_stuck(cells, state.size)
    events += (move, Lost()) if lost else (move,)
    return replace(
        state,
        cells=cells,
        rng=rng,
        score=state.score + slid.gain,
        moves=state.moves + 1,
        lost=lost,
        before=(state, move),
    )
