"""The expert's look ahead. It runs the real rules on what a player sees, so it is exact until
a capsule is caught or a ball is returned."""

from typing import NamedTuple

from gpu_puzzles.games.bricks.bots.note import Corner
from gpu_puzzles.games.bricks.rules import logic
from gpu_puzzles.games.bricks.rules.field import WALL, WIDTH
from gpu_puzzles.games.bricks.rules.physics import PADDLE_BOTTOM, RETURN_Y, Ball, between_walls
from gpu_puzzles.games.bricks.rules.state import Bounced, State
from gpu_puzzles.sim.clock import TICK_SECONDS
from gpu_puzzles.sim.game import Events

_LEAVING_TICKS = 3  # a shot starts just above the paddle, which is not yet its landing
_LANDING_TICKS = 1.5  # more than 1, because the speed may rise in this very tick
_LAUNCH = (("launch", 0),)


class Landing(NamedTuple):
    tick: int
    x: float
    ball: Ball  # a tick earlier,
    state: State  # in this state
    route: list[Corner]


class Forecast(NamedTuple):
    start: int
    balls: list[tuple[Ball, ...]]  # on each tick from the start, less those that have landed
    landings: list[Landing]
    complete: bool  # nothing more will land
    clears: bool  # the balls in flight finish the level


class Shot(NamedTuple):
    """What comes of returning or launching one ball."""

    ticks: int
    hits: int
    new_balls: int
    clears: bool
    lands_at: float
    route: list[Corner]  # as far as the first brick


def in_play(state: State) -> tuple[Ball, ...]:
    return tuple(ball for ball in state.balls if ball.rides is None and ball.y > PADDLE_BOTTOM)


def _is_landing(ball: Ball) -> bool:
    return ball.vy < 0 and ball.y + _LANDING_TICKS * ball.vy * TICK_SECONDS < RETURN_Y


def _landing_x(ball: Ball) -> float:
    return between_walls(ball.x + ball.vx * max(0.0, (RETURN_Y - ball.y) / ball.vy))


def _step(state: State, launch: bool = False) -> tuple[State, Events]:
    """Without capsules, since nobody can see which bricks hold them."""
    if state.capsules:
        state = state._replace(capsules=())
    return logic.step(state, _LAUNCH if launch else ())


def forecast(state: State, horizon_ticks: int) -> Forecast:
    start, state = state.tick, state._replace(balls=in_play(state))
    history, landings = [], []
    routes: dict[int, list[Corner]] = {}
    while state.balls and state.tick < start + horizon_ticks:
        history.append(state.balls)
        for ball in state.balls:
            if ball.rides is None and _is_landing(ball):
                x = _landing_x(ball)
                route = [*routes.get(ball.serial, ()), (state.tick + 1, round(x), round(RETURN_Y))]
                landings.append(Landing(state.tick + 1, x, ball, state, route))
                state = state._replace(balls=tuple(b for b in state.balls if b is not ball))
        state, events = _step(state)
        for event in events:
            if isinstance(event, Bounced):
                corner = (state.tick, round(event.contact.x), round(event.contact.y))
                routes.setdefault(event.ball, []).append(corner)
    return Forecast(start, history, landings, not state.balls, not state.grid.bricks)


def shoot(before: State, ball: Ball, paddle_x: int, most_ticks: int) -> Shot:
    """Follows this ball alone, from a paddle at rest, until it comes back."""
    paddle = before.paddle._replace(x=float(paddle_x), velocity=0.0)
    if ball.rides is not None:
        ball = ball._replace(x=between_walls(paddle_x + ball.rides))
    state = before._replace(balls=(ball,), paddle=paddle, target=None, held=())
    route: list[Corner] = []
    lands_at, struck = WIDTH / 2, False
    while (state.balls or state.fuses) and state.tick < before.tick + most_ticks:
        leaving, cells = state.tick < before.tick + _LEAVING_TICKS, state.grid.cells
        state, events = _step(state, launch=leaving)
        for event in events:
            if isinstance(event, Bounced) and not struck:
                what, x, y, _ = event.contact
                route.append((state.tick, round(x), round(y)))
                struck = what >= 0 and cells[what] != WALL
        if events:
            state = state._replace(balls=tuple(b for b in state.balls if b.serial == ball.serial))
        if state.balls and not leaving and _is_landing(state.balls[0]):
            lands_at, state = _landing_x(state.balls[0]), state._replace(balls=())
    return Shot(
        state.tick - before.tick,
        before.grid.hits - state.grid.hits,
        state.splits - before.splits,
        not state.grid.bricks,
        lands_at,
        route if struck else [],
    )
