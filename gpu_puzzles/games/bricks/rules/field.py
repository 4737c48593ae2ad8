"""The field and its grid of bricks. Lengths are in field units, from the bottom left."""

from typing import NamedTuple

WIDTH, HEIGHT = 560.0, 480.0
COLUMNS, ROWS = 14, 18
PITCH_X, PITCH_Y = 40.0, 20.0

# A cell holds 0 when empty, its hit points from 1 to 4, or one of these.
MOST_HIT_POINTS = 4
BLAST, MULTIBALL, WALL = 5, 6, 7
SYMBOLS = ".1234B+X"


class Grid(NamedTuple):
    """Cells run from the top left. A grid narrower than the field is centred."""

    columns: int
    cells: bytes
    pitch_x: float = PITCH_X
    pitch_y: float = PITCH_Y

    @property
    def rows(self) -> int:
        return len(self.cells) // self.columns

    @property
    def left(self) -> float:
        return (WIDTH - self.columns * self.pitch_x) / 2

    @property
    def bricks(self) -> int:
        """The breakable ones."""
        return len(self.cells) - self.cells.count(0) - self.cells.count(WALL)

    @property
    def hits(self) -> int:
        return sum(kind if kind <= MOST_HIT_POINTS else kind != WALL for kind in self.cells)

    def center(self, cell: int) -> tuple[float, float]:
        row, column = divmod(cell, self.columns)
        return self.left + (column + 0.5) * self.pitch_x, HEIGHT - (row + 0.5) * self.pitch_y

    def with_cell(self, cell: int, kind: int) -> "Grid":
        return self._replace(cells=self.cells[:cell] + bytes((kind,)) + self.cells[cell + 1 :])


class Level(NamedTuple):
    name: str
    grid: Grid
