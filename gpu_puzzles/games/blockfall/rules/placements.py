"""Counts the ways to place a queue, by the game's own moves, without gravity or hold."""

from collections import Counter

from gpu_puzzles.base.errors import WrongCallError
from gpu_puzzles.games.blockfall.rules import grid
from gpu_puzzles.games.blockfall.rules.grid import Grid
from gpu_puzzles.games.blockfall.rules.pieces import ANTICLOCKWISE, CLOCKWISE, Piece

MOST_WELLS = 25_000  # to search for one piece; four pieces on an open board stay under it


def resting_places(stack: Grid, kind: str) -> list[Piece]:
    """One piece for each set of cells in which it can come to rest."""
    first = grid.entered(stack, kind)
    if first is None:
        return []
    # Open air is the same at every height, so the search starts just out of a kick's reach.
    first = first.moved(0, min(0, grid.height(stack) + 2 - first.y))
    seen, frontier, found = {first[1:4]}, [first], {}
    for piece in frontier:
        below = grid.lowered(stack, piece, 1)
        if below == piece:
            found[grid.mask(piece)] = piece
        for after in (
            below,
            grid.shifted(stack, piece, -1),
            grid.shifted(stack, piece, 1),
            grid.turned(stack, piece, CLOCKWISE),
            grid.turned(stack, piece, ANTICLOCKWISE),
        ):
            if after[1:4] not in seen:
                seen.add(after[1:4])
                frontier.append(after)
    return list(found.values())


def count(stack: Grid, queue: str) -> int:
    ways, total = Counter([stack]), 1
    for index, kind in enumerate(queue):
        following: Counter[Grid] = Counter()
        total = 0
        for before, paths in ways.items():
            places = resting_places(before, kind)
            total += paths * len(places)
            for piece in places if index + 1 < len(queue) else ():
                if not grid.is_above_well(piece):
                    after = before | grid.mask(piece)
                    following[grid.without(after, grid.full_rows(after))] += paths
            if len(following) > MOST_WELLS:
                raise WrongCallError(
                    f"this board has too many placements to count; give {index + 1} pieces at most"
                )
        ways = following
    return total
