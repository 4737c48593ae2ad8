"""A board file: up to twenty rows of ten cells, top row first, resting on the floor."""

from functools import partial

from gpu_puzzles.base.boards.links import FUMEN
from gpu_puzzles.base.boards.remarks import Remarks
from gpu_puzzles.base.boards.rows import parse_rows
from gpu_puzzles.base.boards.table import BLANK, Notation, Row
from gpu_puzzles.base.boards.unwrap import board_lines, unfenced
from gpu_puzzles.base.errors import at_line
from gpu_puzzles.base.textfile import Source
from gpu_puzzles.games.blockfall.rules import fumen
from gpu_puzzles.games.blockfall.rules.pieces import HEIGHT, KINDS, WIDTH
from gpu_puzzles.games.blockfall.rules.well import EMPTY_ROW, GAP, RUBBLE, Well
from gpu_puzzles.sim.abilities import ParsedBoard

_ALIASES = str.maketrans({"_": GAP, BLANK: GAP, "#": RUBBLE})
_NOTATION = Notation(
    symbols=GAP + RUBBLE + KINDS + "_#",
    empty=GAP + "_",
    legend=f"a cell. Use . or _ when it is empty, and {RUBBLE}, # or one of {KINDS} when filled",
    most_rows=HEIGHT,
    width=WIDTH,
)


def parse(source: Source) -> Well:
    return _well(source, Remarks(source.name))


def read(source: Source, mode: str) -> ParsedBoard:
    well = _well(source, remarks := Remarks(source.name))
    return ParsedBoard("\n".join(reversed(well.rows)) or EMPTY_ROW, remarks=remarks.told())


def _well(source: Source, remarks: Remarks) -> Well:
    """Full rows are left out, as play would have cleared them."""
    lines = board_lines(
        unfenced(source, remarks), _NOTATION.symbols, remarks, {FUMEN: fumen.decode}
    )
    rows = parse_rows(lines, _NOTATION, partial(_checked, source.name), remarks)
    for row in rows:
        if GAP not in row.cells:
            remarks.add(row.number, "this row is full, so it is left out")
    if not rows:
        remarks.add(None, "it has no row, so the well is empty; # starts a comment")
    return Well.of(row.text for row in reversed(rows) if GAP in row.cells)


def _checked(name: str, rows: list[Row]) -> list[Row]:
    for index, (number, cells) in enumerate(rows):
        if len(cells) != WIDTH:
            cause = f"a row has {WIDTH} cells, not {len(cells)}; write . for each empty one"
            raise at_line(name, number, cause)
        if index == HEIGHT:
            raise at_line(name, number, f"one row too many: the well holds {HEIGHT}")
    return [Row(row.number, row.text.translate(_ALIASES)) for row in rows]
