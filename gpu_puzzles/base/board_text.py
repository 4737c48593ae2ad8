"""What board files have in common: a title above the board, and rows of cells."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from gpu_puzzles.base.errors import at_line, quoted
from gpu_puzzles.base.textfile import Line, Source

MOST_TITLE_LINES = 3
# A title has this many different letters that are not cells. A mistyped row has fewer.
_TITLE_LETTERS = 3

_SEPARATORS_AS_SPACES = str.maketrans(dict.fromkeys(",;|\"'", " "))
_COMMAS = re.compile("[,;]")


def without_title(source: Source, cells: str) -> tuple[Source, tuple[str, ...]]:
    """The file with any title blanked out, and a remark on each line of it."""
    titles: list[Line] = []
    for number, line in islice(source.lines(), MOST_TITLE_LINES + 1):
        if _is_title(line, cells):
            titles.append((number, line))
        elif titles:
            rest = "\n" * (number - 1) + source.text().split("\n", number - 1)[-1]
            remarks = (
                f"{source.name}, line {at}: {quoted(title)} is taken for a title, and left out"
                for at, title in titles
            )
            return Source.of_text(rest, source.name), tuple(remarks)
        else:
            break
    return source, ()


def _is_title(line: str, cells: str) -> bool:
    if "[" in line:  # a name that the format itself reads
        return False
    words = _words(line.upper())
    letters = {letter for letter in set(line.upper()) - set(cells) if letter.isalpha()}
    like_cells = sum(not word.strip(cells) for word in words)
    return len(letters) >= _TITLE_LETTERS and 2 * like_cells <= len(words)


def _words(line: str) -> list[str]:
    return line.translate(_SEPARATORS_AS_SPACES).split()


def word_rows(name: str, lines: Iterable[Line]) -> Iterator[tuple[int, str, list[str]]]:
    """Each line with its words. A spreadsheet's quotes are dropped."""
    margin = None
    for number, line in lines:
        # Passing over a blank column would move the cells beyond it. A whole margin does no harm.
        blanks = "".join("x" if part.strip(" \t\"'") else " " for part in _COMMAS.split(line))
        filled = blanks.lstrip()
        margin = len(blanks) - len(filled) if margin is None else margin
        if " " in filled.rstrip() or len(blanks) - len(filled) != margin:
            raise at_line(name, number, "a cell is left blank; write . for each empty one")
        yield number, line, _words(line)


def letter_rows(name: str, lines: Iterable[Line], cells: str, legend: str) -> Iterator[Line]:
    """Rows of one character a cell, in capitals. `legend` ends the refusal of any other."""
    strange = re.compile(f"[^{re.escape(cells + cells.lower())}]")
    for number, line, words in word_rows(name, lines):
        row = "".join(words)
        if stray := strange.search(row):
            cause = f"{quoted(stray[0])} is not {legend}"
            raise at_line(name, number, cause, line.index(stray[0]) + 1)
        yield number, row.upper()
