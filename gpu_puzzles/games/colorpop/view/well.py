"""What stands around the jellies: the tank, its lights and the pearls of the chain's gauge."""

from functools import cache, lru_cache

from gpu_puzzles.fx.color import WHITE, blend, rgb
from gpu_puzzles.fx.easing import clamp
from gpu_puzzles.games.colorpop.bots.note import LONGEST_CHAIN
from gpu_puzzles.games.colorpop.place.parts import PARTS
from gpu_puzzles.games.colorpop.rules.field import HEIGHT
from gpu_puzzles.games.colorpop.rules.pair import SPAWN_COLUMN
from gpu_puzzles.games.colorpop.view import tank
from gpu_puzzles.games.colorpop.view.animation import Context
from gpu_puzzles.games.colorpop.view.palette import SIDE_X, center, heat
from gpu_puzzles.gfx.scene import Board
from gpu_puzzles.gfx.sprites.record import SpriteRecord, Sprites
from gpu_puzzles.gfx.sprites.solids import Material, ball, prop, sheet

FRAME = Material("games/colorpop/frame.glsl", model=tank.frame, fixed=True, constants=PARTS)
GLASS = Material("games/colorpop/glass.glsl", model=tank.glass, translucent=True, fixed=True)
SMOKED_GLASS = Material(
    "games/colorpop/smoked_glass.glsl",
    model=tank.glass_from_within,
    refracts=True,
    casts=False,
    fixed=True,
    constants=PARTS,
)
LAMPS = Material("games/colorpop/lamps.glsl", two_sided=True, translucent=True)
PEARL = Material()

DULL_PEARL, PEARL_RADIUS = rgb(0x4A7A8A), 0.17
TUBE_INSET, TUBE_SPILL = 0.14, 0.5  # cells
_IN_PLACE: Sprites = {0: prop((0.0, 0.0, 0.0), 1.0, WHITE)}


@cache
def _lamps(tournament: bool) -> Sprites:
    x, z = tank.HALF_WIDTH - TUBE_INSET, TUBE_INSET - tank.HALF_DEPTH
    tubes = [sheet((side * x, HEIGHT / 2, z), (TUBE_SPILL, HEIGHT), WHITE) for side in (-1, 1)]
    crosses = [
        sheet((*center(SPAWN_COLUMN + n, HEIGHT - 1), z), (1.0, 1.0), WHITE, custom=(1, 0, 0, 0))
        for n in range(1 if tournament else 2)
    ]
    return dict(enumerate(tubes + crosses))


@cache
def _pearl(link: int, lit: float, reached: bool) -> SpriteRecord:
    hot = heat(link)
    color = blend(blend(DULL_PEARL, hot, 0.55 * reached), hot, lit)
    at = (-SIDE_X, tank.FIRST_PEARL_Y + tank.PEARL_PITCH * (link - 1), 0.0)
    return ball(at, PEARL_RADIUS * (0.75 + 0.25 * reached + 0.35 * lit), color, glow=0.75 * lit)


@lru_cache(maxsize=16)
def _gauge(level: float, best_chain: int) -> Sprites:
    """A pearl for each link. Those up to the best chain keep some of their colour."""
    return {
        link: _pearl(link, round(clamp(level - link + 1), 1), link <= best_chain)
        for link in range(1, LONGEST_CHAIN + 1)
    }


def draw(board: Board, ctx: Context) -> None:
    for material in (SMOKED_GLASS, FRAME, GLASS):
        board.add(material, _IN_PLACE)
    board.add(LAMPS, _lamps(ctx.state.tournament))
    board.add(PEARL, _gauge(round(ctx.animation.gauge.at(ctx.time), 1), ctx.state.best_chain))
