"""The rules of Bricks: the paddle, the balls, capsules, lives and levels."""

from gpu_puzzles.games.bricks.rules import damage, physics
from gpu_puzzles.games.bricks.rules import state as events
from gpu_puzzles.games.bricks.rules.field import WALL, WIDTH
from gpu_puzzles.games.bricks.rules.physics import (
    PADDLE,
    PADDLE_BOTTOM,
    PADDLE_TOP,
    RADIUS,
    RETURN_Y,
    Ball,
    Paddle,
    clamped,
)
from gpu_puzzles.games.bricks.rules.state import NO_POWERS, Capsule, Course, Power, State
from gpu_puzzles.sim.clock import TICK_SECONDS, ticks
from gpu_puzzles.sim.game import Events, Inputs
from gpu_puzzles.sim.key_repeat import SIDES
from gpu_puzzles.sim.trig import cos_degrees, sin_degrees

PADDLE_SPEED_CAP = 1800.0  # units/s, for keys, pointer and bots alike
FOLLOW_RATE_PER_SECOND = 45.0  # toward a target; it smooths a pointer's steps
ARRIVED_WITHIN_UNITS = 0.01  # of the target
KEY_FIRST_SPEED, KEY_TOP_SPEED, KEY_ACCELERATION = 260.0, 760.0, 3600.0
WIDE_FACTOR, WIDENING_PER_SECOND = 1.5, 120.0

LAUNCH_DEGREES = (24.0, -31.0, 17.0, -22.0, 35.0, -14.0)
NUDGE_AFTER_UNITS, RECALL_AFTER_UNITS = 6000.0, 12000.0
NUDGE_DEGREES = 17.0
DRAIN_Y = -2 * RADIUS

CAPSULE_SPEED, CAPSULE_HALF_WIDTH, CAPSULE_HALF_HEIGHT = 125.0, 17.0, 8.0
CAPSULE_POINTS = 100
POWER_TICKS = (ticks(14), ticks(9), ticks(12), ticks(6))  # in the order of Power
MOST_LIVES = 6
LEVEL_POINTS, POINTS_PER_LIFE = 1000, 250
SERVE_PAUSE_TICKS, LEVEL_PAUSE_TICKS = ticks(0.9), ticks(2.2)

HELD = tuple(SIDES)


def new_game(course: Course, level: int) -> State:
    paddle = Paddle(WIDTH / 2, course.paddle_width / 2)
    return _begin_level(State(course, level, course.level(level).grid, paddle), level, [])


def step(state: State, inputs: Inputs) -> tuple[State, Events]:
    if state.outcome != "playing":
        return state, ()
    out: list[object] = []
    for action, value in inputs:
        state = _apply(state, action, value, out)
    state = state._replace(tick=state.tick + 1, paddle=_moved_paddle(state))
    if state.tick == state.resumes:
        state = (
            _serve(state, out) if state.grid.bricks else _begin_level(state, state.level + 1, out)
        )
    if state.tick < state.resumes or state.outcome != "playing":
        return state, out

    grid, speed = state.grid, state.speed
    state = _move_balls(state, speed, out)
    if state.fuses:
        state = damage.burn_fuses(state, out)
    if state.capsules:
        state = _move_capsules(state, out)
    if state.grid is not grid:  # a brick was hit
        if state.speed > speed:
            out.append(events.SpedUp())
        if not state.grid.bricks:
            return _clear_level(state, out), out
    if not state.balls and not state.fuses:
        return _lose_life(state, out), out
    return state, out


def _apply(state: State, action: str, value: int, out: list[object]) -> State:
    if action == "target":
        return state._replace(target=float(value))
    if action in SIDES:
        direction = SIDES[action]
        others = tuple(held for held in state.held if held != direction)
        return state._replace(held=(*others, direction) if value else others, target=None)
    if action == "skip" and state.outcome == "playing":
        return _begin_level(state._replace(skipped=True), state.level + 1, out)
    return _launch(state, out) if action == "launch" else state


def _moved_paddle(state: State) -> Paddle:
    x, half_width, velocity = state.paddle
    wanted = state.course.paddle_width / 2 * (WIDE_FACTOR if state.has(Power.WIDE) else 1.0)
    growth = WIDENING_PER_SECOND * TICK_SECONDS
    half_width = clamped(wanted, half_width - growth, half_width + growth)
    if state.held:
        direction = state.held[-1]
        faster = velocity * direction + KEY_ACCELERATION * TICK_SECONDS
        velocity = direction * clamped(faster, KEY_FIRST_SPEED, KEY_TOP_SPEED)
    elif state.target is not None and abs(state.target - x) > ARRIVED_WITHIN_UNITS:
        velocity = (state.target - x) * FOLLOW_RATE_PER_SECOND
    else:
        velocity = 0.0
    velocity = clamped(velocity, -PADDLE_SPEED_CAP, PADDLE_SPEED_CAP)
    to = clamped(x + velocity * TICK_SECONDS, half_width, WIDTH - half_width)
    return Paddle(to, half_width, (to - x) / TICK_SECONDS)


def _riding(serial: int, offset: float, paddle: Paddle) -> Ball:
    offset = clamped(offset, -paddle.half_width, paddle.half_width)
    return Ball(serial, physics.between_walls(paddle.x + offset), RETURN_Y, rides=offset)


