"""What a game tells of its board, so that a match of it can be shown."""

from collections.abc import Callable
from typing import Any, NamedTuple

from gpu_puzzles.fx.box import Box
from gpu_puzzles.fx.color import rgb
from gpu_puzzles.fx.cues import Point
from gpu_puzzles.gfx.rect import Rect

SIDE_COLORS = (rgb(0x35C8FF), rgb(0xFF9A2E))
READY_COLOR, HELD_COLOR = rgb(0xFF2440), rgb(0xFFD23C)  # of garbage
METER_WIDTH, METER_Z = 0.5, 0.9


class VersusLook(NamedTuple):
    well: Rect  # in the board's units, of which a row is one
    unit: str  # of garbage
    units_a_row: int
    stack_rows: Callable[[Any], float]  # of a state: how full its well is
    post_top: Point  # of its frame's right post; the left one mirrors it
    foot: Box  # the lowest step of its stand

    def meter_x(self, side: int) -> float:
        """It stands on the wall that faces the other player."""
        return self.well.x - METER_WIDTH / 2 if side else self.well.right + METER_WIDTH / 2

    def rows(self, units: float) -> float:
        """How high this much garbage stands in the meter."""
        return min(units / self.units_a_row, self.well.height)

    def danger(self, state: Any) -> float:
        """The share of the well that is filled, once all that waits has landed."""
        rows = self.stack_rows(state) + self.rows(state.garbage.waiting)
        return min(rows / self.well.height, 1.0)
