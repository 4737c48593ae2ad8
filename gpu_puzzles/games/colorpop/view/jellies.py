"""How jellies move: the pair's glide, falls, the ripple of a landing and the swell before a pop."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gpu_puzzles.fx.easing import clamp, ease_in, ease_out, lerp, progress, smooth
from gpu_puzzles.fx.tracks import Leg, Path, Spring, Track
from gpu_puzzles.games.colorpop.rules.logic import POP_TICKS
from gpu_puzzles.games.colorpop.rules.pair import Colors, Pair
from gpu_puzzles.games.colorpop.view.palette import PREVIEW_SLOTS, SIDE_X, center
from gpu_puzzles.sim.clock import TICK_RATE

GLIDE, SINK, SPIN = Spring(1900.0, 66.0), Spring(900.0, 46.0), Spring(1500.0, 56.0)
ENTER_SECONDS = 0.15
POP_SECONDS = POP_TICKS / TICK_RATE
SWELL_GROWTH = 0.2
STRETCH_PER_SPEED, MOST_STRETCH = 0.011, 0.26  # for each cell/s

WOBBLE = Spring(620.0, 11.5)
RIPPLE_SECONDS = 0.9
RIPPLE_SECONDS_PER_ROW = 0.032
RIPPLE_KEPT_PER_ROW = 0.66
MOST_SQUASH = 0.36
BULGE = 0.62  # how much wider a jelly gets for each unit that it is squashed


class Pose(NamedTuple):
    x: float
    y: float
    wide: float = 1.0
    tall: float = 1.0


class Jelly(NamedTuple):
    color: int
    path: Path
    swells: float = math.inf  # when its group began to pop


class Ripple(NamedTuple):
    row: int
    time: float
    kick: float  # squash/s


class Flight(NamedTuple):
    """The pair in play."""

    colors: Colors
    x: Track
    y: Track
    angle: Track  # radians, clockwise from straight up
    born: float

    @classmethod
    def of(cls, pair: Pair, born: float) -> "Flight":
        x, y = center(pair.x, pair.y)
        angle = Track(SPIN, pair.rotation * math.pi / 2)
        return cls(pair.colors, Track(GLIDE, x), Track(SINK, y), angle, born)

    def following(self, pair: Pair, turn: int, now: float) -> "Flight":
        x, y = center(pair.x, pair.y)
        angle = self.angle.toward(self.angle.target + turn * math.pi / 2, now)
        return self._replace(x=self.x.toward(x, now), y=self.y.toward(y, now), angle=angle)

    def swapped(self, turn: int, now: float) -> "Flight":
        """The new pivot starts from where its colour is, and the two tumble over each other."""
        x, y = self._points(now)[1]
        spin = self.angle.at(now) - self.angle.target - turn * math.pi
        return self._replace(
            colors=(self.colors[1], self.colors[0]),
            x=Track(GLIDE, self.x.target, now, x - self.x.target),
            y=Track(SINK, self.y.target, now, y - self.y.target),
            angle=Track(SPIN, self.angle.target, now, spin),
        )

    def poses(self, time: float) -> list[Pose]:
        """The pivot's and its partner's. They come over from the first preview."""
        instant = 1e-3
        entered = ease_out(progress(time, self.born, ENTER_SECONDS))
        slot_y, slot_scale = PREVIEW_SLOTS[0]
        scale, poses = lerp(slot_scale, 1.0, entered), []
        moments = zip(self._points(time), self._points(time + instant), strict=True)
        for index, ((x, y), (next_x, next_y)) in enumerate(moments):
            wide, tall = stretch((next_x - x) / instant, (next_y - y) / instant)
            x, y = lerp(SIDE_X, x, entered), lerp(slot_y + index * slot_scale, y, entered)
            poses.append(Pose(x, y, wide * scale, tall * scale))
        return poses

    def _points(self, time: float) -> tuple[tuple[float, float], tuple[float, float]]:
        x, y, angle = self.x.at(time), self.y.at(time), self.angle.at(time)
        return (x, y), (x + math.sin(angle), y + math.cos(angle))


def stretch(vx: float, vy: float) -> tuple[float, float]:
    """Drawn out along its motion, with its area kept."""
    tall = 1.0 + clamp(STRETCH_PER_SPEED * (abs(vy) - abs(vx)), -0.6 * MOST_STRETCH, MOST_STRETCH)
    return 1.0 / tall, tall


def fall_seconds(rows: float) -> float:
    """Long falls are faster than gravity, so that they end about when the rules search again."""
    return 0.125 * math.pow(rows, 0.25)


def drop_seconds(rows: int) -> float:
    return 0.04 + 0.006 * rows


def impact(rows: float) -> float:
    """The kick of a landing from this height."""
    return 5.5 + 2.3 * math.sqrt(rows)


def fallen(jelly: Jelly, rows: int, start: float, now: float) -> Jelly:
    leg = Leg(start, fall_seconds(rows), 0.0, -rows, ease_in)
    return jelly._replace(path=jelly.path.then(leg, now))


def swelling(jelly: Jelly, time: float) -> float:
    """From 0 to 1, which is the instant that it bursts."""
    return progress(time, jelly.swells, POP_SECONDS)


def is_at_rest(column: Iterable[Jelly], ripples: Iterable[Ripple], time: float) -> bool:
    """Every fall ends in a ripple, which outlasts it."""
    if any(time < ripple.time + RIPPLE_SECONDS for ripple in ripples):
        return False
    return all(jelly.swells > time for jelly in column)


def column_poses(
    column: Iterable[Jelly], ripples: Iterable[Ripple], time: float, sag: float = 0.0
) -> Iterator[Pose]:
    """From the floor up. Each rides on the squash of those under it, so they stay in touch."""
    live = [ripple for ripple in ripples if 0.0 < time - ripple.time < RIPPLE_SECONDS]
    sunk = 0.0
    for row, jelly in enumerate(column):
        path, squash = jelly.path, 0.0
        for source, start, kick in live:
            rows = abs(row - source)
            age = time - start - RIPPLE_SECONDS_PER_ROW * rows
            squash += WOBBLE.ring(kick * RIPPLE_KEPT_PER_ROW**rows, age)
        squash = MOST_SQUASH * math.tanh(squash / MOST_SQUASH) + sag
        x, y, wide, tall = path.x, path.y, 1.0 + BULGE * squash, 1.0 - squash
        if path.legs and path.end > time:
            (x, y), (thin, long) = path.at(time), stretch(*path.velocity(time))
            wide, tall = wide * thin, tall * long
        if swell := swelling(jelly, time):
            # It draws breath, then fills, trembling ever faster.
            size = 1.0 + SWELL_GROWTH * smooth(swell) - 0.9 * swell * max(0.0, 0.6 - swell)
            tremble = 0.06 * swell * math.sin(7.0 * math.pi * swell * swell + math.pi * (x + y))
            wide, tall = wide * (size + tremble), tall * (size - tremble)
        yield Pose(x, y - sunk - squash / 2, wide, tall)
        sunk += squash
