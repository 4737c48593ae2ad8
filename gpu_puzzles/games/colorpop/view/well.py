"""What stands around the jellies: the glass well, the previews' pod and the chain's gauge."""

from functools import cache, lru_cache

from gpu_puzzles.fx.color import blend, rgb
from gpu_puzzles.fx.easing import clamp
from gpu_puzzles.games.colorpop.bots.note import LONGEST_CHAIN
from gpu_puzzles.games.colorpop.rules.field import HEIGHT, WIDTH
from gpu_puzzles.games.colorpop.view.animation import Context
from gpu_puzzles.games.colorpop.view.palette import SIDE_X, heat
from gpu_puzzles.gfx.scene import Board
from gpu_puzzles.gfx.sprites.record import SpriteRecord, Sprites
from gpu_puzzles.gfx.sprites.solids import Material, ball, solid

GLASS = Material("games/colorpop/glass.glsl")
PEARL = Material()

GLASS_COLOR, DULL_PEARL = rgb(0x0C3458), rgb(0x2A5A6A)
RIM, DEPTH = 0.3, 0.5
PEARL_RADIUS, PEARL_PITCH, FIRST_PEARL_Y = 0.15, 0.52, 0.4
GAUGE_TOP = FIRST_PEARL_Y + PEARL_PITCH * (LONGEST_CHAIN - 1)


def _tank(
    x: float, bottom: float, top: float, width: float, rim: float, spawns: int = 0
) -> SpriteRecord:
    return solid(
        (x, (bottom + top) / 2, 0.15 - DEPTH / 2),
        (width + 2 * rim, top - bottom + 2 * rim, DEPTH),
        GLASS_COLOR,
        radius=0.42 + rim,
        bevel=0.1,
        custom=(rim, spawns, 0.0, 0.0),
    )


@cache
def _tanks(tournament: bool) -> Sprites:
    return {
        "well": _tank(0.0, -0.04, HEIGHT + 0.04, WIDTH + 0.08, RIM, spawns=1 if tournament else 2),
        "previews": _tank(SIDE_X, 7.65, 11.95, 1.14, 0.16),
        "gauge": _tank(-SIDE_X, 0.0, GAUGE_TOP + FIRST_PEARL_Y, 0.56, 0.16),
    }


@cache
def _pearl(link: int, lit: float, reached: bool) -> SpriteRecord:
    hot = heat(link)
    color = blend(blend(DULL_PEARL, hot, 0.55 * reached), hot, lit)
    at = (-SIDE_X, FIRST_PEARL_Y + PEARL_PITCH * (link - 1), 0.2)
    return ball(at, PEARL_RADIUS * (0.75 + 0.25 * reached + 0.35 * lit), color, glow=0.75 * lit)


@lru_cache(maxsize=16)
def _gauge(level: float, best_chain: int) -> Sprites:
    """A pearl for each link. Those up to the best chain keep some of their colour."""
    return {
        link: _pearl(link, round(clamp(level - link + 1), 1), link <= best_chain)
        for link in range(1, LONGEST_CHAIN + 1)
    }


def draw(board: Board, ctx: Context) -> None:
    board.add(GLASS, _tanks(ctx.state.tournament))
    board.add(PEARL, _gauge(round(ctx.animation.gauge.at(ctx.time), 1), ctx.state.best_chain))
