from pathlib import Path

from gpu_puzzles.audio import jingles
from gpu_puzzles.fx.color import rgb
from gpu_puzzles.fx.cues import Particle, Spray
from gpu_puzzles.gfx.place import Place
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.gfx.sprites.solids import Material, solid
from gpu_puzzles.present.controls import Binding, Controls
from gpu_puzzles.present.presentation import Presentation, Stat
from tests.lights_out.game import LAMPS

AMBER, SLATE = rgb(0xFFC53D), rgb(0x2A3158)
SPARKS = Spray(Particle.SPARK, speed=5.0, life=0.6, size=0.02, glow=5.0)


class Keys(Controls):
    def press(self, command, state):
        return (("press", int(command)),)


def present(animation, state, events, fx):
    for event in events:
        fx.burst(SPARKS, (event.lamp, 0.0, 0.4), AMBER, 30)
        fx.sound(jingles.refused)
    fx.status = f"{state.lit.bit_count()} lit"


def draw(board, ctx):
    lamps = {}
    for lamp in range(LAMPS):
        lit = ctx.state.lit >> lamp & 1
        lamps[lamp] = solid((lamp, 0, 0), (0.8, 0.8, 0.3), AMBER if lit else SLATE, glow=lit)
    board.add(Material(), lamps)


PRESENTATION = Presentation(
    tagline="Put them all out.",
    how_to_play=("Pressing a lamp flips it and the next.",),
    modes={"classic": "Six lamps."},
    place=Place(str(Path(__file__).with_name("atmosphere.glsl"))),
    accent=AMBER,
    bindings=tuple(Binding(str(n), f"Lamp {n + 1}", (f"_{n + 1}",)) for n in range(LAMPS)),
    controls=Keys,
    open=lambda state, fx: None,
    present=present,
    framing=lambda state, user: Rect(-0.5, -2.0, LAMPS, 4.0),
    draw=draw,
    stats=lambda state: [Stat("moves", str(state.moves))],
    tension=lambda state: 0.0,
    verdict=lambda state: ("ALL OUT", f"in {state.moves} moves"),
)