def _launch(state: State, out: list[object]) -> State:
    balls, launches = [], state.launches
    for ball in state.balls:
        if ball.rides is not None:
            # A served ball sits dead centre; one that stuck leaves as if it had been returned.
            served = LAUNCH_DEGREES[launches % len(LAUNCH_DEGREES)]
            degrees = physics.aim_degrees(ball.x, state.paddle) if ball.rides else served
            ball = Ball(ball.serial, ball.x, ball.y, *physics.heading(degrees, state.speed))
            launches += 1
            out.append(events.Launched(ball.x))
        balls.append(ball)
    return state._replace(balls=tuple(balls), launches=launches)


def _move_balls(state: State, speed: float, out: list[object]) -> State:
    flying, paddle = state.balls, state.paddle
    piercing, gain = state.has(Power.PIERCING), state.course.spin_gain
    balls: list[Ball] = []
    for before in flying:
        if before.rides is not None:
            balls.append(_riding(before.serial, before.rides, paddle))
            continue
        ball, contacts = physics.fly(before, speed, state.grid, paddle, gain, piercing)
        for contact in contacts:
            out.append(events.Bounced(ball.serial, contact))
            if contact.what == PADDLE:
                state = state._replace(returns=state.returns + 1, combo=0)
                ball = ball._replace(idle_travel=0.0)
                if state.has(Power.STICKY):
                    ball = _riding(ball.serial, contact.x - paddle.x, paddle)
            elif contact.what >= 0 and state.grid.cells[contact.what] not in (0, WALL):
                state = damage.strike(state, contact.what, piercing, out)
                ball = ball._replace(idle_travel=0.0)
        if ball.idle_travel >= NUDGE_AFTER_UNITS:
            ball = _unloop(before, ball, paddle, out)
        if ball.y > DRAIN_Y:
            balls.append(ball)
        else:
            out.append(events.Drained(ball.x, last=False))
    # Bricks that broke in this tick may have released more.
    return state._replace(balls=(*balls, *state.balls[len(flying) :]))


def _unloop(before: Ball, ball: Ball, paddle: Paddle, out: list[object]) -> Ball:
    if ball.idle_travel >= RECALL_AFTER_UNITS:
        out.append(events.Recalled(ball.x, ball.y))
        return _riding(ball.serial, 0.0, paddle)
    if before.idle_travel >= NUDGE_AFTER_UNITS:
        return ball
    sin, cos = sin_degrees(NUDGE_DEGREES), cos_degrees(NUDGE_DEGREES)
    return ball._replace(vx=ball.vx * cos - ball.vy * sin, vy=ball.vx * sin + ball.vy * cos)


def _move_capsules(state: State, out: list[object]) -> State:
    paddle, falling = state.paddle, []
    for x, y, power in state.capsules:
        capsule = Capsule(x, y - CAPSULE_SPEED * TICK_SECONDS, power)
        level = PADDLE_BOTTOM - CAPSULE_HALF_HEIGHT < y < PADDLE_TOP + CAPSULE_HALF_HEIGHT
        if level and abs(x - paddle.x) < paddle.half_width + CAPSULE_HALF_WIDTH:
            state = _grant(state, power)
            out.append(events.Caught(capsule))
        elif y > DRAIN_Y:
            falling.append(capsule)
    return state._replace(capsules=tuple(falling))


def _grant(state: State, power: Power) -> State:
    state = state._replace(score=state.score + CAPSULE_POINTS)
    if power == Power.LIFE:
        return state._replace(lives=min(state.lives + 1, MOST_LIVES))
    ends = state.tick + POWER_TICKS[power]
    return state._replace(powers=(*state.powers[:power], ends, *state.powers[power + 1 :]))


def _swept(state: State, pause_ticks: int) -> State:
    """With nothing in flight, no powers and the speed back at its base."""
    return state._replace(
        balls=(), capsules=(), fuses=(), powers=NO_POWERS, broken=0, combo=0,
        resumes=state.tick + pause_ticks,
    )  # fmt: skip


def _serve(state: State, out: list[object]) -> State:
    out.append(events.Served())
    return state._replace(
        balls=(_riding(state.serials, 0.0, state.paddle),), serials=state.serials + 1
    )


def _lose_life(state: State, out: list[object]) -> State:
    out.append(events.Drained(state.paddle.x, last=True))
    lives = state.lives - 1
    return _swept(state, SERVE_PAUSE_TICKS)._replace(
        lives=lives, balls_lost=state.balls_lost + 1, outcome="playing" if lives else "lost"
    )


def _clear_level(state: State, out: list[object]) -> State:
    bonus = LEVEL_POINTS + POINTS_PER_LIFE * state.lives
    out.append(events.LevelCleared(bonus))
    score = state.score + bonus
    scores = (*state.level_scores, (state.level, score - state.level_start_score))
    return _swept(state, LEVEL_PAUSE_TICKS)._replace(score=score, level_scores=scores)


def _begin_level(state: State, index: int, out: list[object]) -> State:
    """Passes over levels with nothing to break, which other games' sets have."""
    levels = state.course.levels
    while index < len(levels) and not levels[index].grid.bricks:
        index += 1
    out.append(events.LevelStarted())
    state = _swept(state, 0)._replace(resumes=0)
    if levels and index >= len(levels):
        return state._replace(outcome="won")
    grid = state.course.level(index).grid
    return _serve(state._replace(level=index, grid=grid, level_start_score=state.score), out)
