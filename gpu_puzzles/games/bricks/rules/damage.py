"""What a hit does to a brick: cracks, points, capsules, more balls and fuses."""

import math

from gpu_puzzles.games.bricks.rules import physics
from gpu_puzzles.games.bricks.rules.field import BLAST, MOST_HIT_POINTS, MULTIBALL, PITCH_X, WALL
from gpu_puzzles.games.bricks.rules.physics import RADIUS, Ball
from gpu_puzzles.games.bricks.rules.state import Broke, Capsule, Cracked, Power, State
from gpu_puzzles.sim.clock import ticks
from gpu_puzzles.sim.rng import mix

CRACK_POINTS, BRICK_POINTS, POINTS_PER_COMBO, LONGEST_PAID_COMBO = 10, 50, 10, 20
BLAST_REACH_PITCHES = 1.25
FUSE_SECONDS_PER_PITCH = 0.16
MOST_BALLS, BALLS_PER_SPLIT = 12, 2
SPLIT_DEGREES = (152.0, 208.0, 167.0, 221.0, 139.0, 193.0)  # from straight up, so all head down
CAPSULE_ONE_IN = 14
_CAPSULE_TABLE = (
    *[Power.WIDE] * 4,
    *[Power.SLOW] * 3,
    *[Power.STICKY] * 2,
    *[Power.PIERCING] * 3,
    Power.LIFE,
)


def strike(state: State, cell: int, piercing: bool, out: list[object]) -> State:
    kind = state.grid.cells[cell]
    if piercing or not 1 < kind <= MOST_HIT_POINTS:
        return _shatter(state, cell, False, out)
    out.append(Cracked(cell, kind - 1))
    return state._replace(
        grid=state.grid.with_cell(cell, kind - 1), score=state.score + CRACK_POINTS
    )


def burn_fuses(state: State, out: list[object]) -> State:
    for cell, due in state.fuses:
        if due <= state.tick:
            state = _shatter(state, cell, True, out)
    return state


def _shatter(state: State, cell: int, by_fuse: bool, out: list[object]) -> State:
    kind, (x, y) = state.grid.cells[cell], state.grid.center(cell)
    points = BRICK_POINTS + POINTS_PER_COMBO * min(state.combo, LONGEST_PAID_COMBO)
    out.append(Broke(cell, x, y, kind, points, state.combo + 1, by_fuse))
    state = state._replace(
        grid=state.grid.with_cell(cell, 0),
        fuses=tuple(fuse for fuse in state.fuses if fuse[0] != cell),
        score=state.score + points,
        broken=state.broken + 1,
        combo=state.combo + 1,
    )
    if kind == BLAST:
        return _light_fuses(state, x, y)
    if kind == MULTIBALL:
        return _split(state, x, y)
    lot, draw = divmod(mix(state.course.seed, state.level, cell), CAPSULE_ONE_IN)
    if draw:
        return state
    capsule = Capsule(x, y, _CAPSULE_TABLE[lot % len(_CAPSULE_TABLE)])
    return state._replace(capsules=(*state.capsules, capsule))


def _light_fuses(state: State, x: float, y: float) -> State:
    fuses = dict(state.fuses)
    for cell, kind in enumerate(state.grid.cells):
        if kind not in (0, WALL):
            to_x, to_y = state.grid.center(cell)
            pitches = math.sqrt((to_x - x) * (to_x - x) + (to_y - y) * (to_y - y)) / PITCH_X
            if pitches <= BLAST_REACH_PITCHES:
                due = state.tick + ticks(FUSE_SECONDS_PER_PITCH * pitches)
                fuses[cell] = min(due, fuses.get(cell, due))
    return state._replace(fuses=tuple(sorted(fuses.items())))


def _split(state: State, x: float, y: float) -> State:
    """New balls start just inside the brick's underside, where nothing else can be."""
    for _ in range(min(BALLS_PER_SPLIT, MOST_BALLS - len(state.balls))):
        velocity = physics.heading(SPLIT_DEGREES[state.splits % len(SPLIT_DEGREES)], state.speed)
        ball = Ball(state.serials, x, y - state.grid.pitch_y / 2 + RADIUS, *velocity)
        state = state._replace(
            balls=(*state.balls, ball), serials=state.serials + 1, splits=state.splits + 1
        )
    return state
