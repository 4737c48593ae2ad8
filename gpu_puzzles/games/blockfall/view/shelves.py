"""The held piece to the left of the well, and the coming ones to its right."""

from functools import lru_cache

from gpu_puzzles.fx.easing import clamp, overshoot, progress
from gpu_puzzles.games.blockfall.rules.pieces import SHAPES
from gpu_puzzles.games.blockfall.rules.state import State
from gpu_puzzles.games.blockfall.view import palette, stack
from gpu_puzzles.games.blockfall.view.animation import Animation
from gpu_puzzles.gfx.canvas import CENTER
from gpu_puzzles.gfx.frame import Frame
from gpu_puzzles.gfx.solids import Layer, solid
from gpu_puzzles.present.presentation import DrawContext
from gpu_puzzles.ui import widgets

WIDTH, DEPTH, TOP = 3.4, 0.3, 10.0
CENTER_X = 7.55
FIRST_Y, FIRST_HEIGHT, PITCH = 7.85, 3.5, 2.05
FIRST_SCALE, LATER_SCALE = 0.72, 0.56
POP_SECONDS = 0.18


def draw(frame: Frame, shelves: Layer, gems: Layer, ctx: DrawContext[State, Animation]) -> None:
    state, animation = ctx.state, ctx.animation
    if state.handling.hold:
        _draw_shelf(frame, shelves, "hold", -CENTER_X, FIRST_HEIGHT)
    if state.handling.hold and state.held:
        grown = 0.5 + 0.5 * overshoot(progress(ctx.time, animation.swapped, POP_SECONDS), 3.0)
        rock = 0.75 * state.swapped
        gems.add(_miniature(state.held, -CENTER_X, FIRST_Y, FIRST_SCALE * grown, rock))
    count = state.handling.previews
    if not count:
        return
    _draw_shelf(frame, shelves, "next", CENTER_X, FIRST_HEIGHT + PITCH * (count - 1))
    slide = round(animation.queue_slide.at(ctx.time), 3)
    for index, kind in enumerate(state.queue[:count]):
        place = index + slide
        scale = FIRST_SCALE + (LATER_SCALE - FIRST_SCALE) * clamp(place)
        scale *= clamp(count - place)  # the last one grows in at the shelf's end
        y = FIRST_Y - PITCH * min(place, count - 0.7) - 0.15 * clamp(place)
        gems.add(_miniature(kind, CENTER_X, y, scale, 0.0))


def _draw_shelf(frame: Frame, layer: Layer, name: str, x: float, height: float) -> None:
    place, size = (x, TOP - height / 2, -DEPTH / 2), (WIDTH, height, DEPTH)
    layer.add(solid(place, size, palette.SHELF, radius=0.42, bevel=0.04))
    at = frame.camera.project(x, TOP - 0.65)
    widgets.caption(frame.canvas, name, *at, align=CENTER, fit=0.8 * WIDTH * frame.camera.scale)


@lru_cache(maxsize=64)
def _miniature(kind: str, x: float, y: float, scale: float, rock: float) -> bytes:
    cells = SHAPES[kind][0]
    middle_x, middle_y = ((min(axis) + max(axis)) / 2 for axis in zip(*cells, strict=True))
    z = scale * palette.GEM_DEPTH / 2
    places = ((x + scale * (i - middle_x), y + scale * (j - middle_y), z) for i, j in cells)
    return b"".join(stack.gem(at, kind, rock=rock, scale=scale) for at in places)
