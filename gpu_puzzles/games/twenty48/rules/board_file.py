"""A board file: a square of numbers, one row a line, with 0, . or _ for an empty cell."""

import re
from functools import partial
from math import isqrt

from gpu_puzzles.base.boards.remarks import Remarks
from gpu_puzzles.base.boards.rows import parse_rows
from gpu_puzzles.base.boards.table import Notation, Row
from gpu_puzzles.base.boards.unwrap import board_lines, unfenced
from gpu_puzzles.base.errors import RefusalError, at_line, quoted
from gpu_puzzles.base.textfile import Source
from gpu_puzzles.games.twenty48.rules import brackets
from gpu_puzzles.games.twenty48.rules.logic import Cells
from gpu_puzzles.sim.abilities import ParsedBoard

SMALLEST_SIZE, LARGEST_SIZE = 3, 8
LARGEST_RANK = 30
_RANKS = {str(1 << rank): rank for rank in range(1, LARGEST_RANK + 1)}
_EMPTY = re.compile(r"[ .·_-]{1,10}|0{1,10}|null|none", re.IGNORECASE)
_DECIMAL_POINT = re.compile(r"(?<=\d)\.0?$")  # as numpy and pandas print a whole number
_NOTATION = Notation(
    symbols="0123456789._",
    empty="0.·_-nN",
    legend=(
        "a tile. Use a power of two from 2 up, 0 . or _ for an empty cell, and # before a comment"
    ),
    most_rows=LARGEST_SIZE,
    words=True,
)


def parse(source: Source) -> tuple[int, Cells]:
    """The size and the cells."""
    return _read(source, Remarks(source.name))


def read(source: Source, mode: str) -> ParsedBoard:
    size, cells = _read(source, remarks := Remarks(source.name))
    words = [str(1 << rank) if rank else "0" for rank in cells]
    rows = (" ".join(words[start : start + size]) for start in range(0, len(words), size))
    return ParsedBoard("\n".join(rows), {"size": size}, remarks.told())


def _read(source: Source, remarks: Remarks) -> tuple[int, Cells]:
    lines = board_lines(unfenced(source, remarks), _NOTATION.symbols, remarks)
    lines = brackets.as_rows(source.name, lines)
    return parse_rows(lines, _NOTATION, partial(_square, source.name), remarks)


def _square(name: str, rows: list[Row]) -> tuple[int, Cells]:
    if all(row.is_blank for row in rows) and len(rows) < SMALLEST_SIZE:
        raise RefusalError(f"{name}: there is no board in it; write one row of tiles a line")
    (number, words), cells = rows[0], []
    size = isqrt(len(words))
    if len(rows) == 1 and size * size == len(words) and SMALLEST_SIZE <= size <= LARGEST_SIZE:
        rows = [Row(number, words[start : start + size]) for start in range(0, len(words), size)]
    size = len(rows[0].cells)
    for index, (number, words) in enumerate(rows):
        cells += [_rank(name, number, word) for word in words[: LARGEST_SIZE**2]]
        if not SMALLEST_SIZE <= size <= LARGEST_SIZE:
            cause = f"a row has {SMALLEST_SIZE} to {LARGEST_SIZE} cells, not {size}"
            whole = ", and a whole board a square number of them" if len(rows) == 1 else ""
            raise at_line(name, number, cause + whole)
        if len(words) != size:
            cause = f"this row has {len(words)} cells and the first has {size}; write 0 when empty"
            raise at_line(name, number, cause)
        if index == size:
            raise at_line(name, number, f"one row too many: the board is {size} × {size}")
    if len(rows) < size:
        cause = f"the board ends after {len(rows)} rows, and a square needs {size}"
        raise at_line(name, rows[-1].number, cause)
    return size, tuple(cells)


def _rank(name: str, number: int, word: str) -> int:
    whole = _DECIMAL_POINT.sub("", word)
    if whole not in _RANKS and not _EMPTY.fullmatch(whole):
        raise at_line(name, number, f"{quoted(word)} is not {_NOTATION.legend}")
    return _RANKS.get(whole, 0)
