"""The casual bot: it unfolds the side walls to see where a ball will land, and eases there."""

from typing import NamedTuple

from gpu_puzzles.games.bricks.bots.note import RouteNote
from gpu_puzzles.games.bricks.bots.observation import Observation
from gpu_puzzles.games.bricks.bots.steering import SERVE_WAIT_TICKS, Steering
from gpu_puzzles.games.bricks.rules.field import HEIGHT, WALL, WIDTH
from gpu_puzzles.games.bricks.rules.logic import CAPSULE_SPEED
from gpu_puzzles.games.bricks.rules.physics import (
    PADDLE_TOP,
    RADIUS,
    RETURN_Y,
    WIDEST_AIM_DEGREES,
    Ball,
)
from gpu_puzzles.sim.abilities import Plan
from gpu_puzzles.sim.game import Input, Setup
from gpu_puzzles.sim.rng import mix, noise
from gpu_puzzles.sim.trig import cos_degrees, sin_degrees

PLAN_TICKS = 4
EARLY_SECONDS = 0.04  # it means to be in place this long before the ball
WIDEST_OFFSET_SHARE = 0.85
SPARE_SECONDS_FOR_A_CAPSULE = 0.55
CAPSULE_NOTICED_SECONDS = 1.0  # before it reaches the paddle
AIMLESS_ONE_IN = 4  # returns
# With no ball in play it moves to a random place in this middle share of the width.
SERVE_SPREAD_SHARE, SERVE_STROLL_SECONDS = 0.5, 1.0
_AIM_CHOICES = 24


class Landing(NamedTuple):
    seconds: float
    x: float


def _folded(x: float) -> float:
    span = WIDTH - 2 * RADIUS
    return RADIUS + span - abs((x - RADIUS) % (2 * span) - span)


def landing(ball: Ball) -> Landing:
    """Ignores bricks and spin. A rising ball goes by way of the ceiling."""
    top = HEIGHT - RADIUS
    distance = ball.y - RETURN_Y if ball.vy < 0 else 2 * top - ball.y - RETURN_Y
    seconds = distance / abs(ball.vy)
    return Landing(seconds, _folded(ball.x + ball.vx * seconds))


def first_to_land(balls: tuple[Ball, ...]) -> Ball | None:
    reachable = (ball for ball in balls if ball.rides is None and ball.y >= RETURN_Y - RADIUS)
    return min(reachable, key=landing, default=None)


def predicted_path(ball: Ball) -> list[tuple[float, float]]:
    """The corners of the path that `landing` assumes."""
    total, times = landing(ball).seconds, [0.0]
    if ball.vy > 0:
        times.append((HEIGHT - RADIUS - ball.y) / ball.vy)
    if abs(ball.vx) > 1e-6:
        seconds = ((WIDTH - RADIUS if ball.vx > 0 else RADIUS) - ball.x) / ball.vx
        while seconds < total:
            times.append(seconds)
            seconds += (WIDTH - 2 * RADIUS) / abs(ball.vx)
    top = HEIGHT - RADIUS
    return [
        (_folded(ball.x + ball.vx * seconds), top - abs(top - ball.y - ball.vy * seconds))
        for seconds in sorted([*times, total])
    ]


class CasualBot:
    def __init__(self, setup: Setup) -> None:
        self._seed = setup.seed
        self._steering = Steering(PLAN_TICKS)
        self._waited = 0
        self._noted = False
        self._offset = (-1, 0.0)  # chosen once for each return

    def plan(self, observation: Observation) -> Plan:
        steps: list[tuple[int, Input]] = []
        riding = any(ball.rides is not None for ball in observation.balls)
        self._waited = self._waited + PLAN_TICKS if riding else 0
        if self._waited >= SERVE_WAIT_TICKS:
            steps.append((1, ("launch", 0)))

        seconds, goal = self._goal(observation)
        steps += self._steering.toward(goal, seconds - EARLY_SECONDS)
        # The view works the path out from the state, so one note at the start is enough.
        note, self._noted = None if self._noted else RouteNote().as_json(), True
        return Plan(steps, PLAN_TICKS, note)

    def _goal(self, observation: Observation) -> Landing:
        ball = first_to_land(observation.balls)
        if ball is None:
            aside = SERVE_SPREAD_SHARE * noise(self._seed, observation.returns, 1)
            return Landing(SERVE_STROLL_SECONDS, WIDTH * ((1 - SERVE_SPREAD_SHARE) / 2 + aside))
        seconds, x = landing(ball)
        soonest = min(seconds, (ball.y - RETURN_Y) / abs(ball.vy))  # if a brick sends it back now
        for capsule in observation.capsules:
            falls = (capsule.y - PADDLE_TOP) / CAPSULE_SPEED
            spare = (soonest if ball.vy > 0 else seconds - falls) - SPARE_SECONDS_FOR_A_CAPSULE
            if 0.0 < falls < CAPSULE_NOTICED_SECONDS and spare > 0.0:
                return Landing(falls, capsule.x)
        if ball.vy < 0 and self._offset[0] != observation.returns:
            self._offset = (observation.returns, self._choose_offset(observation, x))
        return Landing(seconds, x - self._offset[1] * observation.paddle.half_width)

    def _choose_offset(self, observation: Observation, x: float) -> float:
        """Toward some brick, give or take, so that rallies differ and the last one does fall."""
        grid, luck = observation.grid, mix(self._seed, observation.returns)
        wobble = 2 * noise(luck) - 1
        bricks = [cell for cell, kind in enumerate(grid.cells) if kind not in (0, WALL)]
        if not bricks or luck % AIMLESS_ONE_IN == 0:
            return WIDEST_OFFSET_SHARE * wobble
        to_x, to_y = grid.center(bricks[luck // AIMLESS_ONE_IN % len(bricks)])

        def miss(share: float) -> float:
            degrees = share * WIDEST_AIM_DEGREES
            run = (to_y - RETURN_Y) * sin_degrees(degrees) / cos_degrees(degrees)
            return abs(_folded(x + run) - to_x)

        shares = (
            WIDEST_OFFSET_SHARE * (i + wobble / 2) / _AIM_CHOICES
            for i in range(1 - _AIM_CHOICES, _AIM_CHOICES)
        )
        return min(shares, key=miss)
