"""The minefield. A board is a byte for each cell, along the rows from the top left."""

from collections.abc import Iterable
from functools import lru_cache

SMALLEST_SIDE, LARGEST_SIDE = 5, 200
MOST_CELLS = LARGEST_SIDE * LARGEST_SIDE

# A byte from 0 to 8 is a number. A layout also has MINE, and what a player sees has the rest.
MINE, COVERED, FLAG, QUESTION = 9, 10, 11, 12

Neighbours = tuple[tuple[int, ...], ...]


@lru_cache(maxsize=4)
def neighbours(width: int, height: int) -> Neighbours:
    cells = list(range(width * height))  # shared, so a large table holds each integer once
    across = [range(max(x - 1, 0), min(x + 2, width)) for x in range(width)]
    table = []
    for y in range(height):
        rows = [width * row for row in range(max(y - 1, 0), min(y + 2, height))]
        for x in range(width):
            block = [cells[row + column] for row in rows for column in across[x]]
            block.remove(y * width + x)
            table.append(tuple(block))
    return tuple(table)


def layout_of(mines: Iterable[int], around: Neighbours) -> bytes:
    layout = bytearray(len(around))
    for mine in mines:
        layout[mine] = MINE
        for cell in around[mine]:
            if layout[cell] != MINE:
                layout[cell] += 1
    return bytes(layout)


def flood(
    starts: Iterable[int], layout: bytes | bytearray, seen: bytearray, around: Neighbours
) -> list[int]:
    """Opens safe cells in `seen`, and onward from each zero. Returns them, the nearest first."""
    opened = list(starts)
    for cell in opened:
        seen[cell] = layout[cell]
    for cell in opened:  # grows as it is walked
        if not layout[cell]:
            for other in around[cell]:
                if seen[other] == COVERED or seen[other] == QUESTION:
                    seen[other] = layout[other]
                    opened.append(other)
    return opened
