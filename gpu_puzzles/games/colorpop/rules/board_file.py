"""A board file: rows of six letters, the top row first and the last one on the floor."""

from itertools import islice

from gpu_puzzles.base.board_text import letter_rows, without_title
from gpu_puzzles.base.errors import RefusalError, at_line
from gpu_puzzles.base.textfile import Source
from gpu_puzzles.games.colorpop.rules.field import HEIGHT, WIDTH, Field, capacity
from gpu_puzzles.sim.abilities import ParsedBoard

LETTERS = ".RGBYPO"  # by colour
_LEGEND = (
    "a cell. Use R G B Y P for colours, O for grey, . for an empty cell, and # before a comment"
)


def parse(source: Source, tournament: bool) -> Field:
    most = capacity(tournament)
    rows = list(islice(letter_rows(source.name, source.lines(), LETTERS, _LEGEND), most + 1))
    if not rows:
        raise RefusalError(f"{source.name}: there is no board in it; write six cells a line")
    above, above_number = "." * WIDTH, 0
    for index, (number, row) in enumerate(rows):
        if len(row) != WIDTH:
            cause = f"a row has {WIDTH} cells, not {len(row)}; write . when empty"
            raise at_line(source.name, number, cause)
        if index == most:
            mend = "" if tournament else f"; --mode tournament has {HEIGHT + 1}"
            raise at_line(source.name, number, f"one row too many: the field has {most}{mend}")
        for x in range(WIDTH):
            if above[x] != "." and row[x] == ".":
                cause = f"the {above[x]} in cell {x + 1} floats: the cell under it is empty"
                raise at_line(source.name, above_number, cause)
        above, above_number = row, number
    return tuple(
        bytes(LETTERS.index(row[x]) for _, row in reversed(rows) if row[x] != ".")
        for x in range(WIDTH)
    )


def as_rows(field: Field) -> list[str]:
    return [
        "".join(LETTERS[column[y]] if y < len(column) else "." for column in field)
        for y in reversed(range(max(1, *map(len, field))))
    ]


def read(source: Source, mode: str) -> ParsedBoard:
    source, remarks = without_title(source, LETTERS)
    return ParsedBoard("\n".join(as_rows(parse(source, mode == "tournament"))), remarks=remarks)
