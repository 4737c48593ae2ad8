"""Versus: the greys that a chain sends, and how greys that were sent fall."""

from typing import NamedTuple

from gpu_puzzles.games.colorpop.rules.field import GREY, WIDTH, Field, landed
from gpu_puzzles.sim.clock import ticks
from gpu_puzzles.sim.rng import Rng

POINTS_A_GREY = 70
# From this tick on greys get cheaper, step by step, so that a round ends.
MARGIN_TICKS, MARGIN_STEP_TICKS = ticks(96), ticks(16)
MARGIN_POINTS = (52, 35, 26, 17, 13, 8, 6, 4, 3, 2, 1)  # each is half of that two steps back
EMPTY_FIELD_GREYS = 30
MOST_FALLING_GREYS = 30
GREY_FALL_TICKS = ticks(0.6)


class Battle(NamedTuple):
    """What a field keeps count of in versus."""

    tick: int = 0
    spare_points: int = 0  # too few for one more grey
    bonus: int = 0  # greys, for the next chain
    buried: bool = False  # greys have fallen since the last pair

    @property
    def points_a_grey(self) -> int:
        if self.tick < MARGIN_TICKS:
            return POINTS_A_GREY
        step = (self.tick - MARGIN_TICKS) // MARGIN_STEP_TICKS
        return MARGIN_POINTS[min(step, len(MARGIN_POINTS) - 1)]

    def scoring(self, points: int) -> tuple["Battle", int]:
        """Also returns the greys that these points send."""
        greys, spare = divmod(self.spare_points + points, self.points_a_grey)
        return self._replace(spare_points=spare, bonus=0), greys + self.bonus


def columns_hit(greys: int, rng: Rng) -> tuple[tuple[int, ...], Rng]:
    """How many fall in each column: whole rows, and the rest in distinct columns."""
    rows, rest = divmod(greys, WIDTH)
    order, rng = rng.shuffled(range(WIDTH))
    return tuple(rows + (x in order[:rest]) for x in range(WIDTH)), rng


def buried(field: Field, counts: tuple[int, ...]) -> Field:
    greys = tuple((x, GREY) for x, count in enumerate(counts) for _ in range(count))
    return landed(field, greys, tournament=True)
