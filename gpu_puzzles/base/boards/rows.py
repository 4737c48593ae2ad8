"""Tells a board's rows from comments and ruled lines, and hands them to the game."""

import re
from collections.abc import Callable, Iterable
from operator import itemgetter
from typing import TypeVar

from gpu_puzzles.base.boards import table
from gpu_puzzles.base.boards.remarks import Remarks
from gpu_puzzles.base.boards.table import BLANK, Notation, Row
from gpu_puzzles.base.errors import RefusalError, at_line, quoted
from gpu_puzzles.base.textfile import Line

T = TypeVar("T")

LONGEST_ROW = 100_000  # characters, with every blank column that a spreadsheet can have
_MOST_KEPT_ASIDE = 1000  # blank rows, or comments that look like rows
_FEWEST_ROW_CELLS = 3  # so that "#1" is just a comment
_SPREADSHEET_ERRORS = ("#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!")
_BARS = str.maketrans(dict.fromkeys("│┃║", "|"))
_SEPARATORS_AS_SPACES = str.maketrans(dict.fromkeys(",;|\"'", " "))
_RULED = re.compile(r"(?=.*(?:--|==|-\+|[─━═]))[-=+|:\s\u2500-\u257f]+")


def words_of(line: str) -> list[str]:
    return line.translate(_SEPARATORS_AS_SPACES).split()


def parse_rows(
    lines: Iterable[Line], notation: Notation, parse: Callable[[list[Row]], T], remarks: Remarks
) -> T:
    """Gives `parse` each way to take the blanks, until it accepts one."""
    refusal = None
    for rows, remark in table.readings(
        remarks.name, _row_lines(lines, notation, remarks), notation
    ):
        try:
            board = parse(rows)
        except RefusalError as error:
            refusal = refusal or error
            continue
        if remark:
            remarks.add(rows[0].number if rows else None, remark)
        return board
    assert refusal
    raise refusal


def _row_lines(lines: Iterable[Line], notation: Notation, remarks: Remarks) -> list[Line]:
    """It stops one row past the limit, which is enough for the game to refuse."""
    symbols = re.escape(notation.symbols + notation.symbols.lower())
    strange = re.compile(rf"""[^{symbols}\s,;|"']""")
    rows: list[Line] = []
    blank: list[Line] = []
    doubtful: list[Line] = []
    for number, written in lines:
        if len(written) > LONGEST_ROW:
            if written.lstrip().startswith("#"):
                continue
            raise at_line(remarks.name, number, f"a row has at most {LONGEST_ROW:,} characters")
        line = written.translate(_BARS)
        words = words_of(line)
        if not words:
            if (line.strip() or "\t" in line) and len(blank) < _MOST_KEPT_ASIDE:
                blank.append((number, line))
        elif words[0].startswith("#") and words[0] not in _SPREADSHEET_ERRORS:
            # One word or all single letters, which "# list tools" is not.
            is_spaced_like_a_row = len(words) == 1 or max(map(len, words)) == 1
            if strange.search(line.replace("#", "")):
                continue
            if not (notation.words or is_spaced_like_a_row or table.has_borders(line)):
                continue
            if "#" in notation.symbols and _has_shape(line, notation.width, notation):
                rows.append((number, line))
            elif len(doubtful) < _MOST_KEPT_ASIDE:
                doubtful.append((number, line))
        elif not _RULED.fullmatch(line):
            if not notation.words and (stray := strange.search(line)):
                cause = f"{quoted(stray[0])} is not {notation.legend}"
                raise at_line(remarks.name, number, cause, stray.start() + 1)
            rows.append((number, line))
        if len(rows) > notation.most_rows:
            break
    _tell_of_comments(doubtful, rows, notation, remarks)
    # The rows of a link share one line's number, and keep their order.
    return sorted(rows + blank, key=itemgetter(0)) if rows or notation.words else []


def _tell_of_comments(
    doubtful: list[Line], rows: list[Line], notation: Notation, remarks: Remarks
) -> None:
    """They are made of cells. One that would fit among the rows is refused, and others named."""
    if not doubtful:
        return
    width = len(_cells(rows[0][1], notation)) if rows else _FEWEST_ROW_CELLS
    for number, line in doubtful:
        spaced_alike = rows and (len(words_of(line)) > 1) == (len(words_of(rows[0][1])) > 1)
        if spaced_alike and width >= _FEWEST_ROW_CELLS and _has_shape(line, width, notation):
            cause = f"this line has the shape of a row, but '#' is not {notation.legend}"
            raise at_line(remarks.name, number, cause)
        if len(_cells(line, notation)) >= min(_FEWEST_ROW_CELLS, width):
            remarks.add(number, f"{quoted(line.strip())} is left out, since # starts a comment")


def _has_shape(line: str, width: int | None, notation: Notation) -> bool:
    """A line of nothing but # is a banner, and a lone one a spreadsheet's empty comment."""
    cells = _cells(line, notation)
    filled = [cell for cell in cells if cell != BLANK]
    return width in (len(cells), len(filled)) and set(cells) != {"#"} and filled != ["#"]


def _cells(line: str, notation: Notation) -> list[str]:
    return table.split(line, notation, table.has_borders(line))[0]
