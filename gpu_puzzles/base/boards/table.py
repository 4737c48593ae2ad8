"""Splits lines into cells. A blank between separators may be an empty cell, or only a margin."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gpu_puzzles.base.errors import at_line
from gpu_puzzles.base.textfile import Line

BLANK = " "  # a cell with nothing written in it

_SEPARATOR = re.compile("[,;|]")
_COMMA = re.compile("[,;]")
_QUOTES_AS_SPACES = str.maketrans("\"'", "  ")

_EDGE_KEPT = "the blank rows or columns are read as empty cells; remove them if they are a margin"
_BLANKS_LEFT_OUT = "some blanks are taken for a margin, and left out; write . in each empty cell"
_SPACES_LEFT_OUT = "the spaces are left out, since they are not cells; write . for each empty one"


class Notation(NamedTuple):
    """How a game's cells are written."""

    symbols: str  # in capitals
    empty: str  # those of them that mean an empty cell
    legend: str  # ends "… is not", in the refusal of any other character
    most_rows: int
    width: int | None = None  # where every board has the same
    words: bool = False  # a cell is a word, which the game checks, and not one character


class Row(NamedTuple):
    number: int  # of its line
    cells: Sequence[str]  # in capitals, unless they are words

    @property
    def text(self) -> str:
        return "".join(self.cells)

    @property
    def is_blank(self) -> bool:
        return self.text.isspace()


class Reading(NamedTuple):
    rows: list[Row]
    remark: str = ""  # where the person may have meant something else


def has_borders(line: str) -> bool:
    return line.count("|") > 1 and line.strip()[0] == line.strip()[-1] == "|"


def split(line: str, notation: Notation, borders: bool) -> tuple[list[str], bool]:
    """The cells, blank ones too, and whether separators give each a place of its own."""
    if not notation.words:
        line = line.upper()
    if borders:
        line = line.strip()[1:-1]
        if len(line) == notation.width and not _SEPARATOR.search(line) and line.isprintable():
            return list(line.translate(_QUOTES_AS_SPACES)), True  # between two walls
    cells: list[str] = []
    fields = _SEPARATOR.split(line) if _SEPARATOR.search(line) else line.split("\t")
    for field in fields:
        words = field.translate(_QUOTES_AS_SPACES).split()
        cells += (words if notation.words else "".join(words)) or BLANK
    return cells, len(cells) == len(fields)


def readings(name: str, lines: list[Line], notation: Notation) -> Iterator[Reading]:
    """The ways to take the blanks, the likeliest first."""
    borders = all(has_borders(line) for _, line in lines if line.strip())
    yield from _readings(name, lines, notation, borders)
    if borders and notation.width and all(line[0] == " " for _, line in lines):
        yield from _readings(name, lines, notation, False)  # both edges are blank cells


def _readings(name: str, lines: list[Line], notation: Notation, borders: bool) -> Iterator[Reading]:
    parts = [split(line, notation, borders and has_borders(line)) for _, line in lines]
    rows = [Row(number, cells) for (number, _), (cells, _) in zip(lines, parts, strict=True)]
    filled = [row for row in rows if not row.is_blank]
    packed = [Row(number, [cell for cell in cells if cell != BLANK]) for number, cells in filled]
    shifted = _first_shifted(lines)
    has_symbol = any(cell[0] in notation.empty for row in packed for cell in row.cells)
    any_size = not (notation.words or notation.width)

    if not (all(placed for _, placed in parts) and any(BLANK in row.cells for row in rows)):
        if shifted:
            raise at_line(name, shifted, "a cell is left blank; write . for each empty one")
        may_be_gaps = any_size and not has_symbol and _is_uneven(lines)
        yield Reading(packed, _SPACES_LEFT_OUT if may_be_gaps else "")
        return

    has_gaps = any(BLANK in row.text.strip() for row in filled)
    only_tabs = not any(_SEPARATOR.search(line) for _, line in lines)
    # Whoever writes a symbol for an empty cell does not also leave one blank.
    is_margin = has_symbol and (only_tabs or not has_gaps)
    without_blanks = [] if shifted else [Reading(packed, "" if is_margin else _BLANKS_LEFT_OUT)]
    # A board of a set width or shape shows by its size that a blank edge belongs to it.
    if is_margin or (any_size and not has_gaps and not borders):
        yield from without_blanks
    width = len((filled or rows)[0].cells)
    rows = [row for row in rows if not row.is_blank or len(row.cells) == width]
    smaller = _trimmed(rows)
    is_certain = borders or notation.width or (has_gaps and not any_size) or not smaller
    yield Reading(rows, "" if is_certain else _EDGE_KEPT)
    for top, bottom, left, right in smaller:
        part = [Row(number, cells[left:right]) for number, cells in rows[top:bottom]]
        yield Reading(part, _BLANKS_LEFT_OUT)
    yield from without_blanks


def _trimmed(rows: list[Row]) -> list[tuple[int, int, int, int]]:
    """The top, bottom, left and right of the table without blank edges: its end first, then all."""
    filled = [index for index, row in enumerate(rows) if not row.is_blank]
    if not filled or len({len(row.cells) for row in rows}) > 1:
        return []
    height, width = len(rows), len(rows[0].cells)
    left = min(len(row.text) - len(row.text.lstrip()) for row in rows)
    right = width - min(len(row.text) - len(row.text.rstrip()) for row in rows)
    down = (0, height), (0, filled[-1] + 1), (filled[0], filled[-1] + 1)
    across = (0, width), (0, max(right, width - 1)), (left, right)
    return list(dict.fromkeys((*ends, *sides) for ends in down for sides in across))[1:]


def _first_shifted(lines: list[Line]) -> int | None:
    """The first line whose cells would move if the blanks between its commas were passed over."""
    margin = None
    for number, line in lines:
        marks = "".join("x" if part.strip(" \t\"'") else " " for part in _COMMA.split(line))
        if filled := marks.lstrip():
            margin = len(marks) - len(filled) if margin is None else margin
            if " " in filled.rstrip() or len(marks) - len(filled) != margin:
                return number
    return None


def _is_uneven(lines: list[Line]) -> bool:
    return len({re.sub(r"\S", "x", line.rstrip()) for _, line in lines if line.strip()}) > 1
