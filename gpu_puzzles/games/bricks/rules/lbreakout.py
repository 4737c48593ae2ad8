"""Reads LBreakout2 and LBreakoutHD level sets, mapping their bricks to the nearest of ours."""

from gpu_puzzles.base.errors import at_line
from gpu_puzzles.base.textfile import Line, Source, printable
from gpu_puzzles.games.bricks.rules.field import BLAST, COLUMNS, ROWS, WALL, Grid, Level

_KINDS = (
    dict.fromkeys("defghijkFGHIJK!ax", 1)
    | dict.fromkeys("by", 2)
    | dict.fromkeys("cz", 3)
    | dict.fromkeys("E#@", WALL)
    | {"v": 4, "*": BLAST, ".": 0, " ": 0}
)
_APPROXIMATE = (
    ("xyz", "regenerating bricks stay broken"),
    ("!", "growing bricks are plain"),
    ("#@", "all walls are alike"),
)


def is_set(source: Source) -> bool:
    return any(line.strip().lower() == "level:" for _, line in source.lines())


def parse(source: Source) -> tuple[tuple[Level, ...], tuple[str, ...]]:
    """The levels, and a remark on what had to be changed."""
    # Blank lines are dropped, since a set saved with CR CR LF has one after every line.
    lines = list(source.lines(comments=False))
    starts = [i for i, (_, line) in enumerate(lines) if line.strip().lower() == "level:"]
    levels: list[Level] = []
    seen: set[str] = set()
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=True):
        name, rows = _parse_level(source.name, lines[start:end])
        text = "".join(row[:COLUMNS].ljust(COLUMNS, ".") for row in rows)
        seen.update(text)
        cells = bytes(_KINDS.get(character, 0) for character in text)
        levels.append(Level(name or f"Level {len(levels) + 1}", Grid(COLUMNS, cells)))
    changes = [words for characters, words in _APPROXIMATE if seen.intersection(characters)]
    if seen - _KINDS.keys():
        changes.append("unknown bricks are gaps")
    remark = ", ".join([*changes, "our capsules replace its bonuses"])
    return tuple(levels), (f"{source.name}: an LBreakout set; {remark}.",)


def _parse_level(file: str, lines: list[Line]) -> tuple[str, list[str]]:
    words = [line.strip().lower() for _, line in lines]
    if "bricks:" not in words[:4]:
        raise at_line(file, lines[0][0], 'this level has no "Bricks:" after its author and name', 1)
    first = words.index("bricks:") + 1
    last = words.index("bonus:") if "bonus:" in words else len(lines)
    if last - first != ROWS:
        cause = f'"Bricks:" needs {ROWS} rows after it, not {max(0, last - first)}'
        raise at_line(file, lines[first - 1][0], cause, 1)
    name = printable(lines[first - 2][1]) if first > 2 else ""
    return name, [line for _, line in lines[first:last]]
