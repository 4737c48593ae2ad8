"""The cues of Color Pop. Pitch, light, spray and shake all climb with the chain."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from gpu_puzzles.audio import jingles
from gpu_puzzles.fx.box import Box
from gpu_puzzles.fx.color import WHITE, blend
from gpu_puzzles.fx.cues import Particle, Point, Spray
from gpu_puzzles.fx.easing import clamp
from gpu_puzzles.fx.effects import Effects
from gpu_puzzles.games.colorpop.audio import sounds
from gpu_puzzles.games.colorpop.bots.note import LONGEST_CHAIN
from gpu_puzzles.games.colorpop.rules.events import ChainEnded
from gpu_puzzles.games.colorpop.rules.field import GREY, HEIGHT, WIDTH, YELLOW, Cell, Field, Link
from gpu_puzzles.games.colorpop.rules.logic import FALL_TICKS, POP_TICKS
from gpu_puzzles.games.colorpop.view.jellies import POP_SECONDS
from gpu_puzzles.games.colorpop.view.palette import (
    JELLIES,
    JELLY_Z,
    PIECES,
    SAND_Y,
    SIDE_X,
    center,
    heat,
)
from gpu_puzzles.sim.clock import TICK_RATE

BURST_Z = JELLY_Z + 0.5
LINK_SECONDS = (POP_TICKS + FALL_TICKS) / TICK_RATE
SPARKS_FROM_LINK, GUSH_FROM_LINK, BUBBLES_FROM_LINK, JETS_FROM_LINK = 3, 5, 6, 9
WAVE_SECONDS = 2.2
HEADLINE_FROM_LINKS, FANFARE_FROM_LINKS = 4, 8
DROP_SECONDS, FINALE_SECONDS, FEAT_MARGIN = 0.9, 2.2, 0.9
SHAKE = 0.08  # cells
MIDDLE: Point = (0.0, HEIGHT / 2, BURST_Z)
_FINALE_AREA = Box.around((MIDDLE,), WIDTH / 2)
_PRAISE = ((19, "Perfect"), (14, "Unbelievable"), (11, "Spectacular"), (8, "Superb"), (0, "Sweet"))


class Climb(NamedTuple):
    """A quantity that grows with each link of a chain."""

    start: float
    per_link: float

    def at(self, link: int) -> float:
        return self.start + self.per_link * link


LINK_SHAKE = Climb(SHAKE, 0.04)
LIGHT_RADIUS, LIGHT_POWER = Climb(3.0, 0.22), Climb(1.0, 0.09)
RING_RADIUS, RING_BEND, RING_SECONDS = Climb(1.7, 0.42), Climb(-0.09, 0.09), Climb(0.34, 0.02)
PULSE, WAVE, CALLOUT_SIZE = Climb(0.01, 0.016), Climb(0.0, 0.05), Climb(1.0, 0.055)
# In cells/s.
DROPLET_SPEED, SPARK_SPEED, JET_SPEED = Climb(6.5, 0.7), Climb(9.0, 1.3), Climb(17.0, 0.9)
GUSH_RISE, CONFETTI_SPEED = Climb(24.0, 2.0), Climb(13.0, 0.7)
# When a long chain ends.
FINALE_ZOOM, FINALE_PULSE = Climb(0.0, 0.003), Climb(0.0, 0.06)
FINALE_RING_RADIUS, FINALE_RING_BEND = Climb(7.0, 0.5), Climb(0.0, 0.1)

_BLOBS = Spray(
    Particle.DROPLET, speed=4.5, life=0.55, size=0.23, slowest=0.3, gravity=15.0, drag=3.0,
    lift=2.0, rise=2.0, glow=0.15, width=0.55, height=0.55, ground=0.0,
)  # fmt: skip
_DROPLETS = _BLOBS._replace(
    life=1.5, size=0.1, drag=2.0, lift=3.5, rise=5.0, glow=0.45, ground=SAND_Y
)
# Toward the lens, and fast enough outward to leave the board clear as they near it.
_GUSH = _DROPLETS._replace(
    speed=7.5, slowest=0.5, life=1.2, size=0.3, gravity=3.0, lift=0.0, drag=2.2
)
_CONFETTI = _DROPLETS._replace(life=2.6, size=0.17, gravity=8.0)
_SPLASH = Spray(
    Particle.DROPLET, speed=5.5, life=0.42, size=0.065, gravity=22.0, drag=2.5, rise=1.0, glow=0.4,
    heading=math.pi / 2, spread=2.7, width=0.8,
)  # fmt: skip
_SPARKS = Spray(
    Particle.SPARK, speed=0.0, life=0.8, size=0.03, slowest=0.3, gravity=3.0, drag=3.0, rise=3.0,
    glow=4.5, width=0.25, height=0.25,
)  # fmt: skip
_BUBBLES = Spray(
    Particle.MOTE, speed=17.0, life=2.6, size=0.085, slowest=0.35, gravity=-2.6, drag=1.8,
    rise=2.0, glow=2.6,
)  # fmt: skip
_JET = Spray(
    Particle.SPARK, speed=0.0, life=1.2, size=0.04, slowest=0.25, gravity=12.0, drag=1.3, glow=5.0,
    spread=0.36,
)  # fmt: skip


def pan(x: float) -> float:
    return x / WIDTH


def _middle(cells: Sequence[Cell]) -> Point:
    return (*center(fmean(x for x, _ in cells), fmean(y for _, y in cells)), BURST_Z)


def splash(fx: Effects, cell: Cell, color: int, rows: int, delay: float) -> None:
    x, y = center(*cell)
    fx.sound(sounds.squelch, cell[1], 0.55 + 0.04 * rows, pan(x), delay)
    if rows > 1:
        fx.burst(
            _SPLASH._replace(ground=y - 0.55),
            (x, y - 0.42, BURST_Z),
            JELLIES[color],
            2 + rows // 2,
            delay,
        )
        fx.shake(0.006 * rows, delay)


def burst(fx: Effects, cell: Cell, color: int, link: int, delay: float = 0.0) -> None:
    at, tint = (*center(*cell), BURST_Z), JELLIES[color]
    fx.burst(_BLOBS, at, tint, 5, delay)
    if color != GREY:
        fx.burst(_DROPLETS._replace(speed=DROPLET_SPEED.at(link)), at, tint, 6 + link // 2, delay)


def swell(fx: Effects, field: Field, link: Link) -> None:
    fx.sound(sounds.swell, link.number, pan=pan(_middle(link.cells)[0]))
    for group in link.groups[:2]:
        x, y, _ = _middle(group)
        color = JELLIES[field[group[0][0]][group[0][1]]]
        fx.light((x, y, 1.1), color, 2.6, 0.7, POP_SECONDS, 0.4 * POP_SECONDS)


def pop(fx: Effects, field: Field, link: Link) -> None:
    """`field` still holds what pops."""
    number, hot, at = min(link.number, LONGEST_CHAIN), heat(link.number), _middle(link.cells)
    for x, y in link.cells:
        burst(fx, (x, y), field[x][y], number)
    for group in link.groups:
        spot, color = _middle(group), JELLIES[field[group[0][0]][group[0][1]]]
        bright = blend(color, WHITE, PIECES.spark_white)
        fx.light((*spot[:2], 1.2), bright, LIGHT_RADIUS.at(number), LIGHT_POWER.at(number))
        fx.ring(spot, color, RING_RADIUS.at(number), RING_BEND.at(number), RING_SECONDS.at(number))
        if number >= SPARKS_FROM_LINK:
            fx.burst(_SPARKS._replace(speed=SPARK_SPEED.at(number)), spot, bright, 6 * number)
        if number >= GUSH_FROM_LINK:
            fx.burst(_gush(number), spot, color, number)
    fx.wave(at, hot, WAVE.at(number), WAVE_SECONDS)
    if number >= BUBBLES_FROM_LINK:
        fx.burst(_BUBBLES, at, hot, 4 * number)
    if number >= JETS_FROM_LINK:
        _jets(fx, number, 9 * (number - JETS_FROM_LINK + 2))
    fx.sound(sounds.pop, link.number, pan=pan(at[0]))
    fx.shake(LINK_SHAKE.at(number))
    for third in range(3):  # spread over the link, so that the water warms steadily
        fx.pulse(hot, PULSE.at(number), third * LINK_SECONDS / 3)
    _link_feat(fx, link)
    # Over the highest gap, which is the likeliest to stay empty, and clear of the walls.
    label_x, label_y, _ = max(map(_middle, link.groups), key=lambda spot: spot[1])
    label_at = (clamp(label_x, -1.6, 1.6), label_y + 0.3, BURST_Z)
    text = f"{link.number} CHAIN" if link.number > 1 else f"+{link.points:,}"
    fx.callout(text, color=hot, size=CALLOUT_SIZE.at(number), at=label_at, life=0.5)


def _link_feat(fx: Effects, link: Link) -> None:
    """The first takes in the drop that fires it."""
    number, spots = link.number, [(*center(*cell), JELLY_Z) for cell in link.cells]
    area = Box.around(spots, FEAT_MARGIN)
    if number == 1:
        area = area._replace(top=HEIGHT + 0.5)
    lead = POP_SECONDS + DROP_SECONDS * (number == 1)
    fx.feat(f"{number} chain", _weight(number), area, lead=lead, follows=number > 1)


def _weight(links: int) -> float:
    return links**2 / 14


def _gush(link: int) -> Spray:
    return _GUSH._replace(rise=GUSH_RISE.at(link))


def _jets(fx: Effects, link: int, count: int, delay: float = 0.0) -> None:
    """Fountains from the sand, out beyond the gauge and the previews."""
    for side in (-1, 1):
        jet = _JET._replace(speed=JET_SPEED.at(link), heading=math.pi / 2 - 0.16 * side)
        fx.burst(jet, (side * (SIDE_X + 1.5), SAND_Y, BURST_Z), heat(link), count, delay)


def chain_ended(fx: Effects, chain: ChainEnded) -> None:
    links = min(chain.links, LONGEST_CHAIN)
    count, size = f"{chain.links} chain", 0.7 + 0.04 * links
    if chain.emptied:
        headline, praise = (
            ("ALL CLEAR!", count)
            if links < FANFARE_FROM_LINKS
            else (count.upper() + "!", "All clear")
        )
        detail = f"{praise} · +{chain.points + chain.bonus:,}"
        fx.callout(headline, detail, JELLIES[YELLOW], max(size, 1.1), life=2.2)
    elif links >= HEADLINE_FROM_LINKS:
        praise = next(word for least, word in _PRAISE if links >= least)
        detail = f"{praise} · +{chain.points:,}"
        fx.callout(f"{count.upper()}!", detail, heat(links), size, life=1.1 + 0.06 * links)
    if chain.emptied or links >= FANFARE_FROM_LINKS:
        _celebrate(fx, max(links, FANFARE_FROM_LINKS))
        label, weight = count if links >= FANFARE_FROM_LINKS else "all clear", _weight(links + 1)
        fx.feat(label, max(weight, 6.0), _FINALE_AREA, peak=0.3, tail=FINALE_SECONDS, follows=True)


def _celebrate(fx: Effects, links: int) -> None:
    fx.sound(jingles.fanfare, links // 5)
    fx.push(MIDDLE, FINALE_ZOOM.at(links))
    fx.pulse(heat(links), FINALE_PULSE.at(links))
    fx.ring(MIDDLE, heat(links), FINALE_RING_RADIUS.at(links), FINALE_RING_BEND.at(links), 1.0)
    fx.wave(MIDDLE, heat(links), 1.0, 1.5 * WAVE_SECONDS)
    confetti = _CONFETTI._replace(speed=CONFETTI_SPEED.at(links))
    for color in range(1, GREY):
        fx.burst(confetti, MIDDLE, JELLIES[color], 2 * links, 0.03 * color)
        fx.burst(_gush(links), MIDDLE, JELLIES[color], links, 0.03 * color)
    for volley in range(links // 4):
        _jets(fx, links - 3 * volley, 5 * links, 0.22 * volley)
