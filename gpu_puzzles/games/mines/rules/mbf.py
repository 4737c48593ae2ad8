"""Reads an .mbf layout: width, height, a count of two bytes, then x and y for each mine."""

from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.base.textfile import Source
from gpu_puzzles.games.mines.rules import grid
from gpu_puzzles.games.mines.rules.grid import LARGEST_SIDE

_HEADER_BYTES = 4


def parse(source: Source) -> tuple[int, int, bytes]:
    """The width, the height and the layout."""
    name, data = source.name, source.data
    if len(data) < _HEADER_BYTES:
        raise RefusalError(f"{name}: it is cut off inside its header of {_HEADER_BYTES} bytes")
    width, height, count = data[0], data[1], int.from_bytes(data[2:4], "big")
    if not (0 < width <= LARGEST_SIDE and 0 < height <= LARGEST_SIDE and count):
        raise RefusalError(
            f"{name}: it gives {width} × {height} cells and {count} mines; a board has sides of "
            f"1 to {LARGEST_SIDE} and at least one mine"
        )
    pairs = data[_HEADER_BYTES:]
    if len(pairs) < 2 * count:
        raise RefusalError(f"{name}: it is cut off after {len(pairs) // 2} of its {count} mines")
    if len(pairs) > 2 * count:
        raise RefusalError(f"{name}: it goes on after the last of its {count} mines")
    mines: set[int] = set()
    for number, (x, y) in enumerate(zip(pairs[::2], pairs[1::2], strict=True), 1):
        if x >= width or y >= height:
            place = f"outside the {width} × {height} board"
            raise RefusalError(f"{name}: mine {number} is at ({x}, {y}), {place}")
        if y * width + x in mines:
            raise RefusalError(f"{name}: mine {number} is the second one at ({x}, {y})")
        mines.add(y * width + x)
    return width, height, grid.layout_of(mines, grid.neighbours(width, height))
