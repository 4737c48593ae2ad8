"""Takes a board's lines out of what it comes in: a code fence, a title, a link, a single line."""

import re
from collections.abc import Iterable, Iterator, Mapping
from heapq import merge
from itertools import islice

from gpu_puzzles.base.boards.links import Decoder, LinkFormat, find_link
from gpu_puzzles.base.boards.remarks import Remarks
from gpu_puzzles.base.boards.rows import words_of
from gpu_puzzles.base.errors import at_line, quoted
from gpu_puzzles.base.textfile import Line, Source, matching_lines, numbered_lines

MOST_TITLE_LINES = 3
ROW_BREAK = " / "  # between the rows of a board on one line
# A title has this many different letters that are not cells. A mistyped row has fewer.
_TITLE_LETTERS = 3

_WRITTEN_LINE = re.compile(r"^[^\S\n\t]*+[\S\t].*", re.MULTILINE)
# Only a known word is a fence's language: anything else there could be the first row.
_LANGUAGE = "te?xt|plain(?:text)?|ascii|csv|tsv|json|js|javascript|py|python|md|markdown|c|cpp"
_FENCE = re.compile(
    rf"^[^\S\n]*+(?P<mark>`{{3,9}}+|~{{3,9}}+)(?:[^\S\n]*+(?:{_LANGUAGE})[^\S\n]*+$)?"
    r"(?P<inside>(?s:.*?))(?:(?P=mark)|\Z)",
    re.MULTILINE | re.IGNORECASE,
)
_WRAPPED = re.compile(r"(?<=[\w+/]{40}\?)[^\S\n]*+\n\s*+(?=[\w+/])")  # a fumen, at its own breaks


def written_lines(text: str) -> Iterator[Line]:
    """With comments, which may be rows, and unstripped: in a table, tabs alone are a row."""
    return matching_lines(text, _WRITTEN_LINE)


def unfenced(source: Source, remarks: Remarks) -> str:
    """What the first code fence holds, on the same lines; or else all of the text."""
    text = source.text()
    fence = _FENCE.search(text)
    if fence is None:
        return text
    start, end = fence.span()
    outside = text[:start] + "\n" * text.count("\n", start, end) + text[end:]
    for number, _ in islice(numbered_lines(outside), 1):
        remarks.add(number, "what stands outside the first code fence is left out")
    return "\n" * text.count("\n", 0, start) + fence["inside"]


def board_lines(
    text: str, cells: str, remarks: Remarks, decoders: Mapping[LinkFormat, Decoder] = {}
) -> Iterator[Line]:
    """The lines that hold the board. `cells` are the letters that make no title."""
    if decoded := _link_rows(text, cells, remarks, decoders):
        return iter(decoded)
    titles = 0
    first = _first_lines(text, cells)
    while titles < min(len(first), MOST_TITLE_LINES + 1) and _is_title(first[titles][1], cells):
        titles += 1
    if titles in (len(first), MOST_TITLE_LINES + 1):
        titles = 0  # prose, which is refused where it starts
    for number, title in first[:titles]:
        remarks.add(number, f"{quoted(title)} is taken for a title, and left out")
    if len(first) == titles + 1 and ROW_BREAK in first[-1][1]:
        number, line = first[-1]
        return ((number, row) for row in line.split(ROW_BREAK))
    title_at = {number for number, _ in first[:titles]}
    last = max(title_at, default=0)
    return (
        (number, line)
        for number, line in written_lines(text)
        if number > last or ("#" in line and number not in title_at)
    )


def _first_lines(text: str, cells: str) -> list[Line]:
    """Enough to tell a title or a link from rows, without comments."""
    lines: Iterable[Line] = numbered_lines(text)
    if "#" in cells:
        hashed = re.compile(rf"^[ ,;|]*+#(?=.*?[._])[{re.escape(cells)} ,;|]*+$", re.MULTILINE)
        lines = merge(lines, matching_lines(text, hashed))
    return list(islice(lines, MOST_TITLE_LINES + 2))


def _link_rows(
    text: str, cells: str, remarks: Remarks, decoders: Mapping[LinkFormat, Decoder]
) -> list[Line]:
    """Nothing where rows stand beside the link, which is then part of their title."""
    lines = _first_lines(_WRAPPED.sub("", text), cells)
    links = {number: link for number, line in lines if (link := find_link(line))}
    if not links or not all(n in links or _is_title(line, cells) for n, line in lines):
        return []
    number = next((n for n, link in links.items() if link.format in decoders), min(links))
    link = links[number]
    if link.format not in decoders:
        raise at_line(remarks.name, number, f"this is {link.format.refusal}")
    try:
        rows, told = decoders[link.format](link.code)
    except ValueError as error:
        raise at_line(remarks.name, number, str(error)) from error
    if len(lines) > 1:
        remarks.add(number, "the board on this line is read, and the other lines are left out")
    for remark in told:
        remarks.add(number, remark)
    return [(number, row) for row in rows]


def _is_title(line: str, cells: str) -> bool:
    if "[" in line or line.lstrip().startswith('{"'):  # a level's name, or JSON
        return False
    words = words_of(line.upper())
    letters = {letter for letter in set(line.upper()) - set(cells) if letter.isalpha()}
    like_cells = sum(not word.strip(cells) for word in words)
    return len(letters) >= _TITLE_LETTERS and 2 * like_cells <= len(words)
