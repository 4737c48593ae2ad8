"""Reads level files: our own, and LBreakout level sets."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import groupby

from gpu_puzzles.base.board_text import letter_rows, without_title
from gpu_puzzles.base.errors import RefusalError, at_line, quoted
from gpu_puzzles.base.resources import resource
from gpu_puzzles.base.textfile import Line, Source, printable, read_source
from gpu_puzzles.games.bricks.rules import lbreakout
from gpu_puzzles.games.bricks.rules.field import COLUMNS, ROWS, SYMBOLS, Grid, Level
from gpu_puzzles.sim.abilities import ParsedBoard

MOST_LEVELS = 2000
_NAME = re.compile(r'[\s,;"]*\[(.*)\][\s,;"]*')
_LEGEND = "a brick. Use . 1 2 3 4 B + X, and [Name] to start a level"
_KINDS = bytes.maketrans(SYMBOLS.encode(), bytes(range(len(SYMBOLS))))


@cache
def campaign() -> tuple[Level, ...]:
    return parse(read_source(resource("assets/levels/campaign.txt")))


def parse(source: Source) -> tuple[Level, ...]:
    drafts: list[tuple[int, str, list[str]]] = []
    for name, lines in groupby(source.lines(), lambda line: _NAME.fullmatch(line[1])):
        if name:
            drafts.append((next(lines)[0], printable(name[1]), []))
        elif drafts:
            drafts[-1][2].extend(_parse_rows(source.name, lines))
        else:
            drafts.append((1, "", _parse_rows(source.name, lines)))
        if len(drafts) > MOST_LEVELS:
            raise at_line(source.name, drafts[-1][0], f"a file has at most {MOST_LEVELS} levels")
    levels: list[Level] = []
    for number, title, rows in drafts:
        if not rows:
            raise at_line(source.name, number, f"the level {quoted(title)} has no rows", 1)
        grid = Grid(len(rows[0]), "".join(rows).encode().translate(_KINDS))
        levels.append(Level(title or f"Level {len(levels) + 1}", grid))
    return tuple(levels)


def _parse_rows(name: str, lines: Iterable[Line]) -> list[str]:
    rows: list[str] = []
    for number, row in letter_rows(name, lines, SYMBOLS, _LEGEND):
        if len(row) > COLUMNS:
            raise at_line(name, number, f"a row has at most {COLUMNS} bricks", COLUMNS + 1)
        if rows and len(row) != len(rows[0]):
            cause = f"this row has {len(row)} bricks and the first has {len(rows[0])}; . is a gap"
            raise at_line(name, number, cause, min(len(row), len(rows[0])) + 1)
        if len(rows) == ROWS:
            cause = f"a level has at most {ROWS} rows; start the next with a [Name] line"
            raise at_line(name, number, cause, 1)
        rows.append(row)
    return rows


def write(levels: tuple[Level, ...]) -> str:
    lines = []
    for name, (columns, cells, _, _) in levels:
        text = "".join(SYMBOLS[kind] for kind in cells)
        lines += [f"[{name}]", *(text[i : i + columns] for i in range(0, len(text), columns))]
    return "\n".join(lines)


def read(source: Source, mode: str) -> ParsedBoard:
    if lbreakout.is_set(source):
        levels, remarks = lbreakout.parse(source)
    else:
        source, remarks = without_title(source, SYMBOLS)
        levels = parse(source)
    if len(levels) > MOST_LEVELS:
        raise RefusalError(f"{source.name}: a file has at most {MOST_LEVELS} levels")
    if not any(level.grid.bricks for level in levels):
        raise RefusalError(f"{source.name}: there is no brick to break in it")
    return ParsedBoard(write(levels), remarks=remarks)
