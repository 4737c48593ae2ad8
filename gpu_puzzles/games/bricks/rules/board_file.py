"""Reads level files: our own, and LBreakout level sets."""

import re
from functools import cache, partial
from itertools import groupby

from gpu_puzzles.base.boards.remarks import Remarks
from gpu_puzzles.base.boards.rows import parse_rows
from gpu_puzzles.base.boards.table import BLANK, Notation, Row
from gpu_puzzles.base.boards.unwrap import board_lines, unfenced
from gpu_puzzles.base.errors import RefusalError, at_line, quoted
from gpu_puzzles.base.resources import resource
from gpu_puzzles.base.textfile import Source, printable, read_source
from gpu_puzzles.games.bricks.rules import lbreakout
from gpu_puzzles.games.bricks.rules.field import COLUMNS, ROWS, SYMBOLS, Grid, Level
from gpu_puzzles.sim.abilities import ParsedBoard

MOST_LEVELS = 2000
_NAME = re.compile(r'[\s,;"]*\[(.*)\][\s,;"]*')
_ALIASES = str.maketrans({"_": ".", BLANK: "."})
_NOTATION = Notation(
    symbols=SYMBOLS + "_",
    empty="._",
    legend="a brick. Use . 1 2 3 4 B + X, and [Name] to start a level",
    most_rows=ROWS,
)
_KINDS = bytes.maketrans(SYMBOLS.encode(), bytes(range(len(SYMBOLS))))


@cache
def campaign() -> tuple[Level, ...]:
    return parse(read_source(resource("assets/levels/campaign.txt")))


def parse(source: Source) -> tuple[Level, ...]:
    return _levels(source, Remarks(source.name))


def _levels(source: Source, remarks: Remarks) -> tuple[Level, ...]:
    drafts: list[tuple[int, str, list[str]]] = []
    every_line = board_lines(unfenced(source, remarks), SYMBOLS, remarks)
    for name, lines in groupby(every_line, lambda line: _NAME.fullmatch(line[1])):
        if name:
            drafts.append((next(lines)[0], printable(name[1]), []))
        elif rows := parse_rows(lines, _NOTATION, partial(_checked, source.name), remarks):
            if not drafts:
                drafts.append((1, "", []))
            drafts[-1][2].extend(rows)
        if len(drafts) > MOST_LEVELS:
            raise at_line(source.name, drafts[-1][0], f"a file has at most {MOST_LEVELS} levels")
    levels: list[Level] = []
    for number, title, rows in drafts:
        if not rows:
            cause = f"the level {quoted(title)} has no rows; # starts a comment"
            raise at_line(source.name, number, cause, 1)
        grid = Grid(len(rows[0]), "".join(rows).encode().translate(_KINDS))
        levels.append(Level(title or f"Level {len(levels) + 1}", grid))
    return tuple(levels)


def _checked(name: str, rows: list[Row]) -> list[str]:
    for index, (number, cells) in enumerate(rows):
        if len(cells) > COLUMNS:
            raise at_line(name, number, f"a row has at most {COLUMNS} bricks", COLUMNS + 1)
        if len(cells) != (width := len(rows[0].cells)):
            cause = f"this row has {len(cells)} bricks and the first has {width}; . is a gap"
            raise at_line(name, number, cause, min(len(cells), width) + 1)
        if index == ROWS:
            cause = f"a level has at most {ROWS} rows; start the next with a [Name] line"
            raise at_line(name, number, cause, 1)
    return [row.text.translate(_ALIASES) for row in rows]


def write(levels: tuple[Level, ...]) -> str:
    lines = []
    for name, (columns, cells, _, _) in levels:
        text = "".join(SYMBOLS[kind] for kind in cells)
        lines += [f"[{name}]", *(text[i : i + columns] for i in range(0, len(text), columns))]
    return "\n".join(lines)


def read(source: Source, mode: str) -> ParsedBoard:
    if lbreakout.is_set(source):
        levels, told = lbreakout.parse(source)
    else:
        levels = _levels(source, remarks := Remarks(source.name))
        told = remarks.told()
    if len(levels) > MOST_LEVELS:
        raise RefusalError(f"{source.name}: a file has at most {MOST_LEVELS} levels")
    if not any(level.grid.bricks for level in levels):
        raise RefusalError(f"{source.name}: there is no brick to break in it")
    return ParsedBoard(write(levels), remarks=told)
