"""Turns a board that a program printed, as lists or as JSON, into plain rows."""

import json
import re
from collections.abc import Iterator
from itertools import chain, groupby
from typing import Any

from gpu_puzzles.base.errors import at_line
from gpu_puzzles.base.textfile import Line

_LONGEST = 100_000  # characters; the largest board, printed with every detail, has a tenth of this
_INNERMOST = re.compile(r"[\[{(]([^\[\]{}()]*)[\]})]")
_CELL_LIKE = re.compile(r"(?<![\w.])[\d._]+(?![\w.])")
_OBJECT = re.compile(r'\s*\{\s*"')
_BOARD_KEYS = ("board", "grid", "cells", "tiles", "state", "matrix")


def as_rows(name: str, lines: Iterator[Line]) -> Iterator[Line]:
    """Lines that are not all in brackets stay as they are."""
    seen: list[Line] = []
    code: list[Line] = []
    length = 0
    for number, line in lines:
        seen.append((number, line))
        if line.strip() and not line.lstrip(" \t\"'").startswith("#"):
            code.append((number, line))
        if (length := length + len(line) + 1) > _LONGEST:
            return chain(seen, lines)
    text = "\n".join(line for _, line in code)
    if _OBJECT.match(text):
        return iter(_from_object(name, code, text))
    groups = list(_INNERMOST.finditer(text))
    if not groups or _CELL_LIKE.search(_INNERMOST.sub(" ", text)):
        return iter(seen)
    rows = [(code[text.count("\n", 0, at.start())][0], " ".join(at[1].split())) for at in groups]
    if all(re.fullmatch(r"[^\s,]*", row) for _, row in rows):  # [2][ ][ ][2]
        by_line = groupby(rows, key=lambda row: row[0])
        rows = [(n, f"|{'|'.join(cell for _, cell in cells)}|") for n, cells in by_line]
    return iter(rows)


def _from_object(name: str, lines: list[Line], text: str) -> list[Line]:
    first = lines[0][0]
    try:
        found = json.loads(text)
    except json.JSONDecodeError as error:
        number = lines[error.lineno - 1][0]
        raise at_line(name, number, f"this JSON is damaged: {error.msg}", error.colno) from error
    except (ValueError, RecursionError) as error:
        raise at_line(name, first, "this JSON is damaged") from error
    while isinstance(found, dict):
        named = [value for key, value in found.items() if key.lower() in _BOARD_KEYS]
        boards = [value for value in named if isinstance(value, list | dict)]
        if len(boards) != 1:
            cause = 'this JSON needs its tiles under one key, such as "board", "grid" or "cells"'
            raise at_line(name, first, cause)
        (found,) = boards
    rows = found if all(isinstance(row, list) for row in found) else [found]
    if not all(rows) or not rows:
        raise at_line(name, first, "these tiles are not a list of rows")
    # The original game saves columns, whose tiles are objects that say where they are.
    if any(isinstance(tile, dict) for row in rows for tile in row):
        rows = _from_columns(name, first, rows)
    return [(first, " ".join(map(_word, row))) for row in rows]


def _from_columns(name: str, number: int, columns: list[list[Any]]) -> list[list[Any]]:
    def value(x: int, y: int, tile: Any) -> object:
        if tile is None:
            return None
        if not (isinstance(tile, dict) and tile.get("position") == {"x": x, "y": y}):
            raise ValueError
        return tile["value"]

    try:
        by_row = enumerate(zip(*columns, strict=True))
        return [[value(x, y, tile) for x, tile in enumerate(row)] for y, row in by_row]
    except (ValueError, KeyError) as error:
        cause = "these tiles are not as 2048 saves them; give a list of rows of numbers"
        raise at_line(name, number, cause) from error


def _word(tile: object) -> str:
    """One word whatever it is, so that the rows' reader refuses it by name."""
    if isinstance(tile, list | dict):
        return "[…]"
    return re.sub(r"""[\s,;|"'#]""", "?", str(tile)) or "0"
