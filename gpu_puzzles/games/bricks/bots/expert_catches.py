"""Which of the falling balls and capsules the expert's paddle should meet, and where."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gpu_puzzles.games.bricks.bots.expert_foresight import Landing
from gpu_puzzles.games.bricks.rules.field import WIDTH
from gpu_puzzles.games.bricks.rules.logic import CAPSULE_SPEED, PADDLE_SPEED_CAP
from gpu_puzzles.games.bricks.rules.physics import PADDLE_TOP, clamped
from gpu_puzzles.games.bricks.rules.state import Power, State
from gpu_puzzles.sim.clock import TICK_RATE

UNITS_PER_TICK = 0.8 * PADDLE_SPEED_CAP / TICK_RATE  # less than the cap, as it slows on arrival
STARTING_TICKS = 3  # lost in getting under way
END_MARGIN = 3.0  # of the paddle, left unused
# A ball is worth 1, so capsules are never worth a ball.
CAPSULE_WORTH = {
    Power.LIFE: 0.05,
    Power.PIERCING: 0.04,
    Power.WIDE: 0.03,
    Power.STICKY: 0.02,
    Power.SLOW: 0.01,
}


class Span(NamedTuple):
    """Places for the middle of the paddle."""

    low: float
    high: float

    def after(self, ticks: int) -> "Span":
        reach = UNITS_PER_TICK * max(0, ticks - STARTING_TICKS)
        return Span(self.low - reach, self.high + reach)

    def overlap(self, other: "Span") -> "Span | None":
        low, high = max(self.low, other.low), min(self.high, other.high)
        return Span(low, high) if low <= high else None

    def nearest(self, x: float) -> float:
        return clamped(x, self.low, self.high)


class Catch(NamedTuple):
    tick: int
    span: Span
    worth: float
    landing: Landing | None = None  # a capsule has none


def _span(x: float, half_width: float) -> Span:
    court, reach = Span(half_width, WIDTH - half_width), half_width - END_MARGIN
    return Span(court.nearest(x - reach), court.nearest(x + reach))


def of_ball(landing: Landing) -> Catch:
    return Catch(landing.tick, _span(landing.x, landing.state.paddle.half_width), 1.0, landing)


def of_capsules(state: State) -> Iterator[Catch]:
    for x, y, power in state.capsules:
        if y > PADDLE_TOP:
            tick = state.tick + round((y - PADDLE_TOP) / CAPSULE_SPEED * TICK_RATE)
            yield Catch(tick, _span(x, state.paddle.half_width), CAPSULE_WORTH[power])


def best_tour(state: State, catches: Iterable[Catch]) -> list[Catch]:
    """The catches worth most that can be made in turn. Each span leaves time for the rest."""
    here = Catch(state.tick, Span(state.paddle.x, state.paddle.x), 0.0)
    tours = [(0.0, [here])]
    for catch in sorted(catches, key=lambda catch: catch.tick):
        extended = [
            (worth + catch.worth, [*tour, catch._replace(span=span)])
            for worth, tour in tours
            if (span := tour[-1].span.after(catch.tick - tour[-1].tick).overlap(catch.span))
        ]
        if extended:
            tours.append(max(extended, key=lambda option: option[0]))
    tour = max(tours, key=lambda option: option[0])[1][1:]
    for index in range(len(tour) - 2, -1, -1):
        catch, following = tour[index : index + 2]
        in_time = following.span.after(following.tick - catch.tick)
        tour[index] = catch._replace(span=catch.span.overlap(in_time) or catch.span)
    return tour
