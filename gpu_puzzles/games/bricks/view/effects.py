"""The sparks, light, shake and sound that answer each event of Bricks."""

import math
from typing import NamedTuple

from gpu_puzzles.audio import jingles
from gpu_puzzles.fx.box import Box
from gpu_puzzles.fx.color import Color, blend
from gpu_puzzles.fx.cues import Particle, Point, Spray
from gpu_puzzles.fx.effects import Effects
from gpu_puzzles.games.bricks.audio import sounds
from gpu_puzzles.games.bricks.rules import state as events
from gpu_puzzles.games.bricks.rules.field import BLAST, MOST_HIT_POINTS, MULTIBALL
from gpu_puzzles.games.bricks.rules.physics import PADDLE_TOP, Contact
from gpu_puzzles.games.bricks.rules.state import State
from gpu_puzzles.games.bricks.view import court, palette
from gpu_puzzles.games.bricks.view.palette import pan, world
from gpu_puzzles.ui import style


class Flash(NamedTuple):
    z: float
    radius: float
    power: float
    life: float

    def cue(self, fx: Effects, at: Point, color: Color) -> None:
        fx.light((at[0], at[1], self.z), color, self.radius, self.power, self.life)


class Shock(NamedTuple):
    radius: float
    bend: float
    life: float


BREAK_Z = 0.4
FEAT_MARGIN, CLEAR_MARGIN = 1.3, 2.2
COMBOS_SHOWN, COMBO_SIZE, COMBO_SECONDS = (10, 25, 50, 100, 200), 1.4, 0.8
CATCH_SECONDS, CLEAR_SECONDS, CLEAR_DELAY_SECONDS = 0.9, 1.5, 0.6
HIGHEST_PITCH_STEP, RIPPLING_STEPS = 11, 5

RETURN_FLASH, BREAK_FLASH = Flash(0.2, 2.4, 2.5, 0.3), Flash(0.7, 2.2, 1.8, 0.3)
BLAST_FLASH, LOSS_FLASH = Flash(0.9, 3.6, 4.0, 0.45), Flash(1.0, 5.0, 3.0, 0.8)
CLEAR_FLASH = Flash(1.5, 9.0, 4.0, 1.0)
RECALL_RING, CATCH_RING = Shock(1.2, 0.0, 0.6), Shock(1.7, 0.0, 0.45)
SPLIT_RING, BLAST_RING = Shock(1.6, 0.4, 0.45), Shock(2.3, 1.0, 0.5)
LOSS_RING, CLEAR_RING = Shock(3.0, 0.8, 0.6), Shock(9.0, 1.6, 1.0)
CRACK_SHAKE, BREAK_SHAKE, LOSS_SHAKE, CLEAR_SHAKE = 0.024, 0.015, 0.48, 0.3
BLAST_SHAKE = 0.02  # chains add these up, and any more fails the flash check
BREAK_PULSE, BLAST_PULSE, FASTER_PULSE, LOSS_PULSE = 0.05, 0.16, 0.3, 0.8
BLAST_WAVE, WAVE_SECONDS = 0.9, 5.0
CLEAR_ZOOM, CLEAR_ZOOM_SECONDS = 0.14, 2.0
SHELL_SPEED_STEP, SHELL_DELAY_SECONDS = 4.0, 0.07  # from each colour of the firework to the next

