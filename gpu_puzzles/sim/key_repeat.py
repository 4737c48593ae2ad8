"""Key repeat counted in ticks, as an immutable value that a game keeps in its state.

Each tick, feed it that tick's presses and releases in order, then call `ticked` once.
"""

from typing import NamedTuple

from gpu_puzzles.sim.clock import ticks

AS_FAR_AS_IT_GOES = 1000  # the steps of an instant repeat


def repeat_ticks(milliseconds: int) -> int:
    """A delay or interval to the nearest tick. Only 0 is instant."""
    return max(1, ticks(milliseconds / 1000)) if milliseconds else 0


class KeyRepeat(NamedTuple):
    """Keys that oppose each other, such as -1 and 1 for left and right. The latest one wins."""

    held: tuple[int, ...] = ()  # in the order of their presses
    wait: int = 0  # ticks until the next repeat

    @property
    def direction(self) -> int:
        """The key that is in charge, or 0."""
        return self.held[-1] if self.held else 0

    def pressed(self, direction: int, delay: int) -> tuple["KeyRepeat", int]:
        """Also returns the steps to take now: 1, or 0 for the system's repeat of a held key."""
        if direction in self.held:
            return self, 0
        return KeyRepeat((*self.held, direction), max(1, delay)), 1

    def released(self, direction: int, delay: int) -> "KeyRepeat":
        """An earlier key takes over after a fresh delay, so that a tap back is not undone."""
        held = tuple(key for key in self.held if key != direction)
        if not held:
            return KeyRepeat()
        return KeyRepeat(held, max(1, delay) if direction == self.direction else self.wait)

    def ticked(self, interval: int) -> tuple["KeyRepeat", int]:
        """Also returns the steps to take in `direction`. An interval of 0 is instant."""
        if not self.held:
            return self, 0
        if self.wait:
            return KeyRepeat(self.held, self.wait - 1), 0
        if not interval:
            return self, AS_FAR_AS_IT_GOES
        return KeyRepeat(self.held, interval - 1), 1

    def charged(self) -> "KeyRepeat":
        """In place of `ticked` while there is nothing to move: the delay runs out and stays so."""
        return KeyRepeat(self.held, self.wait - 1) if self.wait else self
