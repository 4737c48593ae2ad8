"""Cues: effects with a birth time and a bounded life. Lengths are in the board's units."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import chain
from typing import Any, NamedTuple, TypeVar

from gpu_puzzles.fx.box import Box
from gpu_puzzles.fx.box import Point as Point
from gpu_puzzles.fx.color import Color

# Synthesises a sound from a pitch step, such as a tile's rank or a chain's link.
Recipe = Callable[[int], Any]

NOWHERE = -1e6
BOTH_SIDES = -1


class Particle(IntEnum):
    """Shaders know these by the same names."""

    SPARK = 0  # a glowing streak along its motion
    MOTE = 1  # a soft glowing dot
    DROPLET = 2  # a glossy ball
    SHARD = 3  # a tumbling splinter
    BLOCK = 4  # a tumbling cube


class Spray(NamedTuple):
    """How a burst's particles look and fly."""

    particle: Particle
    speed: float  # units/s along the board, for the fastest
    life: float  # s, for the longest-lived
    size: float  # units
    slowest: float = 0.3  # the slowest one's share of `speed`
    gravity: float = 0.0  # units/s², down the screen
    drag: float = 2.4  # 1/s
    lift: float = 0.0  # units/s, up the screen
    rise: float = 0.0  # units/s, toward the camera
    glow: float = 0.0  # HDR emission; above 1 it blooms
    heading: float = 0.0  # radians, anticlockwise from the right
    spread: float = math.tau  # radians, around the heading
    width: float = 0.0  # the rectangle that they are born in
    height: float = 0.0
    ground: float = NOWHERE  # the y at which they land, bounce and lie
    sink: float = 0.0  # units/s², into the board
    bed: float = NOWHERE  # the z at which they land
    metal: float = 0.0  # debris has its piece's finish
    roughness: float = 0.3

    def reach(self, age: float) -> float:
        """How far the fastest has flown, gravity aside. The vertex shader does the same sum."""
        return self.speed * (1.0 - math.exp(-self.drag * age)) / self.drag


class Burst(NamedTuple):
    birth: float
    life: float
    at: Point
    color: Color
    particles: int
    spray: Spray
    seed: int

    def __hash__(self) -> int:
        return self.seed  # hundreds are looked up in every frame, and this is enough to part them


class Light(NamedTuple):
    birth: float
    life: float
    at: Point
    color: Color
    radius: float
    power: float


class Ring(NamedTuple):
    """A shock ring: it glows, and bends the picture as it passes."""

    birth: float
    life: float
    at: Point
    color: Color
    radius: float
    bend: float


class Wave(NamedTuple):
    """Spreads from a feat through the place, whose shaders answer it."""

    birth: float
    life: float
    at: Point
    color: Color
    strength: float


class Shake(NamedTuple):
    birth: float
    life: float
    amount: float


class Pulse(NamedTuple):
    """Excitement, which the place answers."""

    birth: float
    life: float
    color: Color
    strength: float


class Push(NamedTuple):
    """The camera leans in on a point and back out."""

    birth: float
    life: float
    at: Point
    zoom: float


class Callout(NamedTuple):
    """Words over the board: a headline, or with `at` a small figure that floats from there."""

    birth: float
    life: float
    text: str
    detail: str
    color: Color
    size: float  # a multiple of the usual size
    at: Point | None


class Sound(NamedTuple):
    birth: float
    life: float
    recipe: Recipe
    step: int
    gain: float
    pan: float  # from -1, left, to 1, right


class Feat(NamedTuple):
    """Something worth filming and finding again. Its birth is its climax."""

    birth: float
    life: float
    label: str
    weight: float  # about 1 for a good move and 10 for the best that a game offers
    area: Box | None  # where it happens, or None for the whole board
    lead: float  # seconds, from what sets it off
    peak: float  # until there is most to see
    tail: float  # and until its payoff is over
    follows: bool  # from the feat before it, as a chain's link does
    side: int  # of a match, or BOTH_SIDES


Cue = Burst | Light | Ring | Wave | Shake | Pulse | Push | Callout | Sound | Feat
C = TypeVar("C", bound=Cue)


@dataclass(frozen=True)
class Cues:
    """Those of the last moments and the next, by kind, since each reader wants one kind."""

    _by_kind: Mapping[type, tuple[Any, ...]] = field(default_factory=dict)

    def __iter__(self) -> Iterator[Cue]:
        return chain.from_iterable(self._by_kind.values())

    def of(self, kind: type[C]) -> tuple[C, ...]:
        """In the order in which they were made. Some may be over, or not yet born."""
        return self._by_kind.get(kind, ())

    def plus(self, new: Iterable[Cue], forget_before: float) -> "Cues":
        """Only the oldest are forgotten, which costs nothing for those that stay."""
        by_kind = {}
        for kind, cues in self._by_kind.items():
            for first, cue in enumerate(cues):
                if cue.birth + cue.life >= forget_before:
                    by_kind[kind] = cues[first:]
                    break
        added = defaultdict(list)
        for cue in new:
            added[type(cue)].append(cue)
        for kind, more in added.items():
            by_kind[kind] = by_kind.get(kind, ()) + tuple(more)
        return Cues(by_kind)

    def recolored(self, colors: Mapping[Color, Color]) -> "Cues":
        """Those that have one of these colours get the one that it maps to."""
        by_kind = dict(self._by_kind)
        for kind in (Burst, Light, Ring, Wave, Pulse, Callout):
            cues = by_kind.get(kind, ())
            by_kind[kind] = tuple(
                c._replace(color=colors[c.color]) if c.color in colors else c for c in cues
            )
        return Cues(by_kind)

    def born_by(self, time: float) -> "Cues":
        kinds = self._by_kind.items()
        return Cues({kind: tuple(c for c in cues if c.birth <= time) for kind, cues in kinds})


NO_CUES = Cues()

SHAKE_DECAY_PER_SECOND = 6.0
SHAKE_HZ = 16.0
SHAKE_VERTICAL_SHARE = 0.6
SHAKE_VERTICAL_RATE = 1.3


def shake_amount(shakes: list[Shake], time: float) -> float:
    """Each shake adds to what remains of those before it."""
    return sum([s.amount * math.exp(SHAKE_DECAY_PER_SECOND * (s.birth - time)) for s in shakes])


def shake_offset(amount: float, time: float) -> tuple[float, float]:
    angle = math.tau * SHAKE_HZ * time
    return (
        amount * math.sin(angle),
        amount * SHAKE_VERTICAL_SHARE * math.sin(angle * SHAKE_VERTICAL_RATE),
    )
