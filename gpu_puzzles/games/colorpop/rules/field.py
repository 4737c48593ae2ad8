"""The field: its groups, what pops, what falls and what a link scores. Nothing here is timed."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

WIDTH, HEIGHT = 6, 12
GROUP_SIZE = 4
RED, GREEN, BLUE, YELLOW, PURPLE, GREY = range(1, 7)
LETTERS = ".RGBYPO"  # by colour, as a board file has them

# A column holds its pieces from the floor up, so a floating piece cannot even be written down.
Field = tuple[bytes, ...]
Cell = tuple[int, int]  # column and row, from 0 at the bottom left
Group = tuple[Cell, ...]
Landing = tuple[tuple[int, int], ...]  # the column and colour of each piece, the lowest first

EMPTY: Field = (b"",) * WIDTH

_POINTS_PER_PIECE = 10
_COLOR_BONUS = (0, 0, 3, 6, 12, 24)  # by the number of colours
_GROUP_BONUS = (0, 2, 3, 4, 5, 6, 7, 10)  # by size, from four up
_LARGEST_MULTIPLIER = 999


class Link(NamedTuple):
    """One round of a chain."""

    number: int  # from 1
    groups: tuple[Group, ...]
    greys: tuple[Cell, ...]
    points: int

    @property
    def cells(self) -> list[Cell]:
        return [cell for group in (*self.groups, self.greys) for cell in group]


class Chain(NamedTuple):
    field: Field  # what is left
    links: int
    score: int


def is_tournament(mode: str) -> bool:
    return mode in ("tournament", "versus")


def capacity(tournament: bool) -> int:
    """How many pieces a column holds."""
    return HEIGHT + tournament


def pieces(field: Field) -> int:
    return sum(map(len, field))


def neighbours(x: int, y: int) -> tuple[Cell, ...]:
    """Those inside the visible field."""
    around = (x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)
    return tuple((x, y) for x, y in around if 0 <= x < WIDTH and 0 <= y < HEIGHT)


_NEIGHBOURS = {(x, y): neighbours(x, y) for x in range(WIDTH) for y in range(HEIGHT)}


def color_at(field: Field, x: int, y: int) -> int:
    """0 for an empty cell, and for any outside the visible field."""
    return field[x][y] if 0 <= x < WIDTH and 0 <= y < HEIGHT and y < len(field[x]) else 0


def group_at(field: Field, x: int, y: int) -> list[Cell]:
    color, group = field[x][y], [(x, y)]
    for cell in group:
        for near in _NEIGHBOURS[cell]:
            column, row = field[near[0]], near[1]
            if row < len(column) and column[row] == color and near not in group:
                group.append(near)
    return group


def changed_cells(field: Field, kept: Iterable[int] = (0,) * WIDTH) -> Iterator[Cell]:
    """The visible pieces above the lowest `kept` of each column."""
    for x, first in enumerate(kept):
        for y in range(first, min(len(field[x]), HEIGHT)):
            yield x, y


def find_link(
    field: Field, number: int, tournament: bool, suspects: Iterable[Cell] | None = None
) -> Link | None:
    """What pops now. `suspects` saves time where only groups through those cells can be new."""
    groups, seen = [], set[Cell]()
    for cell in changed_cells(field) if suspects is None else suspects:
        if cell not in seen and field[cell[0]][cell[1]] != GREY:
            group = group_at(field, *cell)
            seen.update(group)
            if len(group) >= GROUP_SIZE:
                groups.append(tuple(sorted(group)))
    if not groups:
        return None
    greys: tuple[Cell, ...] = ()
    if GREY in b"".join(field):
        beside = {near for group in groups for cell in group for near in _NEIGHBOURS[cell]}
        greys = tuple(sorted(cell for cell in beside if color_at(field, *cell) == GREY))
    multiplier = _tournament_multiplier(field, groups, number) if tournament else number
    points = _POINTS_PER_PIECE * sum(map(len, groups)) * multiplier
    return Link(number, tuple(sorted(groups)), greys, points)


def least_score(links: int) -> int:
    """Of a chain this long in `tournament`."""
    multipliers = (max(1, _chain_bonus(number)) for number in range(1, links + 1))
    return _POINTS_PER_PIECE * GROUP_SIZE * sum(multipliers)


def _chain_bonus(number: int) -> int:
    return 8 * (number - 1) if number <= 3 else 32 * (number - 3)


def _tournament_multiplier(field: Field, groups: list[Group], number: int) -> int:
    color_bonus = _COLOR_BONUS[len({color_at(field, *group[0]) for group in groups})]
    sizes = (min(len(group) - GROUP_SIZE, len(_GROUP_BONUS) - 1) for group in groups)
    bonus = _chain_bonus(number) + color_bonus + sum(_GROUP_BONUS[size] for size in sizes)
    return min(max(bonus, 1), _LARGEST_MULTIPLIER)


def without(field: Field, cells: Iterable[Cell]) -> Field:
    """The field once these pieces are gone and the rest have fallen."""
    columns = list(field)
    for x, y in sorted(cells, reverse=True):
        columns[x] = columns[x][:y] + columns[x][y + 1 :]
    return tuple(columns)


def landed(field: Field, landing: Landing, tournament: bool) -> Field:
    """A piece that finds its column full is lost."""
    columns = list(field)
    for x, color in landing:
        if len(columns[x]) < capacity(tournament):
            columns[x] += bytes((color,))
    return tuple(columns)


def resolve(field: Field, tournament: bool, before: Field = EMPTY, links: int = 0) -> Chain:
    """Runs a chain on from `links` to its end. `before` is a quiet field that this grew from."""
    score = 0
    kept = [len(column) for column in before]
    while link := find_link(field, links + 1, tournament, changed_cells(field, kept)):
        links, score, cells = link.number, score + link.points, link.cells
        field, kept = without(field, cells), [HEIGHT] * WIDTH
        for x, y in cells:
            kept[x] = min(kept[x], y)
    return Chain(field, links, score)
