"""The falling pair, and how it moves among the pieces of a field."""

from typing import NamedTuple

from gpu_puzzles.games.colorpop.rules.field import HEIGHT, WIDTH, Cell, Field, Landing
from gpu_puzzles.games.colorpop.rules.versions import CURRENT, Rules

Colors = tuple[int, int]  # the pivot's and its partner's

UP, RIGHT, DOWN, LEFT = range(4)
SPAWN_COLUMN = 2
# Only a kick or a swap upward gains height, so rationing those bounds the life of a pair.
MOST_LIFTS = 8
HIGHEST_PIVOT_Y = HEIGHT  # row 13
_OFFSETS = ((0, 1), (1, 0), (0, -1), (-1, 0))
_CLASSIC_KICKS = ((-1, 0), (1, 0), (-2, 0), (2, 0), (0, 1))


class Pair(NamedTuple):
    x: int  # the pivot's cell
    y: int
    rotation: int  # the side of the pivot that its partner is on
    colors: Colors
    lifts: int = 0
    wedged: bool = False  # a turn has just failed in a shaft, and the next will swap

    @property
    def cells(self) -> tuple[Cell, Cell]:
        dx, dy = _OFFSETS[self.rotation]
        return (self.x, self.y), (self.x + dx, self.y + dy)

    @property
    def landing(self) -> Landing:
        pivot, partner = (self.x, self.colors[0]), (self.cells[1][0], self.colors[1])
        return (partner, pivot) if self.rotation in (DOWN, LEFT) else (pivot, partner)


def spawned(colors: Colors, tournament: bool) -> Pair:
    return Pair(SPAWN_COLUMN, HEIGHT - 1, UP if tournament else RIGHT, colors)


def has_room(field: Field, tournament: bool) -> bool:
    return fits(field, spawned((0, 0), tournament))


def is_free(field: Field, x: int, y: int) -> bool:
    return 0 <= x < WIDTH and y >= len(field[x])


def fits(field: Field, pair: Pair) -> bool:
    pivot, partner = pair.cells
    return is_free(field, *pivot) and is_free(field, *partner)


def shifted(field: Field, pair: Pair, dx: int, dy: int) -> Pair | None:
    moved = Pair(pair.x + dx, pair.y + dy, pair.rotation, pair.colors, pair.lifts, pair.wedged)
    if not fits(field, moved):
        return None
    return moved._replace(wedged=False) if dx and pair.wedged else moved


def slid(field: Field, pair: Pair, columns: int) -> Pair:
    """Sideways, negative to the left, as far as it can go in this many columns."""
    for _ in range(min(abs(columns), WIDTH)):
        pair = shifted(field, pair, 1 if columns > 0 else -1, 0) or pair
    return pair


def dropped(field: Field, pair: Pair) -> Pair:
    """As low as it goes."""
    return pair._replace(y=pair.y - min(y - len(field[x]) for x, y in pair.cells))


def resting_cells(field: Field, landing: Landing) -> tuple[Cell, Cell]:
    """Where the two pieces of a landing come to rest, in its order."""
    (first, _), (second, _) = landing
    return (first, len(field[first])), (second, len(field[second]) + (first == second))


def turned(field: Field, pair: Pair, turn: int, tournament: bool, rules: Rules = CURRENT) -> Pair:
    """A quarter turn, clockwise for 1. One that finds no room wedges the pair, or swaps it."""
    rotation = (pair.rotation + turn) % 4
    toward_x, toward_y = _OFFSETS[rotation]
    for dx, dy in ((0, 0), *(((-toward_x, -toward_y),) if tournament else _CLASSIC_KICKS)):
        kicked = Pair(pair.x + dx, pair.y + dy, rotation, pair.colors, pair.lifts + (dy > 0))
        crosses = abs(dx) == 2 and not is_free(field, pair.x + dx // 2, pair.y)
        if _may_rise_to(kicked, rules) and not crosses and fits(field, kicked):
            return kicked
    if pair.rotation in (LEFT, RIGHT):
        return pair
    return _swapped(pair, rules) if pair.wedged else pair._replace(wedged=True)


def _swapped(pair: Pair, rules: Rules) -> Pair:
    """The pivot takes its partner's cell. Where it may not rise, the colours change places."""
    x, y = pair.cells[1]
    over = Pair(x, y, (pair.rotation + 2) % 4, pair.colors, pair.lifts + (y > pair.y))
    if rules.quick_turns and _may_rise_to(over, rules):
        return over
    return pair._replace(colors=(pair.colors[1], pair.colors[0]), wedged=False)


def _may_rise_to(pair: Pair, rules: Rules) -> bool:
    return pair.lifts <= MOST_LIFTS and not (rules.has_ceiling and pair.y > HIGHEST_PIVOT_Y)
