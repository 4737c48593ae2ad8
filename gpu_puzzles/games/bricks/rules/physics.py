"""One ball's flight through one tick. No random number touches a ball."""

import math
from typing import NamedTuple

from gpu_puzzles.games.bricks.rules.field import HEIGHT, WALL, WIDTH, Grid
from gpu_puzzles.sim.clock import TICK_SECONDS
from gpu_puzzles.sim.trig import cos_degrees, sin_degrees

RADIUS = 5.0
PADDLE_TOP, PADDLE_BOTTOM = 40.0, 28.0
RETURN_Y = PADDLE_TOP + RADIUS  # of a ball that touches the paddle from above
CATCH_BEYOND_ENDS = 3.0
WIDEST_AIM_DEGREES = 58.0
SPIN_PUSH_PER_SECOND = 5.0
SPIN_DECAY_PER_SECOND = 0.7
FASTEST_SPINNING_PADDLE = 600.0  # units/s; a mouse can go far faster
LEAST_VERTICAL_SHARE = 0.2
LONGEST_PIECE = 4.0
_REACH = RADIUS - 1e-7  # a shallower overlap is rounding, left by the last push
_MOST_PUSHES = 3  # out of the bricks around a corner


class Ball(NamedTuple):
    serial: int
    x: float
    y: float
    vx: float = 0.0
    vy: float = 0.0
    spin: float = 0.0
    idle_travel: float = 0.0  # since it touched the paddle or a breakable brick
    rides: float | None = None  # while it is on the paddle: its offset from the middle


class Paddle(NamedTuple):
    x: float
    half_width: float
    velocity: float = 0.0


class Contact(NamedTuple):
    what: int  # a cell, or one of the two below
    x: float
    y: float
    sideways: bool  # it met an upright face


SIDE, PADDLE = -1, -2