SPLINTERS = Spray(
    Particle.SHARD, speed=5.5, life=0.8, size=0.085, gravity=11.0, drag=1.1, lift=1.6, rise=0.9,
    glow=2.0, width=0.8, height=0.3, ground=court.GUTTER_Y,
)  # fmt: skip
CHIPS = SPLINTERS._replace(size=0.06)
PADDLE_SPLINTERS = SPLINTERS._replace(width=1.6, lift=4.0)
PADDLE_PARTS = PADDLE_SPLINTERS._replace(
    particle=Particle.BLOCK, life=1.8, size=0.1, lift=5.0, glow=0.3, metal=0.5
)
SPARKS = Spray(Particle.SPARK, speed=8.0, life=0.45, size=0.026, gravity=6.0, drag=4.0, glow=6.0)
RETURN_SPARKS = SPARKS._replace(heading=math.pi / 2, spread=2.4)
RAIL_SPARKS, BREAK_SPARKS = SPARKS._replace(speed=5.0), SPARKS._replace(width=0.8, height=0.3)
BLAST_SPARKS = SPARKS._replace(speed=15.0, life=0.75)
SHELL = SPARKS._replace(speed=12.0, life=1.5, slowest=0.6, drag=2.2, size=0.03)
FOUNTAIN = SPARKS._replace(speed=15.0, life=1.0, heading=math.pi / 2, spread=0.9, drag=2.5)
CATCH_FOUNTAIN = FOUNTAIN._replace(speed=8.0, life=0.6, width=1.2)
LOSS_FOUNTAIN = FOUNTAIN._replace(width=1.6, spread=2.0)
FIRE = Spray(
    Particle.MOTE, speed=3.6, life=0.6, size=0.42, gravity=-2.0, drag=4.5, rise=3.0, glow=1.1
)


def launch(x: float, fx: Effects) -> None:
    fx.sound(sounds.launch, pan=pan(x))


def recall(at: Point, fx: Effects) -> None:
    fx.ring(at, palette.ACCENT, *RECALL_RING)


def speed_up(fx: Effects) -> None:
    fx.pulse(palette.FAST_BALL, FASTER_PULSE)


def paddle_hit(contact: Contact, fx: Effects) -> None:
    at = world(contact.x, contact.y)
    fx.sound(sounds.paddle, pan=pan(contact.x))
    fx.burst(RETURN_SPARKS, at, palette.ACCENT, count=9)
    RETURN_FLASH.cue(fx, at, palette.ACCENT)


def rail_hit(contact: Contact, fx: Effects) -> None:
    fx.sound(sounds.rail, pan=pan(contact.x))
    fx.burst(RAIL_SPARKS, world(contact.x, contact.y), palette.ACCENT, count=5)


def steel_hit(contact: Contact, fx: Effects) -> None:
    fx.sound(sounds.steel, pan=pan(contact.x))
    fx.burst(SPARKS, world(contact.x, contact.y), style.GOLD, count=7)


def crack(state: State, event: events.Cracked, fx: Effects) -> None:
    x, y = state.grid.center(event.cell)
    fx.sound(sounds.crack, event.left, pan=pan(x))
    fx.burst(CHIPS, world(x, y, BREAK_Z), palette.BRICKS[event.left + 1], count=5)
    fx.shake(CRACK_SHAKE)


def shatter(event: events.Broke, fx: Effects) -> None:
    at, color, side = world(event.x, event.y, BREAK_Z), palette.BRICKS[event.kind], pan(event.x)
    fx.burst(SPLINTERS, at, color, count=5)
    fx.burst(BREAK_SPARKS, at, color, count=8)
    fx.sound(sounds.shatter, _pitch_step(event.combo), 0.5 if event.by_fuse else 1.0, side)
    fx.pulse(color, BREAK_PULSE)
    area = Box.around((at,), FEAT_MARGIN)
    fx.feat("combo", 0.12, area, tail=0.5)
    if event.kind == BLAST:
        fx.sound(sounds.blast, event.combo % 4, pan=side)
        fx.burst(FIRE, at, color, count=7)
        fx.burst(BLAST_SPARKS, at, style.GOLD, count=20)
        fx.ring(at, blend(color, style.GOLD, 0.4), *BLAST_RING)
        BLAST_FLASH.cue(fx, at, color)
        fx.shake(BLAST_SHAKE)
        fx.pulse(color, BLAST_PULSE)
        fx.feat("blast", 0.8, area, peak=0.2, tail=0.9)
    else:
        BREAK_FLASH.cue(fx, at, color)
        fx.shake(BREAK_SHAKE)
    if event.kind == MULTIBALL:
        fx.sound(sounds.power_up, 2, pan=side)
        fx.ring(at, color, *SPLIT_RING)
        fx.feat("multiball", 0.7, area)
    if event.combo in COMBOS_SHOWN:
        fx.callout(f"×{event.combo}", color=style.GOLD, size=COMBO_SIZE, at=at, life=COMBO_SECONDS)


