"""What stands around the jellies: the glass well, the previews' pod and the chain's gauge."""

from functools import cache

from gpu_puzzles.fx.color import WHITE, blend, rgb
from gpu_puzzles.fx.easing import clamp
from gpu_puzzles.games.colorpop.rules.field import HEIGHT, WIDTH
from gpu_puzzles.games.colorpop.rules.logic import State
from gpu_puzzles.games.colorpop.view.animation import Animation
from gpu_puzzles.games.colorpop.view.palette import LONGEST_CHAIN, SIDE_X, heat
from gpu_puzzles.gfx.canvas import CENTER
from gpu_puzzles.gfx.frame import Frame
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.gfx.solids import Material, ball, solid
from gpu_puzzles.present.presentation import DrawContext
from gpu_puzzles.ui import widgets

GLASS = Material("games/colorpop/glass.glsl")
PEARL = Material()

GLASS_COLOR, DULL_PEARL = rgb(0x0C3458), rgb(0x2A5A6A)
RIM, DEPTH = 0.3, 0.5
PEARL_RADIUS, PEARL_PITCH, FIRST_PEARL_Y = 0.15, 0.52, 0.4
GAUGE_TOP = FIRST_PEARL_Y + PEARL_PITCH * (LONGEST_CHAIN - 1)


def _tank(x: float, bottom: float, top: float, width: float, rim: float, spawns: int = 0) -> bytes:
    return solid(
        (x, (bottom + top) / 2, 0.15 - DEPTH / 2),
        (width + 2 * rim, top - bottom + 2 * rim, DEPTH),
        GLASS_COLOR,
        radius=0.42 + rim,
        bevel=0.1,
        custom=(rim, spawns, 0.0, 0.0),
    )


@cache
def _tanks(tournament: bool) -> bytes:
    return (
        _tank(0.0, -0.04, HEIGHT + 0.04, WIDTH + 0.08, RIM, spawns=1 if tournament else 2)
        + _tank(SIDE_X, 7.65, 11.95, 1.14, 0.16)
        + _tank(-SIDE_X, 0.0, GAUGE_TOP + FIRST_PEARL_Y, 0.56, 0.16)
    )


@cache
def _pearl(link: int, lit: float, reached: bool) -> bytes:
    hot = heat(link)
    color = blend(blend(DULL_PEARL, hot, 0.55 * reached), hot, lit)
    at = (-SIDE_X, FIRST_PEARL_Y + PEARL_PITCH * (link - 1), 0.2)
    return ball(at, PEARL_RADIUS * (0.75 + 0.25 * reached + 0.35 * lit), color, glow=0.75 * lit)


def draw(frame: Frame, ctx: DrawContext[State, Animation]) -> None:
    """The gauge has a pearl for each link. Those up to the best chain keep some of their colour."""
    state, level = ctx.state, ctx.animation.gauge.at(ctx.time)
    frame.hidden = Rect(-WIDTH / 2, 0.0, WIDTH, HEIGHT)
    frame.layer(GLASS).add(_tanks(state.tournament))
    frame.layer(PEARL).rows += (
        _pearl(link, round(clamp(level - link + 1), 1), link <= state.best_chain)
        for link in range(1, LONGEST_CHAIN + 1)
    )
    canvas, project, cell = frame.canvas, frame.camera.project, frame.camera.scale
    widgets.caption(canvas, "next", *project(SIDE_X, 12.5), align=CENTER, fit=1.5 * cell)
    widgets.caption(canvas, "chain", *project(-SIDE_X, 10.72), align=CENTER, fit=1.5 * cell)
    if state.links:
        x, y = project(-SIDE_X, 11.6)
        jump = 0.3 * clamp(state.links - level)
        canvas.text(
            str(state.links), x, y, (1.15 + jump) * cell, blend(heat(state.links), WHITE, 0.35),
            align=CENTER, face="heavy", tabular=True, halo=0.6,
        )  # fmt: skip
