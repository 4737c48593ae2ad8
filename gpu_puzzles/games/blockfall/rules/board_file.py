"""A board file: up to twenty rows of ten cells, top row first, resting on the floor."""

from gpu_puzzles.base.board_text import letter_rows, without_title
from gpu_puzzles.base.errors import at_line
from gpu_puzzles.base.textfile import Line, Source
from gpu_puzzles.games.blockfall.rules.pieces import HEIGHT, KINDS, WIDTH
from gpu_puzzles.games.blockfall.rules.well import EMPTY_ROW, GAP, RUBBLE, Well
from gpu_puzzles.sim.abilities import ParsedBoard

_LETTERS = GAP + RUBBLE + KINDS
_LEGEND = (
    f"a cell. Use . for an empty one, {RUBBLE} or one of {KINDS} for a filled one, "
    "and # before a comment"
)


def _rows(source: Source) -> list[Line]:
    rows: list[Line] = []
    for number, row in letter_rows(source.name, source.lines(), _LETTERS, _LEGEND):
        if len(row) != WIDTH:
            cause = f"a row has {WIDTH} cells, not {len(row)}; write . for each empty one"
            raise at_line(source.name, number, cause)
        if len(rows) == HEIGHT:
            raise at_line(source.name, number, f"one row too many: the well holds {HEIGHT}")
        rows.append((number, row))
    return rows


def parse(source: Source) -> Well:
    """Full rows are left out, as play would have cleared them."""
    return Well.of(row for _, row in reversed(_rows(source)) if GAP in row)


def read(source: Source, mode: str) -> ParsedBoard:
    source, remarks = without_title(source, _LETTERS)
    rows = _rows(source)
    remarks += tuple(
        f"{source.name}, line {number}: this row is full, so it is left out"
        for number, row in rows
        if GAP not in row
    )
    if not rows:
        remarks += (f"{source.name}: it has no row, so the well is empty; # starts a comment",)
    return ParsedBoard("\n".join(reversed(parse(source).rows)) or EMPTY_ROW, remarks=remarks)
