"""The cues of Mines. An opening's answer grows with its size, and a mine's is the largest."""

import math
from collections.abc import Sequence

from gpu_puzzles.audio import jingles
from gpu_puzzles.fx.box import Box
from gpu_puzzles.fx.color import WHITE, blend
from gpu_puzzles.fx.cues import Particle, Point, Spray
from gpu_puzzles.fx.effects import Effects
from gpu_puzzles.games.mines.audio import sounds
from gpu_puzzles.games.mines.view import palette
from gpu_puzzles.games.mines.view.geometry import KEY_TOP

WAVE_FROM_CELLS = 9
MOST_WAVE_BURSTS, MOST_WAVE_NOTES = 26, 11
MOST_BLASTS, MOST_BLAST_SOUNDS = 48, 12
FLAG_DROP_SECONDS = 0.1
SPLASH_SECONDS = 0.08  # from an opening until its tile meets the water
BURST_Z = KEY_TOP + 0.15

Spot = tuple[float, float, float]  # x, y and the delay until something happens there

_BUBBLES = Spray(
    Particle.MOTE, speed=1.6, life=1.3, size=0.05, drag=2.6, rise=1.6, glow=2.6, width=0.7,
    height=0.7,
)  # fmt: skip
BLAST_HEIGHT = 3.0
_GLINTS = Spray(
    Particle.SPARK, speed=5.0, life=0.45, size=0.02, slowest=0.4, drag=5.0, glow=5.0,
    width=0.5, height=0.5,
)  # fmt: skip
# Drops fall on through the surface, which hides them.
_SPLASH = Spray(
    Particle.SPARK, speed=2.0, life=0.7, size=0.035, drag=1.0, rise=5.0, sink=16.0, glow=1.8,
    width=0.7, height=0.7,
)  # fmt: skip
_THROWN_WATER = Spray(
    Particle.DROPLET, speed=3.0, life=1.5, size=0.07, slowest=0.05, drag=1.0, rise=11.0, sink=12.0,
    glow=0.6, width=0.7, height=0.7,
)  # fmt: skip
_SPINDRIFT = Spray(
    Particle.MOTE, speed=3.5, life=2.4, size=0.07, slowest=0.0, drag=1.7, rise=15.0, sink=5.0,
    glow=1.2, width=0.6, height=0.6,
)  # fmt: skip
_DEBRIS = Spray(
    Particle.SHARD, speed=4.0, life=2.6, size=0.12, slowest=0.25, drag=1.2, rise=8.0, sink=15.0,
    bed=KEY_TOP - 0.06, glow=0.5, width=0.6, height=0.6, roughness=0.2,
)  # fmt: skip
_FLAMES = Spray(Particle.SPARK, speed=10.0, life=0.8, size=0.035, drag=3.6, rise=5.0, glow=8.0)
_EMBERS = _BUBBLES._replace(speed=4.0, life=2.2, size=0.06, rise=6.0, glow=3.5)


def some(spots: Sequence[Spot], most: int) -> Sequence[Spot]:
    return spots[:: math.ceil(len(spots) / most)] if spots else ()


