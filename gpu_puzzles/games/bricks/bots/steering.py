"""How both bots move the paddle: smoothly, and faster only when time is short."""

from gpu_puzzles.games.bricks.rules.field import WIDTH
from gpu_puzzles.games.bricks.rules.physics import clamped
from gpu_puzzles.sim.clock import TICK_SECONDS, ticks
from gpu_puzzles.sim.game import Input

SERVE_WAIT_TICKS = ticks(0.7)
EASE_RATE_PER_SECOND = 7.0
HURRY_FACTOR = 3.0  # it closes the gap this many times over in the time that is left


class Steering:
    def __init__(self, plan_ticks: int) -> None:
        self._plan_ticks = plan_ticks
        self._x = WIDTH / 2
        self._sent: int | None = None

    def toward(self, goal: float, spare_seconds: float) -> list[tuple[int, Input]]:
        """The steps of one plan: a new target, if it has moved."""
        rate = max(EASE_RATE_PER_SECOND, HURRY_FACTOR / max(spare_seconds, TICK_SECONDS))
        self._x += (goal - self._x) * min(1.0, rate * self._plan_ticks * TICK_SECONDS)
        before, self._sent = self._sent, int(clamped(self._x, 0.0, WIDTH) + 0.5)
        return [] if self._sent == before else [(1, ("target", self._sent))]
