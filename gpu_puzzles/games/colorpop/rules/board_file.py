"""A board file: rows of six letters, the top row first and the last one on the floor."""

from functools import partial

from gpu_puzzles.base.boards.links import ISHIKAWAPUYO, PUYOP
from gpu_puzzles.base.boards.remarks import Remarks
from gpu_puzzles.base.boards.rows import parse_rows
from gpu_puzzles.base.boards.table import BLANK, Notation, Row
from gpu_puzzles.base.boards.unwrap import board_lines, unfenced
from gpu_puzzles.base.errors import RefusalError, at_line
from gpu_puzzles.base.textfile import Source
from gpu_puzzles.games.colorpop.rules import field_link
from gpu_puzzles.games.colorpop.rules.field import (
    HEIGHT,
    LETTERS,
    WIDTH,
    Field,
    capacity,
    is_tournament,
)
from gpu_puzzles.sim.abilities import ParsedBoard

_ALIASES = str.maketrans({"_": ".", BLANK: "."})
_NOTATION = Notation(
    symbols=LETTERS + "_",
    empty="._",
    legend=(
        "a cell. Use R G B Y P for colours, O for grey, . for an empty cell, and # before a comment"
    ),
    most_rows=HEIGHT + 1,
    width=WIDTH,
)
_DECODERS = dict.fromkeys((PUYOP, ISHIKAWAPUYO), field_link.decode)


def parse(source: Source, tournament: bool) -> Field:
    return _read(source, tournament, Remarks(source.name))


def read(source: Source, mode: str) -> ParsedBoard:
    field = _read(source, is_tournament(mode), remarks := Remarks(source.name))
    return ParsedBoard("\n".join(as_rows(field)), remarks=remarks.told())


def as_rows(field: Field) -> list[str]:
    return [
        "".join(LETTERS[column[y]] if y < len(column) else "." for column in field)
        for y in reversed(range(max(1, *map(len, field))))
    ]


def _read(source: Source, tournament: bool, remarks: Remarks) -> Field:
    lines = board_lines(unfenced(source, remarks), LETTERS, remarks, _DECODERS)
    return parse_rows(lines, _NOTATION, partial(_field_of, source.name, tournament), remarks)


def _field_of(name: str, tournament: bool, written: list[Row]) -> Field:
    if not written:
        raise RefusalError(f"{name}: there is no board in it; write six cells a line")
    most = capacity(tournament)
    rows = [(row.number, row.text.translate(_ALIASES)) for row in written]
    above, above_number = "." * WIDTH, 0
    for index, (number, row) in enumerate(rows):
        if len(row) != WIDTH:
            cause = f"a row has {WIDTH} cells, not {len(row)}; write . when empty"
            raise at_line(name, number, cause)
        if index == most:
            mend = "" if tournament else f"; --mode tournament has {HEIGHT + 1}"
            raise at_line(name, number, f"one row too many: the field has {most}{mend}")
        for x in range(WIDTH):
            if above[x] != "." and row[x] == ".":
                cause = f"the {above[x]} in cell {x + 1} floats: the cell under it is empty"
                raise at_line(name, above_number, cause)
        above, above_number = row, number
    return tuple(
        bytes(LETTERS.index(row[x]) for _, row in reversed(rows) if row[x] != ".")
        for x in range(WIDTH)
    )
