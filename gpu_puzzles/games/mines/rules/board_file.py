"""Board files: a layout says where the mines are, and a position says what a player sees."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from gpu_puzzles.base.board_text import letter_rows, without_title
from gpu_puzzles.base.errors import RefusalError, at_line, quoted
from gpu_puzzles.base.textfile import Line, Source
from gpu_puzzles.games.mines.rules import grid
from gpu_puzzles.games.mines.rules.grid import COVERED, LARGEST_SIDE, MINE, SMALLEST_SIDE
from gpu_puzzles.sim.abilities import ParsedBoard
from gpu_puzzles.sim.options import Value

_MBF_HEADER_BYTES = 4
_STATED = re.compile(r"\s*(width|height|mines)\s*:\s*([0-9]{1,9})\s*", re.IGNORECASE)
_SECTION = re.compile(r"^[ \t]*(board|events)[ \t]*:[^\S\n]*$", re.IGNORECASE | re.MULTILINE)
_SYMBOLS = "012345678.*?"
_LEGEND = (
    "a cell. A layout has * for a mine and 0 or . elsewhere; "
    "a position has digits, and ? for a covered cell"
)
_CELLS = bytes.maketrans(_SYMBOLS.encode(), bytes([*range(9), 0, MINE, COVERED]))


class Field(NamedTuple):
    width: int
    height: int
    cells: bytes  # a layout with its numbers, or a position

    @property
    def is_position(self) -> bool:
        return MINE not in self.cells


def read(source: Source, mode: str) -> ParsedBoard:
    remarks: tuple[str, ...] = ()
    if not (_is_mbf(source) or _is_rawvf(source)):
        source, remarks = without_title(source, _SYMBOLS)
    field = parse(source)
    symbols = "012345678*?" if field.is_position else ".........*"
    text = "".join(symbols[cell] for cell in field.cells)
    rows = (text[start : start + field.width] for start in range(0, len(text), field.width))
    # A file may be smaller than the options allow, and its size then stands in the board alone.
    sides = {"width": field.width, "height": field.height}
    options: dict[str, Value] = {key: n for key, n in sides.items() if n >= SMALLEST_SIDE}
    if not field.is_position:
        options |= {"mines": field.cells.count(MINE), "no_guess": False}
    return ParsedBoard("\n".join(rows), options, remarks)


def parse(source: Source) -> Field:
    field = _parse_mbf(source) if _is_mbf(source) else _parse_text(source)
    if field.cells.count(MINE) == len(field.cells):
        raise RefusalError(f"{source.name}: every cell is a mine, so there is nothing to open")
    return field


def _is_mbf(source: Source) -> bool:
    return source.name.lower().endswith(".mbf")


def _is_rawvf(source: Source) -> bool:
    return _SECTION.search(source.text()) is not None


def _parse_mbf(source: Source) -> Field:
    name, data = source
    if len(data) < _MBF_HEADER_BYTES:
        raise RefusalError(f"{name}: it is cut off inside its header of {_MBF_HEADER_BYTES} bytes")
    width, height, count = data[0], data[1], int.from_bytes(data[2:4], "big")
    if not (0 < width <= LARGEST_SIDE and 0 < height <= LARGEST_SIDE and count):
        raise RefusalError(
            f"{name}: it gives {width} × {height} cells and {count} mines; a board has sides of "
            f"1 to {LARGEST_SIDE} and at least one mine"
        )
    pairs = data[_MBF_HEADER_BYTES:]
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
    return Field(width, height, grid.layout_of(mines, grid.neighbours(width, height)))


def _parse_text(source: Source) -> Field:
    stated: dict[str, tuple[int, int]] = {}
    rows: list[Line] = []
    for number, row in letter_rows(source.name, _board_lines(source, stated), _SYMBOLS, _LEGEND):
        if len(row) > LARGEST_SIDE or len(rows) == LARGEST_SIDE:
            cause = f"a board has at most {LARGEST_SIDE} × {LARGEST_SIDE} cells"
            raise at_line(source.name, number, cause)
        if rows and len(row) != len(rows[0][1]):
            cause = f"this row has {len(row)} cells and the first has {len(rows[0][1])}"
            raise at_line(source.name, number, cause)
        rows.append((number, row))
    if not rows:
        raise RefusalError(f"{source.name}: there is no board in it; write one row of cells a line")
    field = _field_of(source.name, rows)
    found = {"width": field.width, "height": field.height, "mines": field.cells.count(MINE)}
    for key, (number, value) in stated.items():
        if found[key] != value:
            raise at_line(source.name, number, f"{key} is {value}, but the rows give {found[key]}")
    return field


def _board_lines(source: Source, stated: dict[str, tuple[int, int]]) -> Iterator[Line]:
    """All lines; or of a RAWVF text those of its board, with what its header states in `stated`."""
    lines = source.lines()
    if _is_rawvf(source):
        for number, line in lines:
            if _SECTION.fullmatch(line):
                break
            if fact := _STATED.fullmatch(line):
                stated[fact[1].lower()] = number, int(fact[2])
    for number, line in lines:
        if _SECTION.fullmatch(line):
            return
        yield number, line


def _field_of(name: str, rows: list[Line]) -> Field:
    width, height = len(rows[0][1]), len(rows)
    text = "".join(row for _, row in rows)
    cells = text.encode().translate(_CELLS)
    if "*" not in text and "?" not in text:
        raise RefusalError(f"{name}: it has neither a mine (*) nor a covered cell (?)")
    # A dot could be taken for a covered cell, so a position may not have one.
    if stray := re.search(r"[1-8?]" if "*" in text else r"\.", text):
        kind = "a layout has only *, 0 and ." if "*" in text else "a position has only digits and ?"
        cause = f"{quoted(stray[0])} does not belong here: {kind}"
        raise at_line(name, rows[stray.start() // width][0], cause)
    around = grid.neighbours(width, height)
    if "*" in text:
        mines = (cell for cell, symbol in enumerate(text) if symbol == "*")
        return Field(width, height, grid.layout_of(mines, around))
    for cell, shown in enumerate(cells):
        if 0 < shown < COVERED and shown > sum(cells[other] == COVERED for other in around[cell]):
            cause = (
                f"no layout fits: the {shown} in cell {cell % width + 1} has too few ? around it"
            )
            raise at_line(name, rows[cell // width][0], cause)
    return Field(width, height, cells)
