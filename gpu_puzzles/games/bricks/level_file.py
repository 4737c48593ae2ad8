"""Reads level files: our own, and LBreakout level sets."""

import re
from functools import cache

from gpu_puzzles.games.bricks import lbreakout
from gpu_puzzles.games.bricks.field import COLUMNS, ROWS, SYMBOLS, Grid, Level
from gpu_puzzles.sim.errors import RefusalError, at_line, quoted
from gpu_puzzles.sim.game import Board
from gpu_puzzles.sim.resources import resource
from gpu_puzzles.sim.textfile import Source, printable, read_source

MOST_LEVELS = 2000
_TITLE = re.compile(r"\s*\[(.*)\][\s,;]*")
_SEPARATORS = ' \t,;"\xa0'


@cache
def campaign() -> tuple[Level, ...]:
    return parse(read_source(resource("assets/levels/campaign.txt")))


def parse(source: Source) -> tuple[Level, ...]:
    drafts: list[tuple[int, str, list[bytes]]] = []
    for number, line in source.lines():
        if title := _TITLE.fullmatch(line):
            drafts.append((number, printable(title[1]), []))
        elif row := _parse_row(source.name, number, line):
            if not drafts:
                drafts.append((number, "", []))
            rows = drafts[-1][2]
            if rows and len(row) != len(rows[0]):
                cause = (
                    f"this row has {len(row)} bricks and the first has {len(rows[0])}; . is a gap"
                )
                raise at_line(source.name, number, cause, min(len(line), len(rows[0])) + 1)
            if len(rows) == ROWS:
                cause = f"a level has at most {ROWS} rows; start the next with a [Name] line"
                raise at_line(source.name, number, cause, 1)
            rows.append(row)
        if len(drafts) > MOST_LEVELS:
            raise at_line(source.name, number, f"a file has at most {MOST_LEVELS} levels", 1)
    levels: list[Level] = []
    for number, name, rows in drafts:
        if not rows:
            raise at_line(source.name, number, f"the level {quoted(name)} has no rows", 1)
        levels.append(Level(name or f"Level {len(levels) + 1}", Grid(len(rows[0]), b"".join(rows))))
    return tuple(levels)


def _parse_row(name: str, number: int, line: str) -> bytes:
    row = bytearray()
    for column, character in enumerate(line, 1):
        if character in _SEPARATORS:
            continue
        if character not in SYMBOLS + SYMBOLS.lower():
            cause = (
                f"{quoted(character)} is not a brick. Use . 1 2 3 4 B + X, and [Name] for a title"
            )
            raise at_line(name, number, cause, column)
        if len(row) == COLUMNS:
            raise at_line(name, number, f"a row has at most {COLUMNS} bricks", column)
        row.append(SYMBOLS.index(character.upper()))
    return bytes(row)


def write(levels: tuple[Level, ...]) -> str:
    lines = []
    for name, (columns, cells, _, _) in levels:
        text = "".join(SYMBOLS[kind] for kind in cells)
        lines += [f"[{name}]", *(text[i : i + columns] for i in range(0, len(text), columns))]
    return "\n".join(lines)


def read(source: Source, mode: str) -> Board:
    levels, remarks = lbreakout.parse(source) if lbreakout.is_set(source) else (parse(source), ())
    if len(levels) > MOST_LEVELS:
        raise RefusalError(f"{source.name}: a file has at most {MOST_LEVELS} levels")
    if not any(level.grid.bricks for level in levels):
        raise RefusalError(f"{source.name}: there is no brick to break in it")
    return Board(write(levels), remarks=remarks)
