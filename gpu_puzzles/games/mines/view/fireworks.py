"""A win: every mine climbs from under its tile as a rocket, and bursts over the harbour."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from gpu_puzzles.audio import jingles
from gpu_puzzles.fx.box import Box
from gpu_puzzles.fx.color import WHITE, Color, blend
from gpu_puzzles.fx.cues import Particle, Point, Spray
from gpu_puzzles.fx.easing import clamp
from gpu_puzzles.fx.effects import Effects
from gpu_puzzles.games.mines.audio import sounds
from gpu_puzzles.games.mines.view import palette
from gpu_puzzles.games.mines.view.effects import MOST_WAVE_NOTES, Spot, some
from gpu_puzzles.games.mines.view.geometry import KEY_TOP
from gpu_puzzles.gfx.sprites.record import SpriteRecord
from gpu_puzzles.gfx.sprites.solids import prop

# Each from the least to the most. A span is the board's longer side.
CLIMB_SECONDS, CLIMB_SPANS, RADIUS_SPANS = (0.5, 2.0), (0.1, 0.3), (0.045, 0.17)
SMALLEST_SPAN, LARGEST_SPAN = 16.0, 44.0  # cells; a larger board is seen zoomed in
FANNING = 0.16  # rockets lean out from the middle, by this share of their way from it
WIDEST_VIEW = 1.3  # of its depth: on a wider field the outer shells burst past the frame
FULLEST_SKY_SECONDS = 2.3
MANY_MINES = 12.0  # with more, ever fewer of the shells are large
MOST_FLIGHTS, MOST_GLITTERS, MOST_LIGHTS = 200, 24, 12  # the largest get cues
COLORS = (palette.GOLD, palette.CORAL, palette.ACCENT, palette.DIGITS[5], palette.DIGITS[1])

_GLITTER = Spray(Particle.MOTE, speed=1.0, life=2.8, size=0.05, slowest=0.1, drag=2.0, glow=4.0)


class Flight(NamedTuple):
    way: Point  # from the tile to the burst
    seconds: float
    radius: float
    color: Color


def flight(x: float, y: float, span: float, mines: int) -> Flight:
    """Of the mine from here."""
    climb, size, hue = ((a * x + b * y + 0.3) % 1.0 for a, b in _EVEN_SPREADS)
    scale = min(max(span, SMALLEST_SPAN), LARGEST_SPAN)
    fanning = FANNING * min(1.0, LARGEST_SPAN / span)
    way = (fanning * x, fanning * y, min(span, scale) * _within(CLIMB_SPANS, climb))
    radius = scale * _within(RADIUS_SPANS, size ** (0.4 * max(1.0, mines / MANY_MINES)))
    return Flight(way, _within(CLIMB_SECONDS, climb), radius, COLORS[int(hue * len(COLORS))])


# Steps along x and y that never fall into a pattern on a grid.
_EVEN_SPREADS = ((0.7549, 0.5698), (0.6180, 0.4142), (0.3247, 0.7321))


def _within(limits: tuple[float, float], share: float) -> float:
    return limits[0] + (limits[1] - limits[0]) * share


def sprites(
    x: float, y: float, since: float, kind: int, one: Flight
) -> tuple[SpriteRecord, SpriteRecord]:
    """The mine, and its shell. Their motion shaders say what they are told."""
    (across, up, height), seconds, radius, color = one
    top = (x + across, y + up, KEY_TOP + height)
    return (
        prop(top, 1.0, palette.IRON, glow=seconds, tint=one.way, custom=(since, kind, 0.0, 0.0)),
        prop(top, radius, color, glow=height, custom=(since + seconds, seconds, across, up)),
    )


def victory(fx: Effects, spots: Sequence[Spot], span: float) -> None:
    """The spots are the mines, in the order that the light reaches them."""
    fx.sound(jingles.fanfare, delay=0.15)
    fx.pulse(palette.ACCENT, 1.2)
    fx.pulse(palette.GOLD, 0.8, 1.4)
    fx.wave((0.0, 0.0, 0.0), palette.ACCENT, 1.0, delay=0.2)
    fx.wave((0.0, 0.0, 0.0), palette.GOLD, 0.8, delay=1.4)
    flights = [
        (flight(x, y, span, len(spots)), x, y, delay) for x, y, delay in some(spots, MOST_FLIGHTS)
    ]
    sky = fmean([one.way[2] for one, *_ in flights] or [0.0])
    half = WIDEST_VIEW * max((abs(y) for _, y, _ in spots), default=0.0)
    seen = [(clamp(x, -half, half), y, z) for x, y, _ in spots for z in (0.0, sky)]
    area = Box.around(seen, 0.5) if seen else None
    fx.feat("cleared", 10.0, area, lead=0.6, peak=FULLEST_SKY_SECONDS, tail=3.4)
    flights.sort(key=lambda one: -one[0].radius)
    for rank, ((way, seconds, radius, color), x, y, delay) in enumerate(flights[:MOST_GLITTERS]):
        top = (x + way[0], y + way[1], KEY_TOP + way[2])
        glitter = _GLITTER._replace(
            speed=2 * radius, sink=0.8 * radius, size=0.035 * math.sqrt(radius)
        )
        fx.burst(glitter, top, blend(color, WHITE, 0.4), 50, delay + seconds)
        if rank < MOST_LIGHTS:
            fx.light(top, color, way[2] + 2.5 * radius, 0.8, 1.2, delay + seconds)
    for index, (x, _, delay) in enumerate(some(spots, MOST_WAVE_NOTES)):
        fx.sound(sounds.firework, index + 3, 0.7, x / span, delay + CLIMB_SECONDS[0])
