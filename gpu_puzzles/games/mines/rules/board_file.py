"""Board files: a layout says where the mines are, and a position says what a player sees."""

import re
from functools import partial
from typing import NamedTuple

from gpu_puzzles.base.boards.links import TATHAM_ID
from gpu_puzzles.base.boards.remarks import Remarks
from gpu_puzzles.base.boards.rows import parse_rows
from gpu_puzzles.base.boards.table import BLANK, Notation, Row
from gpu_puzzles.base.boards.unwrap import board_lines, unfenced
from gpu_puzzles.base.errors import RefusalError, at_line, quoted
from gpu_puzzles.base.textfile import Source
from gpu_puzzles.games.mines.rules import grid, headers, mbf, tatham_id
from gpu_puzzles.games.mines.rules.grid import COVERED, LARGEST_SIDE, MINE, SMALLEST_SIDE
from gpu_puzzles.sim.abilities import ParsedBoard
from gpu_puzzles.sim.options import Value

_SYMBOLS = "012345678.*?"
_NOTATION = Notation(
    symbols=_SYMBOLS + "HF",
    empty="0.",
    legend=(
        "a cell. A layout has * for a mine and 0 or . elsewhere; "
        "a position has digits, and ? or H for a covered cell"
    ),
    most_rows=LARGEST_SIDE,
)
_CELLS = bytes.maketrans(_NOTATION.symbols.encode(), bytes([*range(9), 0, MINE, *[COVERED] * 3]))


class Field(NamedTuple):
    width: int
    height: int
    cells: bytes  # a layout with its numbers, or a position

    @property
    def is_position(self) -> bool:
        return MINE not in self.cells


def parse(source: Source) -> Field:
    return _read(source, {}, Remarks(source.name))


def read(source: Source, mode: str) -> ParsedBoard:
    stated: headers.Stated = {}
    field = _read(source, stated, remarks := Remarks(source.name))
    symbols = "012345678*?" if field.is_position else ".........*"
    text = "".join(symbols[cell] for cell in field.cells)
    rows = (text[start : start + field.width] for start in range(0, len(text), field.width))
    # A file may be smaller than the options allow, and its size then stands in the board alone.
    sides = {"width": field.width, "height": field.height}
    options: dict[str, Value] = {key: n for key, n in sides.items() if n >= SMALLEST_SIDE}
    if not field.is_position:
        options |= {"mines": field.cells.count(MINE), "no_guess": False}
    elif "mines" in stated and stated["mines"][1]:
        options["mines"] = stated["mines"][1]
    return ParsedBoard("\n".join(rows), options, remarks.told())


def _read(source: Source, stated: headers.Stated, remarks: Remarks) -> Field:
    if source.name.lower().endswith(".mbf"):
        return _playable(source.name, Field(*mbf.parse(source)))
    text = unfenced(source, remarks)
    if headers.is_rawvf(text):
        lines = headers.rawvf_rows(text, stated)
    else:
        lines = board_lines(text, _SYMBOLS, remarks, {TATHAM_ID: tatham_id.decode})
        lines = headers.without_size_line(lines, stated)
    field, flagged = parse_rows(lines, _NOTATION, partial(_field_of, source.name, stated), remarks)
    if flagged:
        remarks.add(flagged, "a flag may be wrong, so it is read as a covered cell")
    return field


def _playable(name: str, field: Field) -> Field:
    if field.cells.count(MINE) == len(field.cells):
        raise RefusalError(f"{name}: every cell is a mine, so there is nothing to open")
    return field


def _field_of(name: str, stated: headers.Stated, rows: list[Row]) -> tuple[Field, int | None]:
    """Also the first line with a flag."""
    if not rows:
        raise RefusalError(f"{name}: there is no board in it; write one row of cells a line")
    width, height = len(rows[0].cells), len(rows)
    for index, (number, cells) in enumerate(rows):
        if len(cells) > LARGEST_SIDE or index == LARGEST_SIDE:
            cause = f"a board has at most {LARGEST_SIDE} × {LARGEST_SIDE} cells"
            raise at_line(name, number, cause)
        if len(cells) != width:
            cause = f"this row has {len(cells)} cells and the first has {width}"
            raise at_line(name, number, cause)
    text = "".join(row.text for row in rows)
    field = Field(width, height, (_layout if "*" in text else _position)(name, rows, text))
    found = {"width": width, "height": height, "mines": field.cells.count(MINE)}
    for key, (number, value) in stated.items():
        if key == "mines" and field.is_position:
            if value > (covered := field.cells.count(COVERED)):
                raise at_line(name, number, f"mines is {value}, but {covered} cells are covered")
        elif found[key] != value:
            raise at_line(name, number, f"{key} is {value}, but the rows give {found[key]}")
    return _playable(name, field), next((row.number for row in rows if "F" in row.cells), None)


def _layout(name: str, rows: list[Row], text: str) -> bytes:
    width = len(rows[0].cells)
    if stray := re.search("[1-8?HF]", text):
        cause = f"{quoted(stray[0])} does not belong here: a layout has only *, 0 and ."
        raise at_line(name, rows[stray.start() // width].number, cause)
    mines = (cell for cell, symbol in enumerate(text) if symbol == "*")
    return grid.layout_of(mines, grid.neighbours(width, len(rows)))


def _position(name: str, rows: list[Row], text: str) -> bytes:
    width, cells = len(rows[0].cells), text.encode().translate(_CELLS)
    if COVERED not in cells:
        raise RefusalError(f"{name}: it has neither a mine (*) nor a covered cell (?)")
    # A dot or a blank could be taken for a covered cell, so a position may not have one.
    if stray := re.search(f"[.{BLANK}]", text):
        what = "a cell is left blank" if stray[0] == BLANK else "'.' does not belong here"
        cause = f"{what}: a position has only digits and ?"
        raise at_line(name, rows[stray.start() // width].number, cause)
    around = grid.neighbours(width, len(rows))
    for cell, shown in enumerate(cells):
        if 0 < shown < COVERED and shown > sum(cells[other] == COVERED for other in around[cell]):
            cause = (
                f"no layout fits: the {shown} in cell {cell % width + 1} has too few ? around it"
            )
            raise at_line(name, rows[cell // width].number, cause)
    return cells
