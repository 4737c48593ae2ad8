"""Counts the ways to place a queue, by the game's own moves, without gravity or hold."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from gpu_puzzles.base.errors import WrongCallError
from gpu_puzzles.games.blockfall.rules import grid
from gpu_puzzles.games.blockfall.rules.grid import Grid
from gpu_puzzles.games.blockfall.rules.pieces import HALF_TURN, QUARTER_TURNS, TURNS, Piece

MOST_WELLS = 30_000  # to search for one piece; on an open board it allows three or four pieces


class Ways(NamedTuple):
    by_quarter_turns: int  # as other programs count them
    with_half_turns: int


def resting_places(stack: Grid, kind: str) -> tuple[list[Piece], list[Piece]]:
    """One piece for each set of cells in which it can come to rest.

    First those that quarter turns reach, then those that need a half turn.
    """
    first = grid.entered(stack, kind)
    if first is None:
        return [], []
    # Open air is the same at every height, so the search starts just out of a kick's reach.
    first = first.moved(0, min(0, grid.height(stack) + 2 - first.y))
    seen: set[object] = set()
    found: dict[int, Piece] = {}

    def explore(starts: Iterable[Piece], ways: Collection[int]) -> list[Piece]:
        frontier = list({p[1:4]: p for p in starts if p[1:4] not in seen}.values())
        seen.update(piece[1:4] for piece in frontier)
        for piece in frontier:
            below = grid.lowered(stack, piece, 1)
            if below == piece:
                found[grid.mask(piece)] = piece
            turned = [grid.turned(stack, piece, way) for way in ways]
            for after in (
                below,
                grid.shifted(stack, piece, -1),
                grid.shifted(stack, piece, 1),
                *turned,
            ):
                if after[1:4] not in seen:
                    seen.add(after[1:4])
                    frontier.append(after)
        return frontier

    reached = explore([first], QUARTER_TURNS.values())
    plain = list(found.values())
    explore([grid.turned(stack, piece, HALF_TURN) for piece in reached], TURNS.values())
    return plain, list(found.values())[len(plain) :]


def count(stack: Grid, queue: str) -> Ways:
    wells, plain_total, total = {stack: Ways(1, 1)}, 1, 1
    for index, kind in enumerate(queue):
        following: dict[Grid, Ways] = {}
        plain_total = total = 0
        for before, (plain_paths, paths) in wells.items():
            plain, others = resting_places(before, kind)
            plain_total += plain_paths * len(plain)
            total += paths * (len(plain) + len(others))
            for number, piece in enumerate(plain + others if index + 1 < len(queue) else ()):
                if not grid.is_above_well(piece):
                    after = before | grid.mask(piece)
                    after = grid.without(after, grid.full_rows(after))
                    old_plain, old = following.get(after, (0, 0))
                    following[after] = Ways(
                        old_plain + plain_paths * (number < len(plain)), old + paths
                    )
            if len(following) > MOST_WELLS:
                raise WrongCallError(
                    f"this board has too many placements to count; give {index + 1} pieces at most"
                )
        wells = following
    return Ways(plain_total, total)
