"""Reads text as people save it: in any common encoding, with any line ending."""

import codecs
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from gpu_puzzles.base.errors import RefusalError

KILOBYTE, MEGABYTE = 1 << 10, 1 << 20
MAX_BOARD_BYTES = 4 * MEGABYTE

Line = tuple[int, str]  # its number, from 1, and its text

_FILLED_LINE = re.compile(r"^[^\S\n]*+\S.*", re.MULTILINE)
# A spreadsheet writes a blank line as separators, and may put quotes around a comment.
_UNCOMMENTED_LINE = re.compile(r"""^(?:[^\S\n]|[,;|"'])*+[^\s#].*""", re.MULTILINE)
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class Source(NamedTuple):
    """A file's bytes, with the name that messages call it by."""

    name: str
    data: bytes

    @classmethod
    def of_text(cls, text: str, name: str = "the replay's board") -> "Source":
        return cls(name, text.encode(errors="replace"))

    def text(self) -> str:
        """The contents, with every line ending as a line feed."""
        return self._decode().replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")

    def lines(self, comments: bool = True) -> Iterator[Line]:
        return numbered_lines(self.text(), comments)

    def _decode(self) -> str:
        data = self.data.removeprefix(codecs.BOM_UTF8)
        encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
        if encoding is None and b"\0" in data[:2] and data[:2] != b"\0\0":
            encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
        try:
            text = data.decode(encoding or "utf-8")
        except UnicodeDecodeError:
            text = data.decode(encoding or "cp1252", errors="replace")
        if "\0" in text:
            raise RefusalError(f"{self.name}: this is not a text file")
        return text


def read_source(path: Path, limit: int = MAX_BOARD_BYTES) -> Source:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise RefusalError(f"{path}: cannot be read ({error.strerror})") from error
    if len(data) > limit:
        size = f"{limit // MEGABYTE} MB" if limit >= MEGABYTE else f"{limit // KILOBYTE} kB"
        raise RefusalError(f"{path}: larger than the limit of {size}")
    return Source(str(path), data)


def numbered_lines(text: str, comments: bool = True) -> Iterator[Line]:
    """Right-stripped, without blank ones and `#` comment lines. It holds one at a time."""
    number, counted = 1, 0
    for found in (_UNCOMMENTED_LINE if comments else _FILLED_LINE).finditer(text):
        number += text.count("\n", counted, found.start())
        counted = found.end()
        yield number, found[0].rstrip()


def printable(text: str, limit: int = 40) -> str:
    """A name from a file, made fit to show."""
    return "".join(c for c in " ".join(text.split()) if c.isprintable())[:limit]
