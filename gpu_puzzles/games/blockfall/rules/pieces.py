"""The seven pieces and how they turn. x runs right and y up, from the well's bottom left cell."""

from typing import NamedTuple

WIDTH, HEIGHT = 10, 20
KINDS = "IJLOSTZ"
CLOCKWISE, ANTICLOCKWISE, HALF_TURN = 1, -1, 2

Cell = tuple[int, int]
Cells = tuple[Cell, ...]

# Each piece as it appears, top row first, in the square that it turns within.
_DRAWINGS = {
    "I": ".... #### .... ....",
    "J": "#.. ### ...",
    "L": "..# ### ...",
    "O": "## ##",
    "S": ".## ##. ...",
    "T": ".#. ### ...",
    "Z": "##. .## ...",
}
BOX = {kind: len(drawing.split()) for kind, drawing in _DRAWINGS.items()}

# The Super Rotation System's kicks for a clockwise turn out of each position.
_KICKS: tuple[Cells, ...] = (
    ((0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)),
    ((0, 0), (1, 0), (1, -1), (0, 2), (1, 2)),
    ((0, 0), (1, 0), (1, 1), (0, -2), (1, -2)),
    ((0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)),
)
_LONG_KICKS: tuple[Cells, ...] = (
    ((0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)),
    ((0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)),
    ((0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)),
    ((0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)),
)
# That system has no half turn. These kicks for one are those that players know from SRS+.
_HALF_TURN_KICKS: tuple[Cells, ...] = (
    ((0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)),
    ((0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)),
    ((0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)),
    ((0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)),
)


def _positions(kind: str) -> tuple[Cells, ...]:
    rows, last = _DRAWINGS[kind].split(), BOX[kind] - 1
    flat = [(x, last - y) for y, row in enumerate(rows) for x, c in enumerate(row) if c == "#"]
    positions = [tuple(flat)]
    for _ in range(3):
        positions.append(tuple((y, last - x) for x, y in positions[-1]))
    return tuple(positions)


def _kicks(kind: str, turn: int, way: int) -> Cells:
    if way == HALF_TURN:
        return _HALF_TURN_KICKS[turn]
    table = _LONG_KICKS if kind == "I" else _KICKS
    if way == CLOCKWISE:
        return table[turn]
    return tuple((-dx, -dy) for dx, dy in table[turn - 1])


SHAPES = {kind: _positions(kind) for kind in KINDS}
KICKS = {
    (kind, turn, way): _kicks(kind, turn, way)
    for kind in KINDS
    for turn in range(4)
    for way in (CLOCKWISE, ANTICLOCKWISE, HALF_TURN)
}
QUARTER_TURNS = {"clockwise": CLOCKWISE, "anticlockwise": ANTICLOCKWISE}  # by their actions
TURNS = QUARTER_TURNS | {"half_turn": HALF_TURN}


class Piece(NamedTuple):
    kind: str
    x: int  # of its square's bottom left cell
    y: int
    turn: int = 0  # clockwise quarter turns
    kick: int = 0  # if its last move was a turn, which kick that took, from 1 to 5; 1 for a half

    @property
    def cells(self) -> Cells:
        return tuple((self.x + dx, self.y + dy) for dx, dy in SHAPES[self.kind][self.turn])

    def moved(self, dx: int, dy: int) -> "Piece":
        return Piece(self.kind, self.x + dx, self.y + dy, self.turn) if dx or dy else self


def appearing(kind: str) -> Piece:
    """Flat side down, centred, just above the well."""
    return Piece(kind, (WIDTH - BOX[kind]) // 2, HEIGHT - min(y for _, y in SHAPES[kind][0]))
