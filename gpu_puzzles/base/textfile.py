"""Reads text as people save it: in any common encoding, with any line ending."""

import os
import re
from collections.abc import Iterator
from functools import cached_property
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING

from gpu_puzzles.base.errors import RefusalError, quoted, unreadable

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

KILOBYTE, MEGABYTE = 1 << 10, 1 << 20
MAX_BOARD_BYTES = 4 * MEGABYTE

Line = tuple[int, str]  # its number, from 1, and its text

_FILLED_LINE = re.compile(r"^[^\S\n]*+\S.*", re.MULTILINE)
# A spreadsheet writes a blank line as separators, and may put quotes around a comment.
_UNCOMMENTED_LINE = re.compile(r"""^(?:[^\S\n]|[,;|"'])*+[^\s#].*""", re.MULTILINE)
# Latin-1 takes any bytes, so a comment or a name in another code page does not stop a file.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]


class Source:
    """A file's bytes, with the name that messages call it by."""

    def __init__(self, name: str, data: bytes) -> None:
        self.name = name
        self.data = data

    @classmethod
    def of_text(cls, text: str, name: str = "the replay's board") -> "Source":
        source = cls(name, text.encode(errors="replace"))
        source._decoded = source.data.decode("utf-8-sig")
        return source

    def text(self) -> str:
        """The contents, with every line ending as a line feed."""
        if "\0" in self._decoded:
            raise RefusalError(f"{self.name}: this is not a text file")
        return self._decoded.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")

    def lines(self, comments: bool = True) -> Iterator[Line]:
        return numbered_lines(self.text(), comments)

    @cached_property
    def _decoded(self) -> str:
        from charset_normalizer import from_bytes

        found = from_bytes(
            self.data, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False
        )
        # Its own ranking is made for prose, and takes some rows of symbols for Chinese in UTF-16.
        return str(max((one for match in found for one in (match, *match.submatch)), key=_rank))


def _rank(match: "CharsetMatch") -> tuple[bool, float, int]:
    """All our formats are ASCII but for comments and names, so the plainest reading is right."""
    text = str(match)
    ascii_share = len(text.encode("ascii", "ignore")) / max(1, len(text))
    return "\0" not in text, ascii_share, -_ENCODINGS.index(match.encoding)


def read_source(path: Path, limit: int = MAX_BOARD_BYTES) -> Source:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise unreadable(path, error) from error
    if len(data) > limit:
        size = f"{limit // MEGABYTE} MB" if limit >= MEGABYTE else f"{limit // KILOBYTE} kB"
        raise RefusalError(f"{path}: larger than the limit of {size}")
    return Source(str(path), data)


def beside(folder: Path, name: str) -> Path:
    """A path that a file in this folder names."""
    if not name.isprintable():  # "C:\new" in double quotes has a line break in it
        raise RefusalError(f"{quoted(name)} is not a file name; write a path's \\ as /")
    return folder / os.path.expanduser(name)  # noqa: PTH111 (pathlib raises on an unknown ~name)


def numbered_lines(text: str, comments: bool = True) -> Iterator[Line]:
    """Right-stripped, without blank ones and `#` comment lines."""
    lines = matching_lines(text, _UNCOMMENTED_LINE if comments else _FILLED_LINE)
    return ((number, line.rstrip()) for number, line in lines)


def matching_lines(text: str, pattern: re.Pattern[str]) -> Iterator[Line]:
    """It holds one at a time."""
    number, counted = 1, 0
    for found in pattern.finditer(text):
        number += text.count("\n", counted, found.start())
        counted = found.end()
        yield number, found[0]


def printable(text: str, limit: int = 40) -> str:
    """A name from a file, made fit to show."""
    return "".join(c for c in " ".join(text.split()) if c.isprintable())[:limit]
