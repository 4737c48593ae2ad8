"""The time map between a film and its game. It never stands quite still, so it has an inverse."""

import math
from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple


class Ramp(NamedTuple):
    """A stretch of film whose rate changes by equal factors, which the eye takes for even."""

    seconds: float
    first: float  # seconds of the game for each of the film
    last: float

    @property
    def covered(self) -> float:
        return self.game_time(self.seconds)

    def game_time(self, film_time: float) -> float:
        if self.first == self.last:
            return film_time * self.first
        return self.first * math.expm1(self._growth * film_time) / self._growth

    def film_time(self, game_time: float) -> float:
        if self.first == self.last:
            return game_time / self.first
        return math.log1p(self._growth * game_time / self.first) / self._growth

    @property
    def _growth(self) -> float:
        return math.log(self.last / self.first) / self.seconds


class TimeMap:
    """From the game's time `start`, through the ramps. Before and after them it runs at `speed`."""

    def __init__(self, start: float, speed: float = 1.0, ramps: Iterable[Ramp] = ()) -> None:
        self.start, self.speed = start, speed
        self.ramps = tuple(ramp for ramp in ramps if ramp.seconds > 0.0)
        self._film_times = list(accumulate((ramp.seconds for ramp in self.ramps), initial=0.0))
        self._game_times = list(accumulate((ramp.covered for ramp in self.ramps), initial=start))

    def game_time(self, film_time: float) -> float:
        ramp, film_start, game_start = self._ramp(bisect_right(self._film_times, film_time) - 1)
        return game_start + ramp.game_time(film_time - film_start)

    def film_time(self, game_time: float) -> float:
        ramp, film_start, game_start = self._ramp(bisect_right(self._game_times, game_time) - 1)
        return film_start + ramp.film_time(game_time - game_start)

    def _ramp(self, index: int) -> tuple[Ramp, float, float]:
        inside = 0 <= index < len(self.ramps)
        ramp = self.ramps[index] if inside else Ramp(math.inf, self.speed, self.speed)
        return ramp, self._film_times[max(0, index)], self._game_times[max(0, index)]