def blast_wave(at: Point, fx: Effects) -> None:
    fx.wave(at, palette.BLAST_LIGHT, BLAST_WAVE, WAVE_SECONDS)


def catch(capsule: events.Capsule, fx: Effects) -> str:
    """Returns the news, for the status line."""
    (name, color), at = palette.POWERS[capsule.power], world(capsule.x, PADDLE_TOP)
    fx.sound(sounds.power_up, capsule.power, pan=pan(capsule.x))
    fx.ring(at, color, *CATCH_RING)
    fx.burst(CATCH_FOUNTAIN, at, color, count=20)
    fx.callout(name, color=color, at=at, life=CATCH_SECONDS)
    return f"caught {name.lower()}" if name.isalpha() else "extra life"


def drain(state: State, event: events.Drained, fx: Effects) -> str:
    """Returns the news, if it is any."""
    if not event.last:
        fx.sound(sounds.drain, 0, gain=0.6, pan=pan(event.x))
        fx.burst(FOUNTAIN, world(event.x, 0.0), style.DANGER, count=18)
        return ""
    fx.sound(jingles.defeat if state.outcome == "lost" else sounds.drain, 1)
    at = world(event.x, PADDLE_TOP)
    fx.burst(PADDLE_PARTS, at, palette.PADDLE, count=18)
    fx.burst(PADDLE_SPLINTERS, at, palette.ACCENT, count=26)
    fx.burst(LOSS_FOUNTAIN, at, style.DANGER, count=30)
    fx.ring(at, style.DANGER, *LOSS_RING)
    LOSS_FLASH.cue(fx, at, style.DANGER)
    fx.shake(LOSS_SHAKE)
    fx.pulse(style.DANGER, LOSS_PULSE)
    return "ball lost"


def clear(at: Point, bonus: int, fx: Effects) -> None:
    fx.push(at, CLEAR_ZOOM, CLEAR_ZOOM_SECONDS)
    fx.ring(at, palette.ACCENT, *CLEAR_RING)
    CLEAR_FLASH.cue(fx, at, palette.ACCENT)
    fx.shake(CLEAR_SHAKE)
    fx.pulse(palette.ACCENT, 1.0)
    fx.wave(at, palette.ACCENT, 1.0, WAVE_SECONDS)
    for n in range(MOST_HIT_POINTS):
        shell = SHELL._replace(speed=SHELL.speed + SHELL_SPEED_STEP * n)
        fx.burst(shell, at, palette.BRICKS[n + 1], count=55, delay=SHELL_DELAY_SECONDS * n)
    fx.sound(jingles.fanfare, delay=0.1)
    fx.callout(
        "LEVEL CLEAR", f"+{bonus:,}", palette.ACCENT, life=CLEAR_SECONDS, delay=CLEAR_DELAY_SECONDS
    )
    fx.feat("level clear", 3.0, Box.around((at,), CLEAR_MARGIN), peak=0.3, tail=2.0)


def _pitch_step(combo: int) -> int:
    """It climbs, and then ripples down and up: one high note over and over would be a whine."""
    beyond = combo - 1 - HIGHEST_PITCH_STEP
    if beyond <= 0:
        return combo - 1
    return HIGHEST_PITCH_STEP - RIPPLING_STEPS + abs(beyond % (2 * RIPPLING_STEPS) - RIPPLING_STEPS)
