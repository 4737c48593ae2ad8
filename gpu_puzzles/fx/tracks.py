"""Values in motion. Each is evaluated in closed form, so any time can be drawn directly."""

import math
from collections.abc import Callable
from typing import NamedTuple

from gpu_puzzles.fx.easing import ease_in

_INSTANT = 1e-5
_AT_REST_EXPONENT = 12.0  # after e^-12 nothing of a motion can be seen


class Spring(NamedTuple):
    """A unit mass on a spring, damped critically or less."""

    stiffness: float  # 1/s²
    damping: float  # 1/s

    @classmethod
    def critical(cls, rate: float) -> "Spring":
        """Arrives without overshoot, to within 2% after about 5.8 / rate seconds."""
        return cls(rate * rate, 2.0 * rate)

    def motion(self, offset: float, velocity: float, age: float) -> tuple[float, float]:
        """The offset and the velocity, `age` seconds after they had these values."""
        decay = self.damping / 2.0
        if decay * age > _AT_REST_EXPONENT:
            return 0.0, 0.0
        frequency = math.sqrt(max(self.stiffness - decay * decay, 1e-12))
        fade = math.exp(-decay * age)
        cos, sin = math.cos(frequency * age), math.sin(frequency * age) / frequency
        return (
            fade * (offset * cos + (velocity + decay * offset) * sin),
            fade * (velocity * cos - (decay * velocity + self.stiffness * offset) * sin),
        )

    def ring(self, kick: float, age: float) -> float:
        """The offset `age` seconds after a kick from rest; nothing before it."""
        return self.motion(0.0, kick, age)[0] if age > 0.0 else 0.0


class Track(NamedTuple):
    """A value on its way to a target. Retargeting keeps both its value and its velocity."""

    spring: Spring
    target: float = 0.0
    start: float = 0.0
    offset: float = 0.0
    velocity: float = 0.0

    def at(self, time: float) -> float:
        spring, target, start, offset, velocity = self
        if not (offset or velocity):
            return target
        return target + spring.motion(offset, velocity, time - start if time > start else 0.0)[0]

    def toward(self, target: float, time: float) -> "Track":
        if target == self.target:
            return self
        offset, velocity = self._motion(time)
        return Track(self.spring, target, time, self.target + offset - target, velocity)

    def kicked(self, velocity: float, time: float) -> "Track":
        offset, current = self._motion(time)
        return Track(self.spring, self.target, time, offset, current + velocity)

    def _motion(self, time: float) -> tuple[float, float]:
        return self.spring.motion(self.offset, self.velocity, max(0.0, time - self.start))


class Leg(NamedTuple):
    """One timed move of a path."""

    start: float
    seconds: float
    dx: float
    dy: float
    ease: Callable[[float], float] = ease_in

    @property
    def end(self) -> float:
        return self.start + self.seconds


class Path(NamedTuple):
    """A point whose moves add up, so a new move never cuts an older one short."""

    x: float  # where it comes to rest
    y: float
    legs: tuple[Leg, ...] = ()

    @property
    def end(self) -> float:
        return max([leg.start + leg.seconds for leg in self.legs]) if self.legs else -math.inf

    def at(self, time: float) -> tuple[float, float]:
        x, y = self.x, self.y
        for start, seconds, dx, dy, ease in self.legs:
            if time < start + seconds:
                left = 1.0 - ease(max(0.0, (time - start) / seconds))
                x, y = x - dx * left, y - dy * left
        return x, y

    def velocity(self, time: float) -> tuple[float, float]:
        vx = vy = 0.0
        for start, seconds, dx, dy, ease in self.legs:
            if start < time <= start + seconds:
                u = (time - start) / seconds
                rate = (ease(u) - ease(u - _INSTANT)) / _INSTANT / seconds
                vx, vy = vx + dx * rate, vy + dy * rate
        return vx, vy

    def then(self, leg: Leg, now: float) -> "Path":
        """Adds a move, and forgets those that have ended."""
        live = tuple(old for old in self.legs if old.end > now)
        return Path(self.x + leg.dx, self.y + leg.dy, (*live, leg))

    def diverted(
        self, x: float, y: float, now: float, seconds: float, ease: Callable[[float], float]
    ) -> "Path":
        """Drops every move and heads straight for (x, y) from wherever it is now."""
        here_x, here_y = self.at(now)
        return Path(x, y, (Leg(now, seconds, x - here_x, y - here_y, ease),))
