import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gpu_puzzles.games.bricks.rules import physics
from gpu_puzzles.games.bricks.rules.field import HEIGHT, WALL, WIDTH, Grid
from gpu_puzzles.games.bricks.rules.physics import (
    PADDLE,
    PADDLE_BOTTOM,
    PADDLE_TOP,
    RADIUS,
    Ball,
    Paddle,
)
from gpu_puzzles.games.bricks.view import balls

EMPTY = Grid(1, b"\0")
AWAY = Paddle(-500.0, 48.0)


def flight(ball, speed, grid, ticks, paddle=AWAY):
    for _ in range(ticks):
        ball, contacts = physics.fly(ball, speed, grid, paddle, 0.15)
        yield ball, contacts


def inside_a_brick(ball, grid):
    centers = (grid.center(cell) for cell, kind in enumerate(grid.cells) if kind)
    reach_x, reach_y = grid.pitch_x / 2 + RADIUS - 1e-6, grid.pitch_y / 2 + RADIUS - 1e-6
    return any(abs(ball.x - x) < reach_x and abs(ball.y - y) < reach_y for x, y in centers)


@pytest.mark.parametrize(
    ("offset", "degrees"),
    [(-48, -58), (-24, -29), (0, 0), (24, 29), (48, 58), (50.9, 58), (51.1, None)],
)
def test_the_hit_offset_aims_the_ball(offset, degrees):
    ball, contacts = physics.fly(
        Ball(0, 280 + offset, 45.5, 0, -200), 200, EMPTY, Paddle(280, 48), 0
    )
    if degrees is None:
        assert not contacts and ball.vy < 0
    else:
        assert math.degrees(math.atan2(ball.vx, ball.vy)) == pytest.approx(degrees)


def test_no_ball_passes_a_thin_brick():
    grid = Grid(1, bytes(10) + b"\1", pitch_y=6.0)
    for phase in range(200):
        start = Ball(0, 280, 330 - phase * 0.21, 0, 1)
        assert max(ball.y for ball, _ in flight(start, 2520, grid, 10)) <= HEIGHT - 66 - RADIUS


def test_a_pillar_turns_one_component_and_never_holds_a_ball():
    grid = Grid(1, bytes(4) + bytes([WALL]) * 6)
    for height in (285, 300, 320, 360, 395):
        for degrees in range(30, 153, 3):
            vx, vy = physics.heading(degrees, 400)
            start = Ball(0, 255 - vx * 0.05, height - vy * 0.05, vx, vy)
            path = list(flight(start, 400, grid, 12))
            assert not any(inside_a_brick(ball, grid) for ball, _ in path)
            (turned, (contact,)) = next(step for step in path if step[1])
            if abs(vy) >= 80:
                assert contact.sideways and (turned.vx, turned.vy) == pytest.approx((-vx, vy))


@pytest.mark.parametrize("degrees", [-70, -40, 0, 25, 75])
def test_a_seam_is_a_flat_face(degrees):
    grid, (vx, vy) = Grid(4, b"\1" * 4), physics.heading(degrees, 590)
    for offset in range(-70, 71):
        start = Ball(0, 280 + offset / 10 - vx * 0.02, 455 - vy * 0.02, vx, vy)
        ball, _ = list(flight(start, 590, grid, 5))[-1]
        assert (ball.vx, ball.vy) == pytest.approx((vx, -vy))


@pytest.mark.parametrize(
    ("gain", "across", "vx"), [(0.15, 19.2, -4.8), (0.45, -28.2, -163.0), (0.0, 43.4, 86.7)]
)
def test_spin_bends_the_flight(gain, across, vx):
    spin = physics.return_spin(Paddle(280, 48, -300), gain)
    start = Ball(0, 280, 100, 86.7, math.sqrt(250**2 - 86.7**2), spin)
    ball, _ = list(flight(start, 250, EMPTY, 60))[-1]
    assert (ball.x - 280, ball.vx) == pytest.approx((across, vx), abs=0.1)


def test_a_flat_flight_is_steepened():
    ball, _ = physics.fly(Ball(0, 280, 200, 300, -1), 300, EMPTY, AWAY, 0)
    assert ball.vy == -60 and math.hypot(ball.vx, ball.vy) == pytest.approx(300)


def test_the_trail_grows_with_speed():
    assert (balls.trail_ticks(190), balls.trail_ticks(590)) == (16, 46)


@settings(max_examples=150)
@given(
    columns=st.integers(1, 14),
    dice=st.randoms(use_true_random=True),
    seed=st.integers(0, 10**6),
    degrees=st.floats(-80, 80),
    piercing=st.booleans(),
)
def test_at_twice_the_top_speed_no_ball_ends_a_tick_in_or_past_a_solid(
    columns, dice, seed, degrees, piercing
):
    dice.seed(seed)
    kinds = [0] * dice.randint(1, 6) + [WALL, 1]
    grid = Grid(columns, bytes(dice.choice(kinds) for _ in range(columns * 18)))
    ball = Ball(0, dice.uniform(5, 555), 60, *physics.heading(degrees, 1180))
    for _ in range(200):
        # The paddle jumps onto the ball, or just beside it.
        paddle = Paddle(
            min(max(ball.x + dice.uniform(-70, 70), 48), 512), 48, dice.uniform(-1800, 1800)
        )
        before = ball
        ball, contacts = physics.fly(ball, 1180, grid, paddle, 0.15, piercing)
        for contact in contacts:
            if piercing and contact.what >= 0 and grid.cells[contact.what] != WALL:
                grid = grid.with_cell(contact.what, 0)
        assert RADIUS <= ball.x <= WIDTH - RADIUS and ball.y <= HEIGHT - RADIUS
        assert not inside_a_brick(ball, grid)
        level = PADDLE_BOTTOM - RADIUS < ball.y < PADDLE_TOP + RADIUS
        assert not (level and abs(ball.x - paddle.x) < 48 + RADIUS - 1e-9)
        if all(contact.what != PADDLE for contact in contacts) and before.y > 60:
            assert math.dist(before[1:3], ball[1:3]) < 18, "less than a brick, so none was jumped"
        if ball.y < 0:
            ball = Ball(0, ball.x, 60, ball.vx, abs(ball.vy))
