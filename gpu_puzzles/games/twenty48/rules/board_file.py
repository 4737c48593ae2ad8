"""A board file: a square of numbers, one row a line, with 0, . or _ for an empty cell."""

from itertools import islice

from gpu_puzzles.base.board_text import without_title, word_rows
from gpu_puzzles.base.errors import RefusalError, at_line, quoted
from gpu_puzzles.base.textfile import Source
from gpu_puzzles.games.twenty48.rules.logic import Cells
from gpu_puzzles.sim.abilities import ParsedBoard

SMALLEST_SIZE, LARGEST_SIZE = 3, 8
LARGEST_RANK = 30
_RANKS = {str(1 << rank): rank for rank in range(1, LARGEST_RANK + 1)} | dict.fromkeys("0._", 0)


def parse(source: Source) -> tuple[int, Cells]:
    """The size and the cells."""
    numbered = ((number, words) for number, _, words in word_rows(source.name, source.lines()))
    # One row more than the largest board is enough to refuse the file.
    rows = list(islice(numbered, LARGEST_SIZE + 1))
    if not rows:
        raise RefusalError(f"{source.name}: there is no board in it; write one row of tiles a line")
    size, cells = len(rows[0][1]), []
    for index, (number, words) in enumerate(rows):
        for word in words:
            if word not in _RANKS:
                raise at_line(
                    source.name,
                    number,
                    f"{quoted(word)} is not a tile. Use a power of two from 2 up, "
                    "0 . or _ for an empty cell, and # before a comment",
                )
            cells.append(_RANKS[word])
        if not SMALLEST_SIZE <= size <= LARGEST_SIZE:
            cause = f"a row has {SMALLEST_SIZE} to {LARGEST_SIZE} cells, not {size}"
            raise at_line(source.name, number, cause)
        if len(words) != size:
            cause = f"this row has {len(words)} cells and the first has {size}; write 0 when empty"
            raise at_line(source.name, number, cause)
        if index == size:
            raise at_line(source.name, number, f"one row too many: the board is {size} × {size}")
    if len(rows) < size:
        cause = f"the board ends after {len(rows)} rows, and a square needs {size}"
        raise at_line(source.name, rows[-1][0], cause)
    return size, tuple(cells)


def read(source: Source, mode: str) -> ParsedBoard:
    source, remarks = without_title(source, cells="0123456789._")
    size, cells = parse(source)
    words = [str(1 << rank) if rank else "0" for rank in cells]
    rows = (" ".join(words[start : start + size]) for start in range(0, len(words), size))
    return ParsedBoard("\n".join(rows), {"size": size}, remarks)
