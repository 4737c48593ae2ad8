"""Finds the board that `--board` names: a file, or the board itself."""

import os
import re
from pathlib import Path

from gpu_puzzles.base.boards.links import find_link
from gpu_puzzles.base.boards.unwrap import ROW_BREAK
from gpu_puzzles.base.errors import RefusalError, quoted
from gpu_puzzles.base.textfile import Source, read_source

_IN_BRACKETS = re.compile(r"\s*[\[{].*[\]}]\s*")

_TO_RAWVF = "convert it to RAWVF text or an .mbf layout"
_TO_CSV = "save it as CSV"
_TO_TEXT = "save it as plain text"
# Formats that are not read.
_BY_SUFFIX = {
    ".avf": f"a Minesweeper Arbiter video (AVF); {_TO_RAWVF}",
    ".mvf": f"a Minesweeper Clone video (MVF); {_TO_RAWVF}",
    ".rmv": f"a Viennasweeper video (RMV); {_TO_RAWVF}",
    ".evf": f"a Metasweeper video (EVF); {_TO_RAWVF}",
    ".evfs": f"a set of Metasweeper videos (EVFS); take one out, and {_TO_RAWVF}",
    **dict.fromkeys((".ttr", ".ttrm"), "a TETR.IO replay; give the well as rows or a fumen"),
    **dict.fromkeys((".xls", ".xlsx"), f"an Excel workbook; {_TO_CSV}"),
    ".ods": f"an OpenDocument spreadsheet; {_TO_CSV}",
    **dict.fromkeys((".docx", ".odt"), f"a word processor's document; {_TO_TEXT}"),
}
_BY_FIRST_BYTES = {
    **dict.fromkeys((b"\x89PNG", b"\xff\xd8\xff", b"GIF89a"), "a picture; type its cells as rows"),
    b"%PDF-": f"a PDF; {_TO_TEXT}",
    b"{\\rtf": f"rich text (RTF); {_TO_TEXT}",
    b"SAVEFILE:": "a game saved by Simon Tatham's Puzzles; give its game ID instead",
    b"gpu-puzzles replay 1": "a replay, not a board; open it with `watch`",
}


def board_source(given: str | os.PathLike[str]) -> Source:
    """Text is a path unless it has a form that no path has, so a mistyped one is "no such file"."""
    # Not Path.exists, which raises on a name that is too long.
    if isinstance(given, str) and is_a_board(given) and not os.path.exists(given):  # noqa: PTH110
        return Source.of_text(given, quoted(given))
    source = read_source(path := Path(given))
    known = (what for start, what in _BY_FIRST_BYTES.items() if source.data.startswith(start))
    if what := _BY_SUFFIX.get(path.suffix.lower()) or next(known, None):
        raise RefusalError(f"{path}: this is {what}")
    return source


def is_a_board(text: str) -> bool:
    link = find_link(text.strip())
    starts_as_link = link is not None and link.start <= 1  # a quote or < may come first
    return starts_as_link or "\n" in text or ROW_BREAK in text or bool(_IN_BRACKETS.fullmatch(text))
