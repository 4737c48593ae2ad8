"""The paddle and the capsules that it catches, both turned on a lathe."""

import math
from functools import cache, partial

import numpy as np

from gpu_puzzles.fx.easing import clamp, lerp
from gpu_puzzles.games.bricks.place.parts import PARTS, Part
from gpu_puzzles.games.bricks.rules.logic import (
    CAPSULE_HALF_HEIGHT,
    CAPSULE_HALF_WIDTH,
    CAPSULE_SPEED,
)
from gpu_puzzles.games.bricks.rules.physics import PADDLE_BOTTOM, PADDLE_TOP
from gpu_puzzles.games.bricks.rules.state import Power
from gpu_puzzles.games.bricks.view import palette
from gpu_puzzles.games.bricks.view.animation import Context
from gpu_puzzles.games.bricks.view.palette import BALL_Z, DARK_INK, UNIT, world
from gpu_puzzles.gfx.models.model import Model, joined
from gpu_puzzles.gfx.models.shapes import Outline, lathe
from gpu_puzzles.gfx.scene import Board, PointLight
from gpu_puzzles.gfx.sprites.glows import halo
from gpu_puzzles.gfx.sprites.record import SpriteDict, Sprites
from gpu_puzzles.gfx.sprites.solids import Material, solid
from gpu_puzzles.sim.clock import TICK_SECONDS

SIDES, LOW_TIER_SIDES = 20, 6
MODEL_LENGTH, THICKNESS = 2.4, (PADDLE_TOP - PADDLE_BOTTOM) * UNIT
BARREL_GLOW, CORE_GLOW, GLOW_PER_RECOIL = 0.42, 1.2, 8.0
LEAN_PER_SPEED, MOST_LEAN = 1 / 9000, 0.1  # radians
UNDERGLOW = (1.5, 0.3)  # radius and power
CAPSULE_SIZE = tuple(
    2.4 * UNIT * half for half in (CAPSULE_HALF_WIDTH, CAPSULE_HALF_HEIGHT, CAPSULE_HALF_HEIGHT)
)
CAPSULE_Z, CAPSULE_GLOW, CAPSULE_LABEL_SIZE = 0.7, 0.55, 0.255
CAPSULE_HALO, CAPSULE_LIGHT = (1.0, 0.45), (1.8, 0.6)  # radius and power
SWAY_RADIANS, SWAY_FALL_PER_RADIAN = 0.12, 22.0


def _turned(sides: int, *pieces: tuple[Part, Outline]) -> Model:
    """Along x, from the (radius, x) profiles of its right half."""
    half = joined(lathe(profile, sides).part(part) for part, profile in pieces)
    return joined(half.moved(roll=roll) for roll in (-90.0, 90.0))


