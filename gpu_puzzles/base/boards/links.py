"""The links and one-line strings in which boards are passed round. None is ever fetched."""

import re
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import unquote

LONGEST_LINK = 100_000  # characters; what follows them is not looked at


class LinkFormat(NamedTuple):
    pattern: re.Pattern[str]  # its first group is the code
    refusal: str  # what a game that does not read it says


class Link(NamedTuple):
    format: LinkFormat
    code: str
    start: int  # in its line


class Decoded(NamedTuple):
    rows: list[str]  # as a board file has them
    remarks: list[str]


# Takes a link's code, and raises ValueError with the cause if it is no board.
Decoder = Callable[[str], Decoded]

_SCHEME = r"(?:https?://)?(?:www\.)?"
_ADDRESS = r"(?:(?:https?://|[a-z.]{1,40}\.(?:jp|org\.uk)/)[^\s<>]{0,200}?)?"  # of any viewer
_REST = r"""([^\s<>"'`),;]*)"""
_TO_ROWS = "give the field as rows, or as a puyop or ishikawapuyo link"


def _format(pattern: str, refusal: str) -> LinkFormat:
    return LinkFormat(re.compile(rf"(?<![^\W_]){pattern}", re.IGNORECASE | re.ASCII), refusal)


FUMEN = _format(rf"{_ADDRESS}[vmd](1[01][05]@{_REST})", "a fumen, which is a board for Blockfall")
PUYOP = _format(rf"{_SCHEME}puyop\.com/s/{_REST}", "a puyop link, which is a board for Color Pop")
ISHIKAWAPUYO = _format(
    rf"{_SCHEME}(?:ishikawapuyo\.net|ips\.karou\.jp)/simu/p[a-z]\.html\?{_REST}",
    "an ishikawapuyo link, which is a board for Color Pop",
)
TATHAM_ID = _format(
    rf"{_ADDRESS}(\d{{1,4}}x\d{{1,4}}(?:n\d{{1,9}})?a?:(?:\d{{1,4}},\d{{1,4}},[mu]?|[mu])[\da-f]+)\b",
    "a game ID of Simon Tatham's Mines, which is a board for Mines",
)
_FORMATS = (
    FUMEN,
    PUYOP,
    ISHIKAWAPUYO,
    TATHAM_ID,
    _format(
        rf"{_ADDRESS}(\d{{1,4}}x\d{{1,4}}n\d{{1,9}}a?(?:#\d|:r\d))",
        "a random seed of Simon Tatham's Mines; open a cell there, and give the game ID instead",
    ),
    _format(rf"{_SCHEME}puyonexus\.com/chainsim()", f"a Puyo Nexus link; {_TO_ROWS}"),
    _format(rf"{_SCHEME}pndsng\.com/puyo()", f"a pndsng link; {_TO_ROWS}"),
    _format(rf"{_SCHEME}24ik\.github\.io/pon2()", f"a Pon!Tsu link; {_TO_ROWS}"),
    _format(
        r"(?:https?://|www\.[\w-]{1,63}\.[a-z.]{2,20}/)()",
        "a link with no board in it that is known here. Links are never fetched: "
        "open it, and give the board or the full link that it leads to",
    ),
)


def find_link(line: str) -> Link | None:
    text = unquote(line[:LONGEST_LINK])
    for known in _FORMATS:
        if found := known.pattern.search(text):
            return Link(known, found[1], found.start())
    return None