def opening(fx: Effects, spots: Sequence[Spot], number: int, span: float) -> None:
    """`span` is the board's longer side, and `number` the highest that was revealed."""
    x, y, _ = spots[0]
    at: Point = (x, y, BURST_Z)
    color, count = palette.DIGITS[number], len(spots)
    fx.sound(sounds.tap, number, pan=x / span)
    fx.light((x, y, 0.9), color, 2.4, 0.9, 0.35)
    if count < WAVE_FROM_CELLS:
        for index, (x, y, delay) in enumerate(spots):
            fx.burst(_GLINTS, (x, y, BURST_Z), blend(color, WHITE, 0.3), 5, delay)
            fx.burst(_SPLASH, (x, y, KEY_TOP), palette.FOAM, 5, delay + SPLASH_SECONDS)
            if index:
                fx.sound(sounds.bubble, index + 1, 0.6, x / span, 0.035 * index)
        fx.pulse(palette.ACCENT, 0.02 * count)
        return
    reach, seconds = math.sqrt(count), max(spot[2] for spot in spots)
    for x, y, delay in some(spots, MOST_WAVE_BURSTS):
        fx.burst(_BUBBLES, (x, y, BURST_Z), blend(palette.ACCENT, WHITE, 0.25), 4, delay + 0.1)
        fx.burst(_SPLASH, (x, y, KEY_TOP), palette.FOAM, 6, delay + SPLASH_SECONDS)
    notes = min(MOST_WAVE_NOTES, round(reach))
    for step in range(notes):
        pan = spots[step * count // notes][0] / span
        fx.sound(sounds.bubble, step + 1, pan=pan, delay=0.05 + step * max(0.045, seconds / notes))
    fx.sound(sounds.surge, min(3, int(reach / 4)))
    fx.ring(at, palette.ACCENT, 0.8 * reach, min(0.05 * reach, 0.6), 0.45 + seconds)
    fx.light((at[0], at[1], 1.6), palette.ACCENT, 1.0 + reach, 1.2, 0.5 + seconds)
    fx.pulse(palette.ACCENT, min(1.0, count / 70))
    fx.wave(at, palette.ACCENT, min(0.7, count / 70))
    fx.shake(min(0.012 * reach, 0.2))
    area = Box.around(((x, y, KEY_TOP) for x, y, _ in spots), 1.0)
    fx.feat(f"{count} cells", min(count / 15, 6.0), area, peak=0.2 + seconds / 2, tail=1 + seconds)


def flag(fx: Effects, x: float, y: float, planted: int, span: float) -> None:
    fx.sound(sounds.plant, planted % 4, pan=x / span)
    fx.burst(_GLINTS._replace(speed=3.6), (x, y, BURST_Z), palette.CORAL, 7, FLAG_DROP_SECONDS)
    fx.light((x, y, 0.9), palette.CORAL, 2.0, 1.3, 0.4, FLAG_DROP_SECONDS)


def explosion(fx: Effects, spots: Sequence[Spot], span: float) -> None:
    """The first spot is the mine that was hit."""
    x, y, _ = spots[0]
    at: Point = (x, y, BURST_Z)
    fx.sound(sounds.blast, pan=x / span)
    fx.sound(jingles.defeat, gain=0.7, delay=0.7)
    fx.burst(_FLAMES._replace(speed=14.0 + 0.5 * span, life=1.1), at, palette.FIRE, 150)
    fx.burst(_DEBRIS._replace(speed=9.0, size=0.17, rise=14.0), at, palette.KEY_NEAR, 46)
    fx.burst(_THROWN_WATER._replace(speed=7.0, life=2.2, size=0.1, rise=20.0), at, palette.SEA, 130)
    fx.burst(_SPINDRIFT, at, palette.FOAM, 260)
    fx.wave(at, palette.FIRE, 1.0)
    fx.burst(_EMBERS._replace(speed=9.0), at, palette.GOLD, 60)
    fx.ring(at, palette.FIRE, 0.55 * span, 1.5, 0.8)
    fx.light((x, y, 1.5), palette.FIRE, 0.6 * span, 5.0, 1.0)
    fx.shake(0.05 * span)
    fx.push(at, 0.025, 2.0)
    fx.pulse(palette.ALARM, 1.0)
    fx.feat("mine", 7.0, Box.around(((x, y, 0.0), (x, y, BLAST_HEIGHT)), 3.0), peak=0.3, tail=2.4)
    for x, y, delay in some(spots[1:], MOST_BLASTS):
        fx.burst(_FLAMES._replace(speed=6.5), (x, y, BURST_Z), palette.FIRE, 8, delay)
        fx.burst(_THROWN_WATER, (x, y, BURST_Z), palette.SEA, 9, delay)
        fx.burst(_DEBRIS, (x, y, BURST_Z), palette.KEY_NEAR, 5, delay)
    for index, (x, y, delay) in enumerate(some(spots[1:], MOST_BLAST_SOUNDS)):
        fx.sound(sounds.echo, index % 5, 1.0 - 0.04 * index, x / span, delay)
        fx.light((x, y, 1.0), palette.FIRE, 3.2, 2.4, 0.45, delay)
        fx.ring((x, y, BURST_Z), palette.FIRE, 1.7, 0.0, 0.4, delay)
        fx.shake(0.006 * span, delay)