def clamped(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


def between_walls(x: float) -> float:
    return clamped(x, RADIUS, WIDTH - RADIUS)


def heading(degrees: float, speed: float) -> tuple[float, float]:
    """The velocity at this angle from straight up, positive to the right."""
    return speed * sin_degrees(degrees), speed * cos_degrees(degrees)


def aim_degrees(x: float, paddle: Paddle) -> float:
    return clamped((x - paddle.x) / paddle.half_width, -1.0, 1.0) * WIDEST_AIM_DEGREES


def return_spin(paddle: Paddle, gain: float) -> float:
    return gain * clamped(paddle.velocity, -FASTEST_SPINNING_PADDLE, FASTEST_SPINNING_PADDLE)


def fly(
    ball: Ball, speed: float, grid: Grid, paddle: Paddle, spin_gain: float, piercing: bool = False
) -> tuple[Ball, list[Contact]]:
    """The grid stays whole through the tick; the rules then apply the contacts to it."""
    serial, x, y, vx, vy, spin, travel, _ = ball
    vx += SPIN_PUSH_PER_SECOND * spin * TICK_SECONDS
    spin *= 1.0 - SPIN_DECAY_PER_SECOND * TICK_SECONDS
    scale = speed / math.sqrt(vx * vx + vy * vy)
    vx, vy = vx * scale, vy * scale
    if abs(vy) < (least := LEAST_VERTICAL_SHARE * speed):
        vx = math.copysign(math.sqrt(speed * speed - least * least), vx)
        vy = math.copysign(least, vy)

    pieces = math.ceil(speed * TICK_SECONDS / LONGEST_PIECE)
    seconds, contacts = TICK_SECONDS / pieces, []
    lowest_brick = HEIGHT - len(grid.cells) // grid.columns * grid.pitch_y
    for _ in range(pieces):
        from_x, from_y = x, y
        x, y = x + vx * seconds, y + vy * seconds
        if not RADIUS <= x <= WIDTH - RADIUS:
            x, vx = (RADIUS, abs(vx)) if x < RADIUS else (WIDTH - RADIUS, -abs(vx))
            contacts.append(Contact(SIDE, x, y, True))
        if y > HEIGHT - RADIUS:
            y, vy = HEIGHT - RADIUS, -abs(vy)
            contacts.append(Contact(SIDE, x, y, False))
        if y < RETURN_Y:
            x, y, returned = _meet_paddle(x, y, paddle)
            if returned:
                vx, vy = heading(aim_degrees(x, paddle), speed)
                spin = return_spin(paddle, spin_gain)
                contacts.append(Contact(PADDLE, x, y, False))
        elif y + RADIUS > lowest_brick and (cell := deepest(grid, x, y)) is not None:
            while piercing and cell is not None and grid.cells[cell] != WALL:
                contacts.append(Contact(cell, x, y, False))
                grid = grid.with_cell(cell, 0)
                cell = deepest(grid, x, y)
            if cell is not None:
                x, y, vx, vy, sideways = _rebound(grid, cell, (x, y, vx, vy), from_x, from_y)
                contacts.append(Contact(cell, x, y, sideways))
    return Ball(serial, x, y, vx, vy, spin, travel + speed * TICK_SECONDS), contacts


def _meet_paddle(x: float, y: float, paddle: Paddle) -> tuple[float, float, bool]:
    """Also whether the ball is returned. A paddle that slides into a ball scoops it up."""
    offset = x - paddle.x
    if abs(offset) >= paddle.half_width + RADIUS or y + RADIUS <= PADDLE_BOTTOM:
        return x, y, False
    if y < PADDLE_BOTTOM:
        return x, PADDLE_BOTTOM - RADIUS, False
    beside = paddle.x + math.copysign(paddle.half_width + RADIUS, offset)
    if abs(offset) > paddle.half_width + CATCH_BEYOND_ENDS and RADIUS <= beside <= WIDTH - RADIUS:
        return beside, y, False
    return x, RETURN_Y, True


def deepest(grid: Grid, x: float, y: float) -> int | None:
    """The cell that a ball here overlaps most."""
    columns, cells, pitch_x, pitch_y = grid
    across, down = x - (WIDTH - columns * pitch_x) / 2, HEIGHT - y
    left, right = int((across - _REACH) // pitch_x), int((across + _REACH) // pitch_x)
    found, most = None, 0.0
    for row in range(int((down - _REACH) // pitch_y), int((down + _REACH) // pitch_y) + 1):
        for column in (left,) if left == right else (left, right):
            cell = row * columns + column
            if 0 <= column < columns and 0 <= cell < len(cells) and cells[cell]:
                area = _overlap(across, column, pitch_x) * _overlap(down, row, pitch_y)
                if area > most:
                    found, most = cell, area
    return found


def _overlap(center: float, index: int, pitch: float) -> float:
    """How much of a ball lies in this row or column."""
    return min(center + RADIUS, (index + 1) * pitch) - max(center - RADIUS, index * pitch)


def _rebound(
    grid: Grid, cell: int, motion: tuple[float, float, float, float], from_x: float, from_y: float
) -> tuple[float, float, float, float, bool]:
    """Pushes the ball out of this brick, and of the next if it is in a corner of two."""
    x, y, vx, vy = motion
    struck: int | None = cell
    first_sideways = None
    for _ in range(_MOST_PUSHES):
        if struck is None:
            return x, y, vx, vy, bool(first_sideways)
        sideways, place = _way_out(grid, struck, x, y)
        if sideways:
            x, vx = place, math.copysign(vx, place - x)
        else:
            y, vy = place, math.copysign(vy, place - y)
        first_sideways = sideways if first_sideways is None else first_sideways
        if not (RADIUS <= x <= WIDTH - RADIUS and y <= HEIGHT - RADIUS):
            break
        struck = deepest(grid, x, y)
    # It is wedged, so it goes back the way it came.
    return from_x, from_y, -motion[2], -motion[3], bool(first_sideways)


def _way_out(grid: Grid, cell: int, x: float, y: float) -> tuple[bool, float]:
    """The axis of least penetration, and where on it the ball is clear.

    A face with a brick or the field's edge against it is no way out, so seams act as flat.
    """
    center_x, center_y = grid.center(cell)
    row, column = divmod(cell, grid.columns)
    side, up = (1 if x > center_x else -1), (1 if y > center_y else -1)
    clear_x = center_x + side * (grid.pitch_x / 2 + RADIUS)
    clear_y = center_y + up * (grid.pitch_y / 2 + RADIUS)
    side_shut = not 0.0 < clear_x < WIDTH or (
        0 <= column + side < grid.columns and grid.cells[cell + side] != 0
    )
    end_shut = row - up < 0 or (row - up < grid.rows and grid.cells[cell - up * grid.columns] != 0)
    sideways = abs(clear_x - x) < abs(clear_y - y) if side_shut == end_shut else end_shut
    return sideways, clear_x if sideways else clear_y
