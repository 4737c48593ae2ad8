"""A board file: up to twenty rows of ten cells, top row first, resting on the floor."""

from gpu_puzzles.games.blockfall.pieces import HEIGHT, KINDS, WIDTH
from gpu_puzzles.games.blockfall.well import EMPTY_ROW, GAP, RUBBLE, Well
from gpu_puzzles.sim.errors import at_line, quoted
from gpu_puzzles.sim.game import Board
from gpu_puzzles.sim.textfile import Source, fields

_LETTERS = frozenset(GAP + RUBBLE + KINDS + (RUBBLE + KINDS).lower())


def _rows(source: Source) -> list[tuple[int, str]]:
    rows: list[tuple[int, str]] = []
    for number, line in source.lines():
        if not (row := "".join(fields(line))):
            continue
        if stray := next((letter for letter in row if letter not in _LETTERS), None):
            cause = (
                f"{quoted(stray)} is not a cell. Use . for an empty one, "
                f"{RUBBLE} or one of {KINDS} for a filled one, and # before a comment"
            )
            raise at_line(source.name, number, cause, line.index(stray) + 1)
        if len(row) != WIDTH:
            cause = f"a row has {WIDTH} cells, not {len(row)}; write . for each empty one"
            raise at_line(source.name, number, cause)
        if len(rows) == HEIGHT:
            raise at_line(source.name, number, f"one row too many: the well holds {HEIGHT}")
        rows.append((number, row.upper()))
    return rows


def parse(source: Source) -> Well:
    """Full rows are left out, as play would have cleared them."""
    return Well.of(row for _, row in reversed(_rows(source)) if GAP in row)


def read(source: Source, mode: str) -> Board:
    remarks = tuple(
        f"{source.name}, line {number}: this row is full, so it is left out"
        for number, row in _rows(source)
        if GAP not in row
    )
    return Board("\n".join(reversed(parse(source).rows)) or EMPTY_ROW, remarks=remarks)
