"""The expert bot: it foresees every bounce, and tries returns until it finds a good one."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from gpu_puzzles.games.bricks.bots import expert_catches as catches
from gpu_puzzles.games.bricks.bots.expert_catches import Catch, Span
from gpu_puzzles.games.bricks.bots.expert_foresight import (
    Forecast,
    Shot,
    forecast,
    in_play,
    shoot,
)
from gpu_puzzles.games.bricks.bots.note import Corner, RouteNote
from gpu_puzzles.games.bricks.bots.observation import Observation
from gpu_puzzles.games.bricks.bots.steering import SERVE_WAIT_TICKS, Steering
from gpu_puzzles.games.bricks.rules.field import WIDTH
from gpu_puzzles.games.bricks.rules.physics import Ball
from gpu_puzzles.games.bricks.rules.state import State
from gpu_puzzles.sim.abilities import Plan
from gpu_puzzles.sim.clock import TICK_SECONDS, ticks
from gpu_puzzles.sim.game import Input, Setup
from gpu_puzzles.sim.rng import Rng

PLAN_TICKS = 2
RELEASE_WAIT_TICKS = ticks(0.25)  # for a ball that has stuck while others fly
CALL_AHEAD_TICKS = ticks(0.4)
SETTLING_TICKS = 14  # a paddle that still moves would spin the ball off its aim

# The nodes of this search are imagined ticks of one ball.
FORECAST_NODES, SHORTEST_FORECAST_TICKS, RENEW_FORECAST_TICKS = 1200, 150, 70
NODES_EARNED_PER_TICK, FIRST_NODES, MOST_NODES = 50, 40_000, 90_000
NODES_PER_AIM = 4_000
LAST_BRICKS, NODES_KEPT_FOR_THEM = 2, 35_000
NODES_FOR_THE_LAST_BRICK = 30_000  # at least, however many the other balls have used
LONGEST_SHOT_TICKS = ticks(12)

NEW_BALL_WORTH = 2.0  # in hits
MISS_WORTH = 0.01  # above 0, so that misses rank by how soon and how well they allow another try
TURNAROUND_TICKS = ticks(1.0)  # added to a shot's time, so a long rally beats a quick tap
CORNERED_SHARE = 0.4  # of its worth, for a shot that lands where the paddle has no room to aim


class Aim(NamedTuple):
    serial: int
    tick: int  # of the landing, or 0 for a launch
    paddle_x: int
    route: list[Corner]


class Call(NamedTuple):
    """The route that the view draws."""

    serial: int | None = None
    route: Sequence[Corner] = ()
    lands: int = 0  # the tick
    speed: float = 0.0  # at which the route's ticks hold


def shot_worth(shot: Shot, half_width: float) -> float:
    if shot.clears:
        return 1.0 + 1.0 / shot.ticks
    room = min(1.0, min(shot.lands_at, WIDTH - shot.lands_at) / (2 * half_width))
    gain = shot.hits + NEW_BALL_WORTH * shot.new_balls + MISS_WORTH
    return gain * (CORNERED_SHARE + (1 - CORNERED_SHARE) * room) / (shot.ticks + TURNAROUND_TICKS)


class ExpertBot:
    def __init__(self, setup: Setup) -> None:
        self._rng = Rng(setup.seed)
        self._nodes = FIRST_NODES
        self._forecast = Forecast(0, [], [], complete=False, clears=False)
        self._aim: Aim | None = None
        self._steering = Steering(PLAN_TICKS)
        self._waited = 0
        self._call: Call | None = None

    def plan(self, observation: Observation) -> Plan:
        state = observation.state
        self._nodes = min(self._nodes + NODES_EARNED_PER_TICK * PLAN_TICKS, MOST_NODES)
        steps: list[tuple[int, Input]] = []
        rider = self._rider(state)
        self._waited = self._waited + PLAN_TICKS if rider else 0
        if self._aim and not self._aim.tick and not rider:
            self._aim = None
        # With other balls to mind a stuck one is just let go, unless one good shot ends the level.
        serves = len(state.balls) == 1 or state.grid.bricks == 1
        if self._waited >= (SERVE_WAIT_TICKS if serves else RELEASE_WAIT_TICKS):
            steps.append((1, ("launch", 0)))

        tour = self._tour(state)
        if rider and serves:
            court = Span(state.paddle.half_width, WIDTH - state.paddle.half_width)
            aim = self._aimed(state, rider, 0, court)
            goal, due = float(aim.paddle_x), state.tick + SERVE_WAIT_TICKS - self._waited
        elif tour:
            goal, due = self._place(state, tour), tour[0].tick
        else:
            goal, due = WIDTH / 2, state.tick + SERVE_WAIT_TICKS
        travel = abs(goal - state.paddle.x) / catches.UNITS_PER_TICK
        spare_ticks = due - state.tick - SETTLING_TICKS - travel
        steps += self._steering.toward(goal, spare_ticks * TICK_SECONDS)

        shown, call = self._call, self._next_call(state, tour)
        self._call = call
        note = None if call == shown else RouteNote(call.serial, tuple(call.route)).as_json()
        return Plan(steps, PLAN_TICKS, note)

    def _rider(self, state: State) -> Ball | None:
        """A ball on the paddle. It keeps to the one that it has aimed, if more get stuck."""
        riders = (ball for ball in state.balls if ball.rides is not None)
        return max(riders, key=lambda ball: self._is_aimed(ball, 0), default=None)

    def _foresee(self, state: State) -> Forecast:
        """The last forecast, for as long as it comes true and reaches far enough."""
        balls, known = in_play(state), self._forecast
        age = state.tick - known.start
        running_out = not known.complete and len(known.balls) - age < RENEW_FORECAST_TICKS
        if running_out or age >= len(known.balls) or known.balls[age] != balls:
            horizon = max(SHORTEST_FORECAST_TICKS, FORECAST_NODES // max(1, len(balls)))
            known = forecast(state, FORECAST_NODES if state.grid.bricks == 1 else horizon)
            self._forecast = known
            self._nodes = max(0, self._nodes - sum(map(len, known.balls)))
        return known

    def _tour(self, state: State) -> list[Catch]:
        known = self._foresee(state)
        # A forecast outlives a ball that was missed, since the others fly on as foreseen.
        ahead = (landing for landing in known.landings if landing.tick > state.tick)
        falling = [catches.of_ball(landing) for landing in ahead]
        if state.grid.bricks == 1:
            if known.clears:
                return []
            # Spare balls and capsules go with the last brick, so only a good aim matters now.
            for catch in falling:
                if self._has_aim_for(catch) or self._choices(state, catch):
                    return [catch]
        tour = catches.best_tour(state, [*falling, *catches.of_capsules(state)])
        # Where no ball seems in reach, the margins may still let it get one.
        return tour if not falling or any(catch.landing for catch in tour) else falling[:1]

    def _place(self, state: State, tour: list[Catch]) -> float:
        tick, span, _, landing = tour[0]
        if landing is None:
            onward = tour[1].span if len(tour) > 1 else span
            return span.nearest((span.low + span.high + onward.low + onward.high) / 4)
        aim = self._aim
        if aim and self._has_aim_for(tour[0]):
            if tick - state.tick <= SETTLING_TICKS or span.low <= aim.paddle_x <= span.high:
                return aim.paddle_x
            self._aim = None
        if choices := self._choices(state, tour[0]):
            return self._aimed(landing.state, landing.ball, tick, choices).paddle_x
        return (span.low + span.high) / 2

    def _is_aimed(self, ball: Ball, tick: int) -> bool:
        return self._aim is not None and (self._aim.serial, self._aim.tick) == (ball.serial, tick)

    def _has_aim_for(self, catch: Catch) -> bool:
        return catch.landing is not None and self._is_aimed(catch.landing.ball, catch.tick)

    @staticmethod
    def _choices(state: State, catch: Catch) -> Span | None:
        """Where the paddle can be at rest in time for this catch."""
        spare = catch.tick - state.tick - SETTLING_TICKS
        span = Span(state.paddle.x, state.paddle.x).after(spare).overlap(catch.span)
        return span if span and span.high - span.low >= 1.0 else None

    def _aimed(self, state: State, ball: Ball, tick: int, span: Span) -> Aim:
        if self._aim and self._is_aimed(ball, tick):
            return self._aim
        places, self._rng = self._rng.shuffled(range(math.ceil(span.low), int(span.high) + 1))
        if state.grid.bricks == 1:
            self._nodes = max(self._nodes, NODES_FOR_THE_LAST_BRICK)
        floor = max(NODES_KEPT_FOR_THEM, self._nodes - NODES_PER_AIM)
        if state.grid.bricks <= LAST_BRICKS:
            floor = 0
        shots, most_ticks = {}, LONGEST_SHOT_TICKS
        for place in places:
            shot = shots[place] = shoot(state, ball, place, most_ticks)
            self._nodes -= shot.ticks
            if shot.clears:
                most_ticks = shot.ticks  # only a quicker finish could be better
            if self._nodes <= floor:
                break
        best = max(shots, key=lambda place: shot_worth(shots[place], state.paddle.half_width))
        self._aim = Aim(ball.serial, tick, best, shots[best].route)
        return self._aim

    def _next_call(self, state: State, tour: list[Catch]) -> Call:
        """The next ball's way down and, if it is aimed, on to its brick."""
        call, catch = self._call, next((catch for catch in tour if catch.landing), None)
        # A shot that has left stays on show until it strikes, unless the next ball is close.
        if call and call.route and call.lands <= state.tick < call.route[-1][0]:
            pressed = catch is not None and catch.tick - state.tick < CALL_AHEAD_TICKS
            if state.speed == call.speed and not pressed:
                return call
        if catch is None or catch.landing is None:
            return Call()
        onward = self._aim.route[1:] if self._aim and self._has_aim_for(catch) else []
        route = catch.landing.route + onward
        return Call(catch.landing.ball.serial, route, catch.tick, catch.landing.state.speed)