def _dome(sides: int, radius: float, start: float, length: float) -> Outline:
    turn = np.linspace(0.0, np.pi / 2, max(3, sides // 4))
    return np.stack((radius * np.cos(turn), start + length * np.sin(turn)), 1)


def _collar(start: float, end: float, radius: float) -> Outline:
    edge = 0.25 * (end - start)
    return [
        (0.6 * radius, start),
        (radius, start + edge),
        (radius, end - edge),
        (0.6 * radius, end),
    ]


def _paddle(sides: int) -> Model:
    """A lit core between two enamel barrels, with sprung bumpers for tips."""
    model = _turned(
        sides,
        (Part.NEON, [(0.1, 0.0), (0.1, 0.27)]),
        (Part.CHROME, _collar(0.07, 0.1, 0.135)),
        (Part.CHROME, _collar(0.24, 0.34, 0.16)),
        (Part.ENAMEL, [(0.1, 0.32), (0.15, 0.36), (0.15, 0.4), (0.15, 0.78), (0.13, 0.82)]),
        (Part.CHROME, [(0.15 - 0.05 * (n % 2), 0.81 + 0.02 * n) for n in range(7)]),
        (Part.BUMPER, [(0.1, 0.92), (0.155, 0.95), *_dome(sides, 0.155, 1.06, 0.14)]),
    )
    return model.moved(scale=(1 / MODEL_LENGTH, 1 / THICKNESS, 1 / THICKNESS))


def _capsule(sides: int) -> Model:
    """A unit each way: a lit vial between two caps, which the low tier does without."""
    if sides == LOW_TIER_SIDES:
        return _turned(sides, (Part.ENAMEL, [(0.5, 0.0), *_dome(sides, 0.5, 0.36, 0.18)]))
    return _turned(
        sides,
        (Part.ENAMEL, [(0.5, 0.0), (0.5, 0.3), (0.47, 0.37)]),
        (Part.CHROME, _collar(0.35, 0.41, 0.55)),
        (Part.ENAMEL, _dome(sides, 0.46, 0.4, 0.14)),
    )


@cache
def _materials(sides: int) -> tuple[Material, Material]:
    constants = (*PARTS, ("MODEL_LENGTH", MODEL_LENGTH))
    surface, motion = "games/bricks/fittings.glsl", "games/bricks/telescope.glsl"
    return (
        Material(surface, motion, partial(_paddle, sides), constants=constants),
        Material(surface, model=partial(_capsule, sides), constants=PARTS),
    )


def draw(board: Board, ctx: Context) -> None:
    paddle, capsule = _materials(SIDES if ctx.look.options.meshes else LOW_TIER_SIDES)
    board.add(paddle, {} if ctx.state.outcome == "lost" else _paddle_sprites(board, ctx))
    board.add(capsule, _capsule_sprites(board, ctx))


def outline(ctx: Context) -> tuple[float, float, float]:
    """Its middle's x and y, and half its length."""
    paddle = ctx.state.paddle
    x, y, _ = world(
        lerp(ctx.previous.paddle.x, paddle.x, ctx.blend), (PADDLE_TOP + PADDLE_BOTTOM) / 2
    )
    return x, y, paddle.half_width * UNIT


def _paddle_sprites(board: Board, ctx: Context) -> Sprites:
    state, (x, y, half) = ctx.state, outline(ctx)
    recoil = ctx.animation.recoil.at(ctx.time)
    lean = clamp(state.paddle.velocity * LEAN_PER_SPEED, -MOST_LEAN, MOST_LEAN)
    color = palette.POWERS[Power.STICKY][1] if state.has(Power.STICKY) else palette.PADDLE
    radius, power = UNDERGLOW
    board.halos["paddle"] = halo((x, y - THICKNESS / 3, 0.02), radius, palette.ACCENT, power)
    sprite = solid(
        (x, y + recoil, BALL_Z), (2 * half, THICKNESS, THICKNESS), color, radius=THICKNESS / 2,
        glow=CORE_GLOW + GLOW_PER_RECOIL * abs(recoil),
        tilt=(0.0, 0.0 if ctx.look.reduced_motion else lean),
        stretch=(1.0 - 0.5 * recoil, 1.0 + recoil, 1.0), custom=(BARREL_GLOW, 0.0, 0.0, 0.0),
    )  # fmt: skip
    return {"paddle": sprite}


def _capsule_sprites(board: Board, ctx: Context) -> Sprites:
    sprites, (length, height, depth) = SpriteDict(), CAPSULE_SIZE
    for index, (x, y, power) in enumerate(ctx.state.capsules):
        y -= CAPSULE_SPEED * TICK_SECONDS * ctx.blend  # or it would step in slow motion
        name, color = palette.POWERS[power]
        sway = 0.0 if ctx.look.reduced_motion else SWAY_RADIANS * math.sin(y / SWAY_FALL_PER_RADIAN)
        at = world(x, y, CAPSULE_Z)
        sprites[index] = solid(
            at, (length, height, depth), color, angle=sway, tilt=(0.0, 1.5 * sway), label=name,
            label_size=CAPSULE_LABEL_SIZE, ink=DARK_INK, custom=(CAPSULE_GLOW, 0.0, 0.0, 0.0),
        )  # fmt: skip
        if ctx.look.options.meshes:  # a shower of halos is more than the low tier can afford
            (radius, glow), behind = CAPSULE_HALO, world(x, y, CAPSULE_Z - depth / 2)
            board.halos["capsule", index] = halo(behind, radius, color, glow)
            board.lights.append(PointLight(at, color, *CAPSULE_LIGHT))
    return sprites
