"""What stands around the rows: RAWVF's header and events, and a .mine file's first line."""

import re
from collections.abc import Iterator

from gpu_puzzles.base.boards.rows import words_of
from gpu_puzzles.base.boards.unwrap import written_lines
from gpu_puzzles.base.textfile import Line

Stated = dict[str, tuple[int, int]]  # "width", "height" or "mines": its line and its value

_FLAGS = re.IGNORECASE | re.MULTILINE
_BOARD = re.compile(r"^[ \t]*+board[ \t]*+:[^\S\n]*+$", _FLAGS)
_SIGN = re.compile(
    r"^[ \t]*+(?:rawvf_version[ \t]*+:"
    r"|(?:(?:board|events)[ \t]*+:|width[ \t]*+:[ \t]*+\d++)[^\S\n]*+$)",
    _FLAGS,
)
_FACT = re.compile(r"\s*((?a:width|height|mines))\s*:\s*([0-9]{1,9})\s*", _FLAGS)
# A marker, a mouse event after its time, or what became of a cell.
_EVENT = re.compile(
    r"\s*+(?:(?:board|events)\s*+:\s*+$|-?\d++[.,:]\d++\s++[a-z]{2}|[a-z]{3,}+\d?\s++\d++\s++\d++\s*+$)",
    _FLAGS,
)
_ROW_LIKE = re.compile(r"[*?]|^[^a-z]*$", _FLAGS)
_SIZE = re.compile(r"([0-9]{1,9})[x×]([0-9]{1,9})[x×/]([0-9]{1,9})", _FLAGS)


def is_rawvf(text: str) -> bool:
    return _SIGN.search(text) is not None


def rawvf_rows(text: str, stated: Stated) -> Iterator[Line]:
    """Tools leave out "Board:" or "Events:", so each part is also known by its lines' shape."""
    lines, has_marker = written_lines(text), _BOARD.search(text) is not None
    for number, line in lines:
        if fact := _FACT.fullmatch(line):
            stated[fact[1].lower()] = number, int(fact[2])
        elif _BOARD.fullmatch(line):
            break
        elif has_marker or not line.strip():
            continue
        elif _EVENT.match(line):
            return
        elif line.lstrip().startswith("#"):
            yield number, line
        elif ":" not in line and _ROW_LIKE.search(line):
            yield number, line
            break
    for number, line in lines:
        if _EVENT.match(line):
            return
        yield number, line


def without_size_line(lines: Iterator[Line], stated: Stated) -> Iterator[Line]:
    """A .mine file starts with such as 30x16x99."""
    for number, line in lines:
        words = words_of(line)
        if size := _SIZE.fullmatch("".join(words)):
            for key, value in zip(("width", "height", "mines"), size.groups(), strict=True):
                stated[key] = number, int(value)
            break
        yield number, line
        if words and not words[0].startswith("#"):
            break
    yield from lines
