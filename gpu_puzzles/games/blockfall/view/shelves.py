"""The held piece to the left of the well, and the coming ones to its right."""

from collections.abc import Hashable
from functools import lru_cache

from gpu_puzzles.fx.easing import clamp, overshoot, progress
from gpu_puzzles.games.blockfall.rules.pieces import SHAPES
from gpu_puzzles.games.blockfall.rules.state import Handling
from gpu_puzzles.games.blockfall.view import palette, stack
from gpu_puzzles.games.blockfall.view.animation import Context
from gpu_puzzles.gfx.sprites.record import SpriteDict, Sprites
from gpu_puzzles.gfx.sprites.solids import solid

WIDTH, DEPTH, TOP = 3.2, 0.4, 10.0
CENTER_X = 7.9
FIRST_Y, FIRST_HEIGHT, PITCH = 7.85, 3.5, 2.05
FIRST_SCALE, LATER_SCALE = 0.68, 0.56
POP_SECONDS = 0.18


def in_use(handling: Handling) -> list[tuple[str, float, float]]:
    """Each shelf's name, x and height."""
    hold = [("hold", -CENTER_X, FIRST_HEIGHT)]
    coming = [("next", CENTER_X, FIRST_HEIGHT + PITCH * (handling.previews - 1))]
    return hold * bool(handling.hold) + coming * bool(handling.previews)


@lru_cache(maxsize=8)
def shelves(handling: Handling) -> Sprites:
    return {
        name: solid(
            (x, TOP - height / 2, -DEPTH / 2), (WIDTH, height, DEPTH), palette.SHELF,
            radius=0.3, bevel=0.06,
        )
        for name, x, height in in_use(handling)
    }  # fmt: skip


def pieces(ctx: Context) -> Sprites:
    state, animation, count = ctx.state, ctx.animation, ctx.state.handling.previews
    colors, gems = palette.PIECES.palette(ctx.look), SpriteDict()
    if state.handling.hold and state.held:
        grown = 0.5 + 0.5 * overshoot(progress(ctx.time, animation.swapped, POP_SECONDS), 3.0)
        rock = 0.75 * state.swapped
        gems |= _miniature(
            colors, "hold", state.held, -CENTER_X, FIRST_Y, FIRST_SCALE * grown, rock
        )
    slide = round(animation.queue_slide.at(ctx.time), 3)
    for index, kind in enumerate(state.queue[:count]):
        place = index + slide
        scale = FIRST_SCALE + (LATER_SCALE - FIRST_SCALE) * clamp(place)
        scale *= clamp(count - place)  # the last one grows in at the shelf's end
        y = FIRST_Y - PITCH * min(place, count - 0.7) - 0.15 * clamp(place)
        gems |= _miniature(colors, index, kind, CENTER_X, y, scale, 0.0)
    return gems


@lru_cache(maxsize=64)
def _miniature(
    colors: palette.Gems, key: Hashable, kind: str, x: float, y: float, scale: float, rock: float
) -> Sprites:
    cells = SHAPES[kind][0]
    middle_x, middle_y = ((min(axis) + max(axis)) / 2 for axis in zip(*cells, strict=True))
    z = scale * palette.GEM_DEPTH / 2
    places = ((x + scale * (i - middle_x), y + scale * (j - middle_y), z) for i, j in cells)
    return {
        (key, n): stack.gem(colors, at, kind, rock=rock, scale=scale) for n, at in enumerate(places)
    }
