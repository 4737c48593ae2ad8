"""How a game's results are compared. It never affects the rules."""

from collections.abc import Callable
from typing import Any, NamedTuple


class Timed(NamedTuple):
    """Modes in which only a won game ranks, and the faster the better."""

    modes: tuple[str, ...]
    ticks: Callable[[Any], int]  # of a state: the time on the game's own clock
    work: Callable[[Any], int]  # of a won state: what its pace counts
    pace_unit: str
    done: Callable[[Any], int]  # of a state: how far it has got, for a race
    done_noun: str


class Ranking(NamedTuple):
    """Modes that are not timed rank by score."""

    timed: Timed | None = None
    assist: str = "the game's own help"  # what `Summary.assisted` means in this game
    daily_mode: str | None = None  # where the first mode does not suit the daily game

    def timed_in(self, mode: str) -> Timed | None:
        return self.timed if self.timed and mode in self.timed.modes else None
